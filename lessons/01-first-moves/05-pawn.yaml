format: 1
id: first-pawn
language: ar
title: هيّا يا جنديّ!
summary: صغير، لكنّه قد يصير وزيرًا!
steps:
  - id: one-step
    kind: collect
    teaches: [pawn-step]
    fen: 8/8/8/8/8/3P4/8/8 w - - 0 1
    stars: [d4]
    dots: true
    hand: true
    text: هذا هو الجنديّ. حرّكه خطوةً إلى الأمام.
    hints:
      - النجمة أمامه تمامًا.
    success: الجندي يتقدّم، ولا يرجع أبدًا.

  - id: two-steps
    kind: collect
    teaches: [pawn-double-step]
    fen: 8/8/8/8/8/8/4P3/8 w - - 0 1
    stars: [e4]
    dots: true
    hand: true
    text: في أول نقلة، يتقدّم خطوتين إذا أردت.
    hints:
      - اذهب إلى النجمة بنقلة واحدة.
    success: وبعد ذلك يمشي خطوةً خطوةً.

  - id: black-pawn
    kind: collect
    teaches: [pawn-step]
    fen: 8/2p5/8/8/8/8/8/8 b - - 0 1
    stars: [c4]
    dots: true
    hand: true
    text: حرّك الجندي الأسود حتى يصل إلى النجمة.
    hints:
      - خطوتان أولًا، ثم خطوة واحدة.
    success: وصل الجندي الصغير!

  - id: take
    kind: collect
    teaches: [pawn-capture]
    fen: 8/8/8/4n3/3P4/8/8/8 w - - 0 1
    capture: all
    dots: true
    hand: true
    text: الجندي يأخذ بخطوة مائلة. خذ الحصان!
    hints:
      - ضع قطعتك مكان القطعة السوداء.
    success: يمشي إلى الأمام، ويأخذ بخطوة مائلة.

  - id: zigzag
    kind: collect
    teaches: [pawn-capture]
    fen: 8/8/5p2/4B3/5N2/4R3/8/8 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطع البيضاء، واحدةً بعد الأخرى.
    hints:
      - في كل مرة خطوة مائلة.
    success: قطعة صغيرة أخذت ثلاث قطع كبيرة!

  - id: crown
    kind: goal
    teaches: [promotion]
    fen: 8/5P2/8/8/8/8/8/8 w - - 0 1
    goal: promote
    dots: true
    hand: true
    text: تقدّم إلى آخر الطريق، ثم اختر قطعةً.
    hints:
      - بقيت خطوة واحدة فقط.
    success: صار جنديّك قطعةً قويّةً!

  - id: take-and-crown
    kind: goal
    teaches: [promotion]
    fen: 8/8/8/8/8/8/2p5/2NR4 b - - 0 1
    goal: promote
    dots: true
    hand: true
    text: الطريق مسدود! كيف يصل الجندي إلى آخره؟
    hints:
      - خذ قطعةً بخطوة مائلة.
    success: أخذ قطعةً، وصار قطعةً جديدةً!

  - id: pawn-war
    kind: explain
    fen: 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1
    game: pawn-war
    text: هيّا نلعب! من يصل إلى الآخر أولًا يفوز.
