format: 1
id: winning
title: الطريق إلى الفوز
summary: أشهر طرق كش مات، وأربع حيل تربح بها القطع.
icon: queen
