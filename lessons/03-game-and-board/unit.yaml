format: 1
id: game-and-board
title: اللعبة والرقعة
summary: اكتشف الرقعة، ورتّب جيشك، واعرف كيف يكون الفوز.
icon: king
