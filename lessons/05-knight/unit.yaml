format: 1
id: knight
title: الحصان
summary: اقفز بالحصان فوق القطع، وخطّط لطريقه، ثم العب به.
icon: knight
