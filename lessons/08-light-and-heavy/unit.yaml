format: 1
id: light-and-heavy
title: القطع الخفيفة والثقيلة
summary: اعرف قيمة كل قطعة، ومتى تأسر، وكيف تحمي جيشك.
icon: queen
