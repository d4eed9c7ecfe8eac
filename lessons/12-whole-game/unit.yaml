format: 1
id: whole-game
title: مباراة كاملة
summary: اكتب نقلاتك، وابدأ بداية قوية، وأكمل المباراة حتى الفوز.
icon: knight
