format: 1
id: skewer
language: ar
title: السيخ
summary: هاجم القطعة الأهم، وخذ التي تختبئ خلفها.
steps:
  - id: big-piece-in-front
    kind: explain
    teaches: [skewer]
    fen: 8/6p1/3k2q1/8/8/8/5PPP/R5K1 w - - 0 1
    text: |
      [[skewer|السيخ]] عكس [[pin|التثبيت]]: القطعة الأهم في الأمام. تهاجمها فتهرب، فتأسر القطعة التي خلفها على الخط نفسه.
    moves: |
      1. Ra6+ { كش! الملك في الأمام، والوزير خلفه. [%cal Ra6g6] }
      1... Ke5 { يبتعد الملك، فينكشف الوزير. }
      2. Rxg6 { ربح الأبيض الوزير. }

  - id: bishop-through-the-king
    kind: goal
    teaches: [skewer]
    fen: 6r1/p6p/1p2k1p1/8/8/8/PP3PPP/5BK1 w - - 0 1
    goal: skewer
    text: "اصنع سيخًا: أعطِ كشًّا تكون فيه القلعة خلف الملك."
    hints:
      - الملك والقلعة على قطر واحد. تتبّع هذا القطر نحو جيشك.
    success: سيترك الملك القطر، فيصل فيلك إلى القلعة.

  - id: along-the-second-rank
    kind: line
    teaches: [skewer]
    fen: 7r/5k2/8/p7/P7/1P6/R3K3/8 b - - 0 1
    text: "اربح القلعة البيضاء بنقلتين: سيخ، ثم أسر."
    moves: |
      1... Rh2+ 2. Kd3 Rxa2
    hints:
      - أي خط يجمع الملك وقلعته؟ هاجم من الجهة التي فيها الملك.
    success: ابتعد الملك عن الصف الثاني، ولم يلحق بقلعته ليحميها.

  - id: which-one-is-it
    kind: choice
    teaches: [skewer, pin-tactic]
    fen: 3r2k1/pp3pp1/5q1p/8/7B/6P1/PP3P1P/2R1Q1K1 b - - 0 1
    arrows: [h4d8]
    orientation: white
    text: الفيل الأبيض يهاجم الوزير. ما اسم هذه الحيلة؟
    options:
      - id: skewer
        text: سيخ
        correct: true
      - id: pin
        text: تثبيت
        why: في التثبيت تكون القطعة الأغلى في الخلف، وهي هنا في الأمام.
      - id: fork
        text: شوكة
        why: في الشوكة تهاجم قطعتين مباشرة، أما هنا فإحداهما تسدّ الطريق إلى الأخرى.
    hints:
      - "انظر إلى القطعتين اللتين على قطر الفيل. أيهما أغلى: الأمامية أم الخلفية؟"
    success: الوزير في الأمام، وخلفه قلعة أرخص منه، فهذا سيخ.

  - id: queen-wins-queen
    kind: line
    teaches: [skewer]
    fen: 6q1/p7/1p6/3k4/8/4Q3/5P1P/5K2 w - - 0 1
    text: اربح الوزير الأسود بنقلتين، دون أن تخسر وزيرك.
    moves: |
      1. Qb3+ Ke5 2. Qxg8
    hints:
      - عندك أكثر من كش. اختر الذي يجعل الملك بين الوزيرين.
    success: وقف وزيرك على قطر الملك ووزيره، فلما هرب الملك سقط الوزير.

  - id: skewer-without-check
    kind: explain
    teaches: [skewer]
    fen: 5rk1/pp2qppp/5n2/8/P7/1P5P/5PP1/R1BQ2K1 w - - 0 1
    text: |
      يصلح السيخ ضد الوزير أيضًا، دون كش. لكن احمِ قطعتك، وإلا أسرها الوزير بدل أن يهرب.
    moves: |
      1. Ba3 { الفيل يهاجم الوزير، والقلعة البيضاء تحميه. [%cal Ra3f8,Ga1a3] }
      1... Qe6 2. Bxf8 Kxf8 { ربح الأبيض قلعة مقابل فيل. }

  - id: queen-in-front-of-rook
    kind: goal
    teaches: [skewer]
    fen: r1bq1rk1/5ppp/1p2pn2/p7/3P4/P2Q1N2/1P1B1PPP/R4RK1 b - - 0 1
    goal: skewer
    text: اصنع سيخًا ضد الوزير الأبيض بنقلة واحدة.
    hints:
      - أي قلعة تقف مع الوزير على قطر واحد؟ هاجم من مربع تكون قطعتك فيه محمية.
    success: قلعتك تحمي فيلك. وإذا هرب الوزير، أسر الفيلُ القلعة التي خلفه.

  - id: crown-with-a-skewer
    kind: line
    teaches: [skewer, promotion]
    fen: Q7/8/8/3K4/8/8/5k1p/8 b - - 0 1
    text: سبقك الأبيض إلى الترقية، لكن الفوز لك! حوّل جنديك إلى قطعة أقوى، ثم اربح الوزير الأبيض.
    moves: |
      1... h1=Q+
      (1... h1=B+? { الفيل يربح الوزير، لكن ملكًا وفيلًا لا يكفيان لكش مات. })
      2. Kd6 Qxa8
    hints:
      - انظر إلى القطر الطويل. اختر قطعة تعطي كشًّا، وتكفي بعد ذلك لتحقيق كش مات.
    success: ظهر وزيرك الجديد بكش، وكان الوزير الأبيض خلف ملكه على القطر.

  - id: the-pawn-is-bait
    kind: line
    teaches: [skewer, promotion]
    fen: R7/P4k2/8/8/8/8/6K1/r7 w - - 0 1
    text: أبعِد قلعتك لتهدد بالترقية. فإن أسر الأسود الجندي، فاربح قلعته بسيخ.
    moves: |
      1. Rh8 Rxa7 { منع الأسود الترقية. انظر الآن إلى الصف السابع. }
      2. Rh7+ Ke6 3. Rxa7
    hints:
      - بعد أسر الجندي تصير القلعة والملك على صف واحد. من أي عمود تعطي كشًّا آمنًا والقلعة خلف ملكها؟
    success: "كان الجندي طُعمًا: أسرته القلعة، فوقعت خلف ملكها على الصف السابع."
