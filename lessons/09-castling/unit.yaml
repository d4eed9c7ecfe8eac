format: 1
id: castling
title: التبييت
summary: نقلة واحدة تحمي ملكك وتُخرج قلعتك. تعلّم شروطها.
icon: king
