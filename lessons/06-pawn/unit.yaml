format: 1
id: pawn
title: الجندي
summary: يتقدم خطوة خطوة، ولا يتراجع، وقد يصير وزيرًا!
icon: pawn
