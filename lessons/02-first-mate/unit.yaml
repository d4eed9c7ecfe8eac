format: 1
id: first-mate
title: أول كش مات
summary: هاجم الملك، والعب أول مباراة لك.
icon: king
