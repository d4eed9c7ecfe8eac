format: 1
id: free-pieces
language: ar
title: قطعة بلا حارس
summary: خذ قطعةً، ولا تخسر قطعتك.
steps:
  - id: gift
    kind: goal
    teaches: [hanging-pieces]
    fen: 6k1/8/8/2n5/8/8/8/2R3K1 w - - 0 1
    goal: safe-capture
    dots: true
    hand: true
    text: لا أحد يحمي الحصان. خذه!
    hints:
      - أي قطعة تصل إلى الحصان؟
    success: ربحت حصانًا، ولم تخسر شيئًا.

  - id: guard
    kind: explain
    fen: 6k1/8/1p6/2n5/8/8/8/2R3K1 w - - 0 1
    arrows: [b6c5]
    text: هذا الحصان له حارس. إن أخذته خسرت قلعتك!

  - id: rook-chooses
    kind: goal
    teaches: [hanging-pieces]
    fen: k7/8/1p6/2n5/8/8/8/1KR3b1 w - - 0 1
    goal: safe-capture
    dots: true
    hand: true
    text: خذ القطعة الّتي ليس لها حارس.
    hints:
      - الحصان له حارس. والفيل؟
    success: كان الفيل بلا حارس.

  - id: bishop-chooses
    kind: goal
    teaches: [hanging-pieces]
    fen: 1k6/8/8/3b4/8/1N3R2/P7/6K1 b - - 0 1
    goal: safe-capture
    dots: true
    text: خذ بفيلك قطعةً بلا حارس.
    hints:
      - من يقف خلف الحصان؟
    success: ربحت القلعة، وبقي فيلك سالمًا.

  - id: knight-chooses
    kind: goal
    teaches: [hanging-pieces]
    fen: 6k1/8/2p5/1b3r2/3N4/8/8/K7 w - - 0 1
    goal: safe-capture
    dots: true
    text: خذ بحصانك قطعةً بلا حارس.
    hints:
      - ابحث عن قطعة تقف وحدها.
    success: كانت القلعة بعيدةً عن أصدقائها.

  - id: queen-chooses
    kind: goal
    teaches: [hanging-pieces]
    fen: k2q4/8/8/N7/3B4/2P5/8/7K b - - 0 1
    goal: safe-capture
    dots: true
    text: خذ قطعةً، ولا تخسر وزيرك.
    hints:
      - الفيل له حارس صغير.
    success: نظرت قبل أن تأخذ. هكذا يلعب الأبطال!
