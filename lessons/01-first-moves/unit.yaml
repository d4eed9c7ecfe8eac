format: 1
id: first-moves
title: هيّا نحرّك القطع
summary: ستّ قطع، ونجوم كثيرة، وثلاث ألعاب.
icon: rook
