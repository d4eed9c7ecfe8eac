format: 1
id: whole-game
title: مباراة كاملة
summary: دوِّن نقلاتك، وابدأ بداية قوية، وأنهِ المباراة بالفوز.
icon: knight
