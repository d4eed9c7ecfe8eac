format: 1
id: rook-bishop-queen
title: القلعة والفيل والوزير
summary: حرّك ثلاث قطع سريعة، واجمع النجوم، وتعلّم الأسر.
icon: rook
