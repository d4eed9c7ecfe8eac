format: 1
id: discovered-attack
language: ar
title: الهجوم المكشوف
summary: حرّك قطعة، ودع التي خلفها تهاجم.
steps:
  - id: step-out-of-the-way
    kind: explain
    teaches: [discovered-attack]
    fen: 6k1/pp3ppp/3q4/8/8/3B3P/PP3PP1/3R2K1 w - - 0 1
    arrows: [d1d6]
    text: |
      في [[discovered-attack|الهجوم المكشوف]] تبتعد قطعة، فتفتح الطريق لقطعة خلفها. وإذا هاجمت الأولى شيئًا أيضًا، صار لك هجومان بنقلة!
    moves: |
      1. Bxh7+ { الفيل يعطي كشًّا، والقلعة صارت تهاجم الوزير. [%cal Rh7g8,Rd1d6] }
      1... Kxh7 { الملك أولًا، فلا وقت لإنقاذ الوزير. }
      2. Rxd6 { ربح الأبيض وزيرًا وجنديًّا مقابل فيل. }

  - id: who-is-in-the-way
    kind: squares
    teaches: [discovered-attack]
    fen: r4rk1/pp3ppp/2n1b3/q7/8/2N4P/PP1B1PP1/R2Q1RK1 w - - 0 1
    find: [c3]
    text: قطعة بيضاء تسدّ الطريق، وإذا تحركت انكشف هجوم على الوزير الأسود. اختر هذه القطعة.
    hints:
      - ابدأ من الوزير الأسود، وتتبّع خطوطه حتى تجد قطعتين للأبيض، واحدة خلف الأخرى.
    success: إذا قفز الحصان، انفتح القطر من الفيل الذي في d2 إلى الوزير.

  - id: rook-steps-aside
    kind: line
    teaches: [discovered-attack]
    fen: 6k1/pp3pbp/6p1/4r3/8/1P4P1/PQ3P1P/6K1 b - - 0 1
    text: "قلعتك تسدّ طريق فيلك. اربح الوزير بنقلتين: هجوم مكشوف، ثم أسر."
    moves: |
      1... Re1+ 2. Kg2 Bxb2
    hints:
      - أبعِد القلعة بنقلة تشغل الأبيض، فلا يجد وقتًا لإنقاذ وزيره.
    success: أعطت القلعة كشًّا وفتحت القطر، فأسر الفيل الوزير.

  - id: the-greedy-queen
    kind: line
    teaches: [discovered-attack]
    fen: r1b1kbnr/pp3ppp/1q2p3/3pP3/3N4/3B4/PP3PPP/RNBQK2R b KQkq - 0 8
    after: Qxd4
    text: وقع الوزير الأسود في فخ. اصنع هجومًا مكشوفًا، ثم خذ الوزير.
    moves: |
      9. Bb5+
      (9. Bg6? Qxd1+ { دون كش يجد الأسود وقتًا ليبادل الوزيرين. })
      9... Ke7 10. Qxd4
    hints:
      - بين الوزيرين قطعة واحدة. كيف تُبعدها وتعطي كشًّا في النقلة نفسها؟
    success: ابتعد الفيل بكش، فانفتح العمود d لوزيرك.

  - id: discovered-check
    kind: explain
    teaches: [discovered-attack]
    fen: 4k3/5ppp/8/8/q3N3/8/5PPP/4R1K1 w - - 0 1
    arrows: [e1e8]
    text: |
      إذا انكشف الهجوم على الملك فهو [[discovered-check|كش مكشوف]]. وإذا أعطت القطعتان كشًّا معًا فهو [[double-check|كش مزدوج]]، ولا بد أن يتحرك الملك.
    moves: |
      1. Nc3+ { كش مكشوف من القلعة، والحصان يهاجم الوزير. [%cal Re1e8,Rc3a4] }
      (1. Nd6+? { وهذا كش مزدوج، لكنه هنا لا يربح الوزير. [%cal Re1e8,Rd6e8] })
      1... Kd8 2. Nxa4 { انشغل الأسود بملكه، فخسر وزيره. }

  - id: a-pawn-opens-the-line
    kind: goal
    teaches: [discovered-attack]
    fen: 6k1/pb3ppp/1p6/3p4/8/1P2R3/P4P1P/7K b - - 0 1
    goal: check
    text: حرّك قطعة لينكشف كش من قطعة أخرى.
    hints:
      - أي قطعك تقف على خط الملك الأبيض؟ ومن يسدّ طريقها؟
    success: الفيل يعطي كشًّا، والجندي يهاجم القلعة. هجومان بخطوة صغيرة!

  - id: the-free-knight
    kind: line
    teaches: [discovered-attack]
    fen: rnbqkb1r/pppp1ppp/8/4N3/4n3/8/PPPPQPPP/RNB1KB1R b KQkq - 1 4
    after: Nf6
    text: كل قفزة لحصانك الذي في e5 تكشف كشًّا. اختر التي تربح الوزير، ثم خذه.
    moves: |
      5. Nc6+
      (5. Nxf7+? Kxf7 { هرب الملك من الكش وأسر حصانك معًا. ابتعد عن الملك. })
      5... Be7
      (5... Qe7 6. Nxe7)
      6. Nxd8
    hints:
      - من أين يهاجم الحصان الوزير، ويهاجم أيضًا المربع الذي قد يغطّي فيه الوزير الكش؟
    success: كان على الأسود أن يردّ على الكش، فلم يستطع أن يأسر حصانك قبل أن يخسر وزيره.

  - id: two-checks-at-once
    kind: goal
    teaches: [discovered-attack, double-check]
    fen: r1bqr1k1/ppp2ppp/5n2/4n3/2P5/2NP4/PP3PPP/R1BQKB1R b - - 0 1
    goal: mate
    text: حقّق كش مات بنقلة واحدة، بمساعدة الكش المزدوج.
    hints:
      - اكشف كش القلعة بقفزة تعطي كشًّا أيضًا، وتحرس مربع الهروب d2.
    success: لا يكفي أسر الحصان ولا تغطية كش القلعة، وليس للملك مربع يهرب إليه.

  - id: four-tricks
    kind: sort
    teaches: [discovered-attack, fork, pin-tactic, skewer]
    text: تعلّمت أربع حيل. ضع كل وصف عند اسمه.
    groups:
      fork: [two-targets]
      pin: [shields-the-king]
      skewer: [king-runs]
      discovered-attack: [opens-the-way]
    labels:
      two-targets: حصان يهاجم قلعتين معًا
      shields-the-king: فيل لا يتحرك لأن ملكه خلفه
      king-runs: ملك يهرب فيُؤسر ما خلفه
      opens-the-way: جندي يفتح طريق الهجوم لفيله
    hints:
      - "اسأل: مَن المهاجم، القطعة التي تحركت أم التي خلفها؟ وأين تقف قطعة الخصم الأهم؟"
    success: ابحث عن هذه الحيل في كل مباراة، وانتبه لها في نقلات خصمك أيضًا.
