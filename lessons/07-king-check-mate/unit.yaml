format: 1
id: king-check-mate
title: الملك والكش وكش مات
summary: احمِ ملكك، وهاجم ملك خصمك، وحقّق فوزك الأول.
icon: king
