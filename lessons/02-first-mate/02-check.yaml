format: 1
id: first-check
language: ar
title: كش ملك!
summary: هاجم ملك خصمك.
steps:
  - id: what-check-is
    kind: explain
    fen: 4k3/8/8/8/8/8/8/K3R3 b - - 0 1
    arrows: [e1e8]
    orientation: white
    text: "القلعة تهاجم الملك. نقول: كش ملك!"

  - id: by-rook
    kind: goal
    teaches: [check]
    fen: 3k4/8/8/8/8/7R/8/6K1 w - - 0 1
    goal: check
    dots: true
    hand: true
    text: هاجم الملك الأسود بالقلعة.
    hints:
      - قف مع الملك على خط مستقيم.
    success: كش ملك! نهاجم الملك، لكنّنا لا نأخذه.

  - id: by-bishop
    kind: goal
    teaches: [check]
    fen: 6k1/7p/8/8/8/8/4B1P1/6K1 w - - 0 1
    goal: check
    dots: true
    hand: true
    text: هاجم الملك الأسود بالفيل.
    hints:
      - قف مع الملك على خط مائل.
    success: كش من بعيد!

  - id: by-queen
    kind: goal
    teaches: [check]
    fen: 1k6/p7/2q5/8/8/8/5P1P/6K1 b - - 0 1
    goal: check
    dots: true
    text: هاجم الملك الأبيض بالوزير.
    hints:
      - ابحث عن طريق مفتوح إلى الملك.
    success: كش! للوزير طرق كثيرة.

  - id: by-knight
    kind: goal
    teaches: [check]
    fen: 8/3k4/8/8/6N1/8/P7/1K6 w - - 0 1
    goal: check
    dots: true
    hand: true
    text: هاجم الملك الأسود بالحصان.
    hints:
      - قف على بعد قفزة من الملك.
    success: كش! بين الحصان والملك قفزة واحدة.

  - id: by-pawn
    kind: goal
    teaches: [check]
    fen: 6k1/8/8/2pp4/8/2K5/8/8 b - - 0 1
    goal: check
    dots: true
    text: هاجم الملك الأبيض بجنديّ.
    hints:
      - الجندي يهاجم في خط مائل.
    success: كش من أصغر قطعة!
