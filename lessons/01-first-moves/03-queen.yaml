format: 1
id: first-queen-moves
language: ar
title: هيّا يا وزير!
summary: الوزير أقوى قطعة. ومعه أول لعبة!
steps:
  - id: straight
    kind: collect
    teaches: [queen]
    fen: 8/8/8/8/8/8/4Q3/8 w - - 0 1
    stars: [e7]
    dots: true
    hand: true
    text: هذا هو الوزير. حرّكه إلى النجمة.
    hints:
      - اضغط على الوزير، ثم على النجمة.
    success: الوزير يمشي مثل القلعة.

  - id: slant
    kind: collect
    teaches: [queen]
    fen: 8/8/8/8/8/8/1Q6/8 w - - 0 1
    stars: [g7]
    dots: true
    hand: true
    text: والآن اذهب إلى النجمة في خط مائل.
    hints:
      - الدوائر الصغيرة تدلّك على الطريق.
    success: ويمشي مثل الفيل أيضًا!

  - id: both-ways
    kind: collect
    teaches: [queen]
    fen: 8/8/8/8/8/8/8/3Q4 w - - 0 1
    stars: [d5, g8, b8]
    dots: true
    hand: true
    text: اجمع النجوم الثلاث بالوزير.
    hints:
      - خط مستقيم، ثم مائل، ثم مستقيم.
    success: الوزير أقوى قطعة في جيشك.

  - id: take-three
    kind: collect
    teaches: [queen]
    fen: 3q4/8/8/8/3P4/8/8/1B4R1 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطع البيضاء بالوزير الأسود.
    hints:
      - ابدأ بالقطعة الّتي أمامك.
    success: لم تهرب منه أي قطعة!

  - id: round-a-friend
    kind: collect
    teaches: [no-jumping]
    fen: 8/8/8/8/2B5/8/8/2Q5 w - - 0 1
    stars: [g5, g8]
    dots: true
    hand: true
    text: معك قطعتان الآن. اجمع النجمتين.
    hints:
      - حرّك قطعةً واحدةً في كل نقلة.
    success: أنت تختار القطعة في كل نقلة.

  - id: first-game
    kind: explain
    fen: 1rb1qbr1/8/8/8/8/8/8/R1BQ1B1R w - - 0 1
    game: three-pieces
    text: هيّا نلعب! من يأخذ ثلاث قطع يفوز.
