format: 1
id: no-jumping
language: ar
title: ممنوع القفز!
summary: ماذا تفعل حين تسدّ قطعة طريق القلعة أو الفيل أو الوزير؟
steps:
  - id: road-closed
    kind: explain
    teaches: [no-jumping]
    fen: 8/8/8/1B6/8/8/1R6/8 w - - 0 1
    arrows: [b2b4]
    marks: [b5]
    text: "القلعة والفيل والوزير لا تقفز فوق أي [[piece|قطعة]]، لا من قطعك ولا من قطع [[opponent|خصمك]]. هنا يسدّ الفيل العمود: تتقدم القلعة إلى b3 أو b4، ولا تصل إلى ما وراء الفيل."

  - id: rook-over-bishop
    kind: arbiter
    teaches: [no-jumping, rook]
    fen: 8/8/4Q3/8/8/R2B4/8/8 w - - 0 1
    move: a3g3
    reasons: [rook-shape, path-blocked, own-piece]
    text: أنت [[arbiter|الحَكَم]]! هل تسمح بنقلة القلعة؟ إن منعتها فاختر السبب.
    hints:
      - تتبّع السهم مربعًا مربعًا. هل الطريق خالٍ؟
    success: الفيل الذي في d3 يسدّ الصف، والقلعة لا تقفز فوقه.

  - id: one-piece-per-square
    kind: explain
    teaches: [own-piece]
    fen: 8/8/8/5R2/8/8/2B5/8 w - - 0 1
    arrows: [c2e4]
    marks: [f5]
    text: المربع لا يتسع لقطعتين. لا تضع قطعتك على مربع فيه قطعة أخرى من جيشك. هذا الفيل يصل إلى e4، ولا يصل إلى f5 لأن قلعتك تقف هناك.

  - id: hemmed-in-rook
    kind: squares
    teaches: [no-jumping, own-piece]
    fen: 8/8/8/2B5/8/8/2R2Q2/8 w - - 0 1
    find: moves-of c2
    text: اختر كل مربع تصل إليه القلعة بنقلة واحدة.
    hints:
      - امشِ في كل اتجاه، وتوقّف قبل أن تصل إلى قطعة من جيشك.
    success: تقف القلعة قبل الفيل وقبل الوزير، فبقيت لها 7 مربعات فقط.

  - id: queen-onto-rook
    kind: arbiter
    teaches: [own-piece, queen]
    fen: 3q4/6b1/8/8/3r4/8/8/8 b - - 0 1
    move: d8d4
    reasons: [queen-shape, path-blocked, own-piece]
    text: يريد الأسود أن يلعب هذه النقلة بوزيره. ما حُكمك؟
    hints:
      - افحص الطريق، ثم افحص المربع الذي ينتهي عنده السهم.
    success: في d4 قلعة من جيش الوزير نفسه. حتى أقوى القطع لا تقف مكان زميلتها!

  - id: between-neighbours
    kind: arbiter
    teaches: [no-jumping, bishop]
    fen: 8/8/8/8/8/8/2R1R3/2BQ4 w - - 0 1
    move: c1h6
    reasons: [bishop-shape, path-blocked, own-piece]
    text: المكان مزدحم حول الفيل. هل نقلته [[legal-move|قانونية]]؟
    hints:
      - لا تهمّ إلا المربعات التي يمر بها السهم.
    success: القطع بجانب القطر وليست عليه، فطريق الفيل مفتوح.

  - id: over-an-enemy
    kind: arbiter
    teaches: [no-jumping, queen]
    fen: 6r1/1q6/8/8/4B3/8/8/3R4 b - - 0 1
    move: b7g2
    reasons: [queen-shape, path-blocked, own-piece]
    text: انطلق الوزير الأسود نحو g2. ما قرارك أيها الحَكَم؟
    hints:
      - انظر إلى ما بين أول السهم وآخره.
    success: الفيل الأبيض يسدّ القطر. القفز ممنوع فوق قطع الخصم أيضًا.

  - id: clear-the-road
    kind: explain
    teaches: [no-jumping]
    fen: 8/8/8/8/8/4B3/8/4R3 w - - 0 1
    marks: [e8]
    text: "تريد القلعة أن تصل إلى e8، وفيلها يسدّ الطريق. لديك حلّان: أن تدور حوله، أو أن تُبعده. شاهد الحل الأسرع هنا."
    moves: |
      1. Bg5 { يبتعد الفيل، فينفتح العمود. [%cal Ge3g5] }
      2. Re8 { وصلت القلعة بعد نقلتين، أما الدوران حول الفيل فيحتاج إلى ثلاث. [%cal Ge1e8] }

  - id: the-open-road
    kind: collect
    teaches: [no-jumping, rook]
    fen: 8/8/8/8/1B6/8/8/1R6 w - - 0 1
    stars: [g6]
    text: اجمع النجمة، وحاول أن تكتفي بنقلتين.
    hints:
      - "للقلعة طريقان: أحدهما يبدأ بالعمود، والآخر بالصف. أيهما مفتوح؟"
    success: العمود b مسدود بالفيل، فسارت القلعة في الطريق المفتوح عبر g1.

  - id: bishop-goes-first
    kind: collect
    teaches: [no-jumping]
    fen: r7/8/8/b7/8/8/8/8 b - - 0 1
    stars: [a2, e1]
    text: اجمع النجمتين بقطعتيك السوداوين. هل تكفيك نقلتان؟
    hints:
      - إحدى قطعتيك تسدّ طريق الأخرى. فبأيهما تبدأ؟
    success: "نقلة الفيل أفادتك مرتين: جمعت نجمة، وفتحت العمود للقلعة."

  - id: crowded-queen
    kind: squares
    teaches: [no-jumping, own-piece, queen]
    fen: 5r1q/8/8/4b2r/8/8/8/8 b - - 0 1
    find: moves-of h8
    text: اختر كل مربع يصل إليه الوزير الأسود بنقلة واحدة.
    hints:
      - للوزير في الزاوية ثلاثة اتجاهات. أين ينسدّ كل منها؟
    success: سدّت قطع الوزير صفه وعموده وقطره، فلم يبقَ له إلا 5 مربعات.

  - id: traffic-jam
    kind: collect
    teaches: [no-jumping, rook, bishop, queen]
    fen: 8/8/8/4R3/8/2B5/8/Q7 w - - 0 1
    stars: [h8, e2, b4]
    text: ازدحام على القطر! اجمع النجوم الثلاث بأقل عدد من النقلات.
    hints:
      - قطعتان تسدّان طريق الوزير إلى الزاوية. ابحث لكل منهما عن نجمة.
    success: ابتعدت القلعة والفيل إلى نجمتيهما، فانفتح القطر كله للوزير.
