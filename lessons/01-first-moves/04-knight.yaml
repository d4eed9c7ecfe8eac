format: 1
id: first-knight
language: ar
title: هيّا يا حصان!
summary: الحصان يقفز، مثل صديقك برق.
steps:
  - id: leap
    kind: collect
    teaches: [knight]
    fen: 8/8/8/8/3N4/8/8/8 w - - 0 1
    stars: [e6]
    dots: true
    hand: true
    text: هذا هو الحصان. اقفز به إلى النجمة.
    hints:
      - اضغط على الحصان، ثم على النجمة.
    success: خطوتان إلى الأمام، وخطوة إلى الجانب.

  - id: leap-sideways
    kind: collect
    teaches: [knight]
    fen: 8/8/8/8/8/2N5/8/8 w - - 0 1
    stars: [e4]
    dots: true
    hand: true
    text: اقفز إلى النجمة مرةً أخرى.
    hints:
      - الدوائر الصغيرة تدلّك على الطريق.
    success: خطوتان إلى الجانب، وخطوة إلى الأمام.

  - id: three-leaps
    kind: collect
    teaches: [knight]
    fen: 8/8/8/8/8/8/8/1N6 w - - 0 1
    stars: [c3, d5, f6]
    dots: true
    hand: true
    text: اقفز من نجمة إلى نجمة.
    hints:
      - ابحث عن نجمة عليها دائرة.
    success: قفزة، وقفزة، وقفزة!

  - id: over-the-wall
    kind: collect
    teaches: [knight-jumps]
    fen: 8/8/8/8/8/8/5RQB/6N1 w - - 0 1
    stars: [f3]
    dots: true
    hand: true
    text: اقفز بالحصان فوق أصدقائه.
    hints:
      - لا شيء يسدّ طريق الحصان.
    success: الحصان وحده يقفز فوق القطع.

  - id: take
    kind: collect
    teaches: [knight]
    fen: 8/8/4n3/8/3Q4/8/8/8 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ الوزير بحصانك الأسود.
    hints:
      - اقفز إلى مكان الوزير.
    success: الحصان يأخذ القطعة الّتي ينزل عليها.

  - id: take-three
    kind: collect
    teaches: [knight]
    fen: 1n6/8/2B5/4R3/6B1/8/8/8 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطع الثلاث بثلاث قفزات.
    hints:
      - ابدأ بأقرب قطعة.
    success: يا له من حصان نشيط!

  - id: knights-game
    kind: explain
    fen: 1n1nn1n1/8/8/8/8/8/8/1N1NN1N1 w - - 0 1
    game: knights
    text: هيّا نلعب! من يأخذ حصانين يفوز.
