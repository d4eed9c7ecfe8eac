format: 1
id: routes
language: ar
title: أذكى طريق
summary: خطّط للقطع الثلاث، واختر الطريق القصير والآمن.
steps:
  - id: plan-first
    kind: explain
    teaches: [rook, bishop, queen]
    fen: 8/8/8/8/8/8/3B4/R7 w - - 0 1
    arrows: [a1a6, a6h6, d2h6]
    marks: [h6]
    text: اللاعب الذكي يلعب بعينيه قبل يده! من يصل إلى h6 أسرع؟ القلعة تحتاج إلى نقلتين، والفيل تكفيه نقلة واحدة. قبل أن تلمس قطعة، قارن الطرق واختر أقصرها.

  - id: who-is-fastest
    kind: collect
    teaches: [rook, bishop, queen]
    fen: 8/8/8/8/8/7R/6B1/2Q5 w - - 0 1
    stars: [b7]
    text: اجمع النجمة بأقل عدد من النقلات. أي قطعة سترسل؟
    hints:
      - ابدأ من النجمة، وتتبّع صفها وعمودها وقطريها حتى تجد قطعة تسير على ذلك الخط.
    success: الفيل وحده يصل بنقلة واحدة. أقوى قطعة ليست الأسرع دائمًا!

  - id: share-the-work
    kind: collect
    teaches: [rook, bishop, queen, no-jumping]
    fen: r1bq4/8/8/8/8/8/8/8 b - - 0 1
    stars: [a3, f5, b6, h3]
    text: وزّع العمل على قطعك السوداء، واجمع النجوم الأربع بأقل عدد من النقلات.
    hints:
      - ابدأ بالنجوم التي تصل إليها بنقلة واحدة، ثم انظر ماذا ترى قطعك من أماكنها الجديدة.
    success: أربع نجوم بأربع نقلات، لأنك أرسلت إلى كل نجمة قطعة تصل إليها بنقلة واحدة.

  - id: count-the-moves
    kind: choice
    teaches: [bishop, bishop-one-colour]
    fen: 8/8/8/8/8/8/8/B7 w - - 0 1
    marks: [g1]
    text: ما أقل عدد من النقلات يحتاج إليه الفيل ليصل إلى g1؟
    options:
      - id: one-move
        text: نقلة واحدة
        why: المربعان على صف واحد، والفيل لا يسير على الصف.
      - id: two-moves
        text: نقلتان
        correct: true
      - id: three-moves
        text: ثلاث نقلات
        why: هناك طريق أقصر. تتبّع أطول قطر يخرج من g1.
      - id: never
        text: لن يصل أبدًا
        why: المربعان داكنان، فالوصول ممكن.
    hints:
      - افحص لون المربعين، ثم ابحث عن مكان يلتقي فيه قطراهما.
    success: يتقدم الفيل إلى d4، ثم يرجع على القطر الآخر إلى g1.

  - id: they-capture-too
    kind: explain
    teaches: [capture]
    fen: 3b4/8/8/8/8/8/1R6/8 w - - 0 1
    marks: [g6]
    text: احذر، فخصمك يأسر أيضًا! المربع آمن إذا لم يستطع الخصم أن يأسر قطعتك عليه. تريد القلعة أن تصل إلى g6، فهل b6 آمن؟
    moves: |
      1. Rb6 { وقفت القلعة على قطر الفيل الأسود. [%cal Rd8b6] }
      1... Bxb6 { فأسرها! كان الطريق عبر g2 آمنًا. المرور بمربع خطر لا يضر، لكن لا تقف عليه. [%csl Gg2] }

  - id: spot-the-danger
    kind: squares
    teaches: [capture, rook, bishop]
    fen: 8/1b6/5r2/8/8/8/8/2Q5 w - - 0 1
    marks: [f4, h6, h1, c4, a3, g5]
    find: f4 h6 h1
    text: انظر إلى المربعات التي عليها علامة. اختر منها كل مربع يستطيع الأسود أن يأسر وزيرك عليه.
    hints:
      - تتبّع صف القلعة السوداء وعمودها، ثم قطرَي الفيل.
    success: القلعة تأسر على f4 وh6، والفيل يأسر على h1. وبقية المربعات التي عليها علامة آمنة.

  - id: past-the-bishop
    kind: collect
    teaches: [rook, capture]
    fen: 8/8/8/b7/8/8/8/2R5 w - - 0 1
    stars: [f7]
    safe: true
    text: أوصِل القلعة إلى النجمة، ولا تقف على مربع يستطيع الفيل أن يأسرها عليه.
    hints:
      - تتبّع قطرَي الفيل أولًا، ثم اختر المربع الذي تنعطف عنده.
    success: كان الفيل ينتظرك على c7، فاخترت الطريق الآمن عبر f1.

  - id: past-two-rooks
    kind: collect
    teaches: [bishop, capture]
    fen: 8/6b1/8/1R6/R7/8/8/8 b - - 0 1
    stars: [g1]
    safe: true
    text: أوصِل فيلك إلى النجمة، ولا تقف إلا على مربعات آمنة من القلعتين.
    hints:
      - الصفان 4 و5 خطِران. اعبرهما بنقلة واحدة دون أن تقف عليهما.
    success: من h6 عبر الفيل الصفين الخطرين دفعة واحدة. الطريق الآمن أطول أحيانًا.

  - id: queen-shortcut
    kind: arbiter
    teaches: [queen]
    fen: 5r2/2q5/8/8/8/8/1B6/7R b - - 0 1
    move: c7f2
    reasons: [queen-shape, path-blocked, own-piece]
    text: وجد الوزير الأسود طريقًا مختصرًا إلى f2. هل تقبل نقلته؟
    hints:
      - تتبّع خطوط الوزير مربعًا مربعًا. هل يمر أحدها بآخر السهم؟
    success: المربع f2 ليس على صف الوزير ولا على عموده ولا على قطريه، فلا تكفيه نقلة واحدة.

  - id: guard-first
    kind: collect
    teaches: [queen, capture]
    fen: 4b3/8/2r5/8/8/8/8/7Q w - - 0 1
    capture: all
    safe: true
    text: خذ القطعتين، ولا تقف على مربع يستطيع الأسود أن يأسر وزيرك عليه.
    hints:
      - لو أسرتَ القلعة الآن، فمن يأسر وزيرك؟ فكّر في ترتيب آخر.
    success: أسرتَ الفيل أولًا، فصار مربع القلعة آمنًا لوزيرك.

  - id: grand-tour
    kind: collect
    teaches: [rook, bishop, queen, capture, no-jumping, moving-backward]
    fen: 3q1b1r/8/8/3P4/5P1P/P7/1P4P1/8 b - - 0 1
    capture: all
    text: التحدي الأخير! خذ الجنود الستة بقطعك الثلاث. هل تكفيك ست نقلات؟
    hints:
      - لا تحرّك قطعة إلا لتأسر بها. وقبل كل أسر، ابحث عن الأسر الذي بعده.
    success: ستة أسرى بست نقلات، ولم تضيّع نقلة واحدة. لقد نجحت خطتك!
