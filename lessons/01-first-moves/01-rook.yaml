format: 1
id: first-rook
language: ar
title: هيّا يا قلعة!
summary: القلعة تمشي في خط مستقيم.
steps:
  - id: up
    kind: collect
    teaches: [rook]
    fen: 8/8/8/8/8/8/3R4/8 w - - 0 1
    stars: [d6]
    dots: true
    hand: true
    text: حرّك القلعة إلى النجمة.
    hints:
      - اضغط على القلعة، ثم على النجمة.
    success: هذه أول نجمة لك!

  - id: sideways
    kind: collect
    teaches: [rook]
    fen: 8/8/8/8/1R6/8/8/8 w - - 0 1
    stars: [g4]
    dots: true
    hand: true
    text: القلعة تمشي إلى الجانب أيضًا. جرّب!
    hints:
      - الدوائر الصغيرة تدلّك على الطريق.
    success: ما أسرع القلعة!

  - id: two-stars
    kind: collect
    teaches: [rook]
    fen: 8/8/8/8/8/8/2R5/8 w - - 0 1
    stars: [c6, g6]
    dots: true
    hand: true
    text: اجمع النجمتين، واحدةً بعد الأخرى.
    hints:
      - إلى الأمام أولًا، ثم إلى الجانب.
    success: وقفت القلعة، ثم غيّرت طريقها.

  - id: and-back
    kind: collect
    teaches: [rook]
    fen: 8/8/8/8/8/8/5R2/8 w - - 0 1
    stars: [f7, b7, b4]
    dots: true
    hand: true
    text: اجمع النجوم الثلاث.
    hints:
      - القلعة ترجع إلى الخلف أيضًا.
    success: إلى الأمام، وإلى الجانب، وإلى الخلف!

  - id: take
    kind: collect
    teaches: [capture]
    fen: 8/8/8/8/8/1R4p1/8/8 w - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطعة السوداء بقلعتك.
    hints:
      - ضع قطعتك مكان القطعة السوداء.
    success: خرجت القطعة السوداء من اللعب.

  - id: take-three
    kind: collect
    teaches: [capture]
    fen: 8/4p3/8/p3p3/8/8/8/R7 w - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطع السوداء كلها.
    hints:
      - ابدأ بالقطعة الّتي أمامك.
    success: ثلاث قطع بثلاث نقلات!

  - id: black-rook
    kind: collect
    teaches: [rook]
    fen: 8/6r1/8/8/8/8/8/8 b - - 0 1
    stars: [g3, c3, c6]
    dots: true
    hand: true
    text: قلعتك سوداء الآن. اجمع النجوم!
    hints:
      - ابحث عن نجمة في خط مستقيم.
    success: القلعة السوداء تمشي مثل البيضاء.
