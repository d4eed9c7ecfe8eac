format: 1
id: four-groups
language: ar
title: المجموعات الأربع
summary: في جيشك ملك وجنود وقطع خفيفة وقطع ثقيلة. تعرّف إليها.
steps:
  - id: king-and-pawns
    kind: explain
    teaches: [four-groups]
    fen: 8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    marks: [e1, a2, b2, c2, d2, e2, f2, g2, h2]
    text: |
      في جيشك أربع مجموعات. [[king|الملك]] وحده مجموعة، لأن جيش الخصم كله يريد أن يحاصره. [[pawn|والجنود]] مجموعة ثانية، لأن خطواتهم قصيرة ولا يتراجعون. فما المجموعتان الباقيتان؟

  - id: the-light-pieces
    kind: explain
    teaches: [four-groups, light-pieces]
    fen: 8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    marks: [b1, c1, f1, g1]
    text: |
      المجموعة الثالثة هي [[minor-piece|القطع الخفيفة]]: [[bishop|الفيل]] [[knight|والحصان]]. تبدأ المباراة ومعك أربع قطع خفيفة: فيلان وحصانان. أما الجندي فليس منها، وإن كان صغيرًا!

  - id: find-light-pieces
    kind: squares
    teaches: [light-pieces]
    fen: 3r2k1/pp2bppp/2n5/8/8/4BN2/PP3PPP/2R3K1 w - - 0 1
    find: light-pieces
    text: اختر كل القطع الخفيفة على الرقعة، البيضاء والسوداء.
    hints: [ابحث عن القطعة التي تقفز، وعن القطعة التي لا تسير إلا على الأقطار.]
    success: لكل لاعب هنا قطعتان خفيفتان، هما فيل وحصان.

  - id: the-heavy-pieces
    kind: explain
    teaches: [four-groups, heavy-pieces]
    fen: 8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    marks: [a1, d1, h1]
    text: |
      المجموعة الرابعة هي [[major-piece|القطع الثقيلة]]: [[rook|القلعة]] [[queen|والوزير]]. معك في البداية ثلاث قطع ثقيلة: قلعتان ووزير. والثقل هنا معناه القوة في اللعب، لا الوزن في يدك.

  - id: find-heavy-pieces
    kind: squares
    teaches: [heavy-pieces]
    fen: r4rk1/pp1q1ppp/2p2n2/3p4/3P4/2PB4/PPQ2PPP/R3R1K1 w - - 0 1
    find: heavy-pieces
    text: اختر كل القطع الثقيلة في الجيشين.
    hints: [القطع الثقيلة تقطع الصف أو العمود كله بنقلة واحدة. والملك ليس منها.]
    success: ما زال لكل لاعب قطعه الثقيلة الثلاث، وهي الوزير والقلعتان.

  - id: sort-the-army
    kind: sort
    teaches: [four-groups, light-pieces, heavy-pieces]
    text: ضع كل قطعة في مجموعتها.
    groups:
      king-group: [king]
      pawn-group: [pawn]
      minor-piece: [bishop, knight]
      major-piece: [rook, queen]
    labels:
      king-group: مجموعة الملك
      pawn-group: مجموعة الجنود
      minor-piece: القطع الخفيفة
      major-piece: القطع الثقيلة
    hints: [تذكّر وضعية البداية. تقف القطع الخفيفة بين القلعة والملك، وبين القلعة والوزير.]
    success: الفيل والحصان خفيفان، والقلعة والوزير ثقيلان، وللملك مجموعته وللجنود مجموعتهم.

  - id: take-the-heavy-piece
    kind: line
    teaches: [heavy-pieces]
    fen: 4r1k1/pb3ppp/1p1N4/8/8/1P3P2/P1P3PP/3R2K1 w - - 0 1
    text: خذ قطعة ثقيلة من جيش الأسود.
    moves: |
      1. Nxe8
      (1. Nxb7? { أسرت فيلًا، وهو قطعة خفيفة. ابحث عن قطعة ثقيلة. })
      (1. Nxf7? { هذا جندي، والجنود ليسوا من القطع الثقيلة. })
    hints: [انظر إلى كل ما يهاجمه حصانك، واسأل عن مجموعة كل قطعة.]
    success: القلعة قطعة ثقيلة، وقد أسرتها بقطعة خفيفة هي الحصان.

  - id: check-with-a-light-piece
    kind: line
    dictated: true
    teaches: [light-pieces]
    fen: 3r2k1/pp2bppp/8/8/8/1P3PN1/P5PP/1R4K1 b - - 0 1
    text: أعطِ الملك الأبيض كشًّا بقطعة خفيفة.
    moves: |
      1... Bc5+
      (1... Rd1+? { هذا كش بقطعة ثقيلة، وستأسرها القلعة البيضاء. } 2. Rxd1)
    hints: [ابدأ من الملك الأبيض، وتتبّع الخطوط المفتوحة التي تصل إليه.]
    success: الفيل قطعتك الخفيفة الوحيدة هنا، وهو الآن يهاجم الملك على القطر.

  - id: count-what-is-left
    kind: choice
    teaches: [light-pieces, heavy-pieces]
    text: بدأتَ المباراة بجيش كامل، ثم خسرتَ حصانًا وقلعة وجنديًّا. كم قطعة خفيفة بقيت معك؟
    options:
      - id: one
        text: قطعة واحدة
        why: لم تخسر من القطع الخفيفة إلا الحصان. فكم كان عددها في البداية؟
      - id: two
        text: قطعتان
        why: القلعة ثقيلة، والجندي من مجموعة الجنود، فلا تطرحهما من القطع الخفيفة.
      - id: three
        text: ثلاث قطع
        correct: true
      - id: four
        text: أربع قطع
        why: كانت أربعًا في البداية، لكن الحصان الذي خسرته واحد منها.
    hints: [عُدّ قطعك الخفيفة في البداية، ثم اطرح ما خسرته منها فقط.]
    success: بقي معك فيلان وحصان، أي ثلاث قطع خفيفة.

  - id: block-with-a-light-piece
    kind: line
    teaches: [light-pieces, check-block]
    fen: rnbqkbnr/pp2pppp/3p4/1Bp5/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 1 3
    text: ملكك في كش. غطِّ الكش بقطعة خفيفة.
    moves: |
      3... Bd7 (3... Nd7) (3... Nc6)
      (3... Qd7? { الوزير قطعة ثقيلة، وسيأسره الفيل هنا. } 4. Bxd7+)
    hints: [بين الفيل الأبيض وملكك مربعان خاليان. أي قطعك الخفيفة تصل إلى أحدهما؟]
    success: سدّت قطعتك الخفيفة طريق الفيل، وبقي وزيرك بعيدًا عن الخطر.

  - id: king-and-heavy-piece-together
    kind: goal
    extra: true
    teaches: [four-groups, heavy-pieces]
    fen: rnbq1rk1/ppp1ppbp/3p1np1/8/3PP3/2N2N2/PPP1BPPP/R1BQK2R w KQ - 2 6
    goal: castle
    text: "في الوحدة التالية ستتعلم التبييت. جرّبه الآن: انقل ملكك من e1 إلى g1، وستقفز القلعة فوقه وحدها."
    hints: [لا تحرّك القلعة. حرّك الملك مربعين نحوها، ليقف بجانبها.]
    success: هذا هو التبييت! فيه يتحرك الملك والقلعة معًا، والقلعة قطعة ثقيلة.
