format: 1
id: king-check-mate
title: الملك والكش وكش مات
summary: احمِ ملكك، وهاجم ملك خصمك، وتعلّم الفرق بين الكش وكش مات.
icon: king
