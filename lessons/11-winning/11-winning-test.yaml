format: 1
id: winning-test
language: ar
role: test
title: اختبار الفوز
summary: عشرة تمارين في طرق كش مات وحيل ربح القطع.
steps:
  - id: before-you-start
    kind: explain
    teaches: [mate-in-two, fork]
    text: |
      حان وقت الفوز! في كل وضعية انظر أولًا إلى ملك خصمك، ثم إلى قطعه التي لا يحميها أحد. جرّب في خيالك كل كش وكل أسر، وتوقّع الردّ قبل أن تلعب.

  - id: the-window-is-watched
    kind: goal
    teaches: [back-rank-mate]
    fen: 2r3k1/R4ppp/3b4/8/8/1P5P/P4PP1/6K1 b - - 0 1
    goal: mate
    text: فتح الأبيض لملكه نافذة، فهل تنفعه؟ حقّق كش مات بنقلة واحدة.
    hints:
      - انظر إلى مربع الهروب. هل تحرسه إحدى قطعك من بعيد؟
    success: هاجمت القلعة الصف الأخير، والفيل يحرس النافذة h2.

  - id: queen-beside-the-king
    kind: arbiter
    teaches: [queen-mate]
    fen: 2k5/6Q1/8/2K5/8/8/8/8 w - - 0 1
    after: Qc7+
    reasons: [playing, check, checkmate, stalemate]
    orientation: white
    text: وضع الأبيض وزيره أمام الملك الأسود. ما حال المباراة؟
    hints:
      - هل يحمي الملك الأبيض وزيره من مكانه هذا؟
    success: الوزير دون حماية، فيستطيع الملك أن يأسره. كان على الأبيض أن يقرّب ملكه أولًا.

  - id: check-and-more
    kind: goal
    teaches: [fork]
    fen: 3q2k1/p4ppp/1p6/8/8/1Q6/P5PP/R5K1 b - - 0 1
    goal: fork
    text: اصنع شوكة تربح بها قلعة.
    hints:
      - القلعة دون حماية. ابحث عن كش يهاجمها أيضًا.
    success: وزيرك يهاجم الملك على قطر، والقلعة على قطر آخر.

  - id: queen-and-rook-climb
    kind: goal
    teaches: [ladder-mate]
    fen: 8/8/8/8/6k1/5R2/4Q3/1K6 w - - 0 1
    goal: mate
    within: 2
    text: حقّق كش مات بنقلتين، بالوزير والقلعة.
    hints:
      - تذكّر السلّم على الأعمدة. ولا تترك قلعتك دون حماية وهي قرب الملك.
    success: دفع الوزير الملك إلى الحافة، ثم حمى القلعة حين حقّقت كش مات.

  - id: nowhere-for-the-queen
    kind: goal
    teaches: [pin-tactic]
    fen: 6k1/pp4pp/4q3/8/8/1P6/P4PPP/2R2BK1 w - - 0 1
    goal: pin
    text: اصنع تثبيتًا تربح به أغلى قطع الأسود.
    hints:
      - ما الخط الذي يجمع الوزير وملكه؟ قف عليه في مربع محمي.
    success: فيلك محمي، والوزير لا يستطيع أن يغادر قطر ملكه.

  - id: behind-the-king
    kind: line
    teaches: [skewer]
    fen: 1r4k1/5pp1/7p/8/8/6P1/5P1P/3K3R b - - 0 1
    text: اربح القلعة البيضاء بنقلتين.
    moves: |
      1... Rb1+ 2. Kd2 Rxh1
    hints:
      - الملك وقلعته على خط واحد. ماذا يحدث إذا اضطر الملك إلى تركه؟
    success: "هذا سيخ: هرب الملك من الكش، فانكشفت القلعة التي خلفه."

  - id: old-friends
    kind: goal
    teaches: [arabian-mate]
    fen: 6rk/pp5p/6r1/8/8/2N2n2/PP5P/3R2RK b - - 0 1
    goal: mate
    within: 2
    text: حصانك قريب من الزاوية. حقّق كش مات بنقلتين.
    hints:
      - عُدَّ المهاجمين والمدافعين عند المربع g1.
    success: بادلت قلعة بقلعة، ثم حقّقت قلعتك الثانية كش مات العربي.

  - id: the-hidden-bishop
    kind: line
    teaches: [discovered-attack]
    fen: 3r2k1/pq3ppp/1p6/3N4/8/6P1/PP3PBP/2R3K1 w - - 0 1
    text: اربح الوزير الأسود بنقلتين.
    moves: |
      1. Nf6+
      (1. Ne7+? Qxe7 { أسر الوزير حصانك، فنجا هو وملكه معًا. })
      1... gxf6 2. Bxb7
    hints:
      - ماذا يهاجم فيلك لو ابتعد الحصان؟ اختر كشًّا لا يستطيع الوزير أن يردّ عليه.
    success: "هذا هجوم مكشوف: انشغل الأسود بكش الحصان، فأسر الفيل الوزير."

  - id: open-the-edge
    kind: goal
    teaches: [mate-in-two]
    fen: r4r1k/ppq1Nppp/8/8/8/4R3/PPQ2PPP/6K1 w - - 0 1
    goal: mate
    within: 2
    text: حقّق كش مات بنقلتين، ولو كلّفك ذلك قطعة غالية.
    hints:
      - حصانك يحرس g8 وg6. كيف تفتح العمود h لقلعتك؟
    success: فتحت تضحية الوزير العمود h للقلعة، ومنع الحصان الملك من الهرب.

  - id: last-rook-standing
    kind: play
    teaches: [rook-mate]
    fen: 8/2k5/8/8/5K2/8/8/6R1 w - - 0 1
    goal: mate
    within: 28
    text: بقيت لك قلعة واحدة. العب ضد الحاسوب، وحقّق كش مات في 28 نقلة أو أقل.
    hints:
      - ابنِ الجدار، وقرّب ملكك، ولا تعطِ كشًّا قبل أن يتواجه الملكان.
    success: تعاون ملكك وقلعتك حتى آخر نقلة. صرت تعرف كيف تنهي المباراة بالفوز.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: |
      العب الآن مباراة كاملة! مهمتك: ابحث عن شوكة تهاجم بها قطعتين معًا.
