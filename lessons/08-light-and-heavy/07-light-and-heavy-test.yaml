format: 1
id: light-and-heavy-test
language: ar
role: test
title: اختبار الخفيف والثقيل
summary: عشرة تمارين في مجموعات القطع وقيمها وتبادلها وحمايتها.
steps:
  - id: before-you-start
    kind: explain
    teaches: [piece-values, trades, hanging-pieces]
    text: |
      صرت تعرف قطعك جيدًا، فأظهر مهارتك! قبل كل أسر اسأل نفسك: كم تساوي هذه القطعة؟ وهل هي محمية؟ وماذا سأخسر إن ردّ خصمي؟

  - id: heavy-in-both-armies
    kind: squares
    teaches: [heavy-pieces, four-groups]
    fen: 2r3k1/1b2qppp/p3pn2/1p6/3P4/1B3N1P/PP1Q1PP1/4R1K1 b - - 0 1
    find: heavy-pieces
    text: اختر القطع الثقيلة كلها، قطعك وقطع خصمك.
    hints: [ابحث عن القطع التي تعمل على اللونين وتعبر الرقعة بنقلة واحدة.]
    success: لكل لاعب وزير وقلعة. أما الملك فله مجموعته الخاصة.

  - id: whose-description
    kind: sort
    teaches: [why-light-or-heavy, heavy-on-both-colours, four-groups]
    text: ضع كل وصف عند القطعة التي يناسبها.
    groups:
      bishop: [one-colour]
      knight: [short-jumps]
      rook: [fast-on-both]
      king: [priceless]
    labels:
      one-colour: قطعة لا تزور إلا نصف الرقعة
      short-jumps: قطعة خفيفة تقف على اللونين
      fast-on-both: قطعة سريعة تعمل على اللونين
      priceless: قطعة أغلى من كل النقاط
    hints: [تذكّر تجارب النجوم. من لم يصل؟ ومن تأخر؟ ومن سبق؟]
    success: الفيل خفيف لأنه يبقى على لون واحد، والحصان خفيف لأن قفزته قصيرة، أما القلعة فسريعة وتقف على اللونين.

  - id: right-piece-for-each-star
    kind: collect
    teaches: [why-light-or-heavy, light-pieces]
    fen: 2b3n1/8/8/8/8/8/8/8 b - - 0 1
    stars: [f1, h4]
    text: اجمع النجمتين بأقل عدد من النقلات. يمكنك أن تحرّك الفيل والحصان.
    hints: [أي نجمة يستطيع الفيل أن يصل إليها؟ اترك الأخرى للحصان.]
    success: أسرع الفيل إلى النجمة البعيدة التي على لونه، وأخذ الحصان نجمة اللون الآخر.

  - id: the-coach-speaks-french
    kind: choice
    teaches: [french-names, piece-values]
    text: أسرتَ قطعة اسمها tour، وخسرتَ قطعة اسمها fou. ما نتيجة هذا التبادل؟
    options:
      - id: lost-two
        text: خسرت نقطتين
        why: القطعة التي أسرتها ثقيلة، والتي خسرتها خفيفة.
      - id: won-two
        text: ربحت نقطتين
        correct: true
      - id: even
        text: التبادل عادل
        why: القطعتان ليستا من مجموعة واحدة، فكلمة tour معناها البرج.
      - id: won-four
        text: ربحت 4 نقاط
        why: القطعة التي خسرتها ليست جنديًّا، فاسم الجندي pion.
    hints: [ترجم الاسمين إلى العربية، ثم قارن بين القيمتين.]
    success: أسرتَ قلعة تساوي 5 نقاط، وخسرتَ فيلًا يساوي 3.

  - id: count-the-lead
    kind: choice
    teaches: [piece-values]
    fen: 3r1rk1/5ppp/8/8/8/2N5/4QPPP/6K1 w - - 0 1
    text: بكم نقطة تزيد قيمة قطع الأبيض على قيمة قطع الأسود؟
    options:
      - id: by-two
        text: بنقطتين
        correct: true
      - id: by-four
        text: بأربع نقاط
        why: القلعة تساوي 5 نقاط، وللأسود قلعتان. اجمع مرة أخرى.
      - id: by-seven
        text: بسبع نقاط
        why: ربما حسبت للأسود قلعة واحدة، وله قلعتان.
    hints: [الجنود متساوون في العدد. اجمع قيم القطع الباقية لكل لاعب، ثم اطرح.]
    success: الوزير والحصان يساويان 12 نقطة، والقلعتان تساويان 10.

  - id: free-piece
    kind: goal
    teaches: [hanging-pieces]
    fen: r5k1/5ppp/1p2pn2/8/B3P3/5P1P/1P2N1P1/6K1 b - - 0 1
    goal: safe-capture
    text: ابحث عن قطعة بيضاء معلّقة، وخذها.
    hints: [افحص كل أسر ممكن، واترك القطعة التي لها من يحميها.]
    success: الفيل كان دون حماية، أما الجندي الذي في e4 فيحميه جندي آخر.

  - id: biggest-profit
    kind: goal
    teaches: [trades, piece-values]
    fen: r2q1rk1/pp3ppp/5n2/8/6b1/2N4P/PP3PP1/R2QRBK1 b - - 0 1
    goal: best-capture
    text: ابدأ التبادل الذي تربح به أكبر عدد من النقاط.
    hints: [إذا كانت قطعة الخصم محمية، وتهاجمها قطعتان من جيشك، فبأيهما تأسرها؟]
    success: تأخذ وزيرًا وتخسر فيلًا، فتربح 6 نقاط. ولو أسرت بوزيرك لكان التبادل عادلًا.

  - id: guard-the-bishop
    kind: goal
    teaches: [hanging-pieces, protection]
    fen: 1r4k1/p4ppp/6n1/1B6/8/7P/P4PP1/3R2K1 w - - 0 1
    goal: protect
    square: b5
    text: القلعة السوداء تهدد فيلك. احمِه دون أن تحرّكه.
    hints: [الجندي حارس جيد، فهو يحمي المربعين اللذين أمامه قطريًّا.]
    success: صار للفيل من يحميه، وأسره الآن يكلّف الأسود قلعته.

  - id: rook-behind-rook
    kind: line
    teaches: [trades]
    fen: 3r2k1/pp2rpp1/7p/3n4/8/7P/PP1R1PP1/3R2K1 w - - 0 1
    text: اربح 3 نقاط بتبادل تكمله إلى آخره.
    moves: |
      1. Rxd5 Rxd5 { ردّ الأسود بأسر قلعتك. من بقي من مهاجميك؟ } 2. Rxd5
    hints: [القلعة التي تقف خلف أختها تدخل التبادل بعدها، فعُدّها مع المهاجمين.]
    success: أسرت حصانًا وقلعة، أي 8 نقاط، وخسرت قلعة تساوي 5.

  - id: light-piece-wins-the-game
    kind: goal
    teaches: [light-pieces, piece-values, checkmate]
    fen: 3r2rk/pp4pp/2b5/4q1N1/8/7P/PP3PP1/2R1R1K1 w - - 0 1
    goal: mate
    text: لا تنشغل بجمع النقاط. حقّق كش مات بنقلة واحدة.
    hints: [الملك الأسود محاصَر بين قطعه. أي كش لا يمكن تغطيته؟]
    success: تركت الوزير وفزت بقطعة خفيفة، والفوز أغلى من كل النقاط.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "العب الآن مباراة كاملة! مهمتك: قبل كل نقلة، ابحث عن القطع المعلّقة عندك وعند خصمك."
