format: 1
id: draws
title: التعادل
summary: متى تنتهي المباراة بلا فائز؟ وكيف تنجو من الخسارة؟
icon: bishop
