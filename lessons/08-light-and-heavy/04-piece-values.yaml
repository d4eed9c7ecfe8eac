format: 1
id: piece-values
language: ar
title: كم تساوي القطعة؟
summary: لكل قطعة قيمة بالنقاط، تساعدك على اختيار ما تأسره.
steps:
  - id: the-values
    kind: explain
    teaches: [piece-values]
    fen: 8/8/8/8/1P1NB1RQ/8/8/8 w - - 0 1
    text: |
      كلما قويت القطعة زادت [[piece-value|قيمتها]]. الجندي يساوي **نقطة واحدة**. الحصان يساوي **3 نقاط**، والفيل مثله. القلعة تساوي **5 نقاط**، والوزير **9 نقاط**. أما الملك فهو أغلى من كل النقاط!

  - id: price-tags
    kind: sort
    teaches: [piece-values]
    text: ضع كل قطعة عند قيمتها.
    groups:
      one-point: [pawn]
      three-points: [knight, bishop]
      five-points: [rook]
      nine-points: [queen]
    labels:
      one-point: نقطة واحدة
      three-points: 3 نقاط
      five-points: 5 نقاط
      nine-points: 9 نقاط
    hints: [القطعتان الخفيفتان متساويتان، والقطعة الثقيلة أغلى من الخفيفة.]
    success: الجندي 1، والقطعة الخفيفة 3، والقلعة 5، والوزير 9.

  - id: bishop-picks-the-dearer
    kind: goal
    teaches: [piece-values]
    fen: 6k1/5pp1/1r5p/p7/5n2/4B2P/P4PP1/3R2K1 w - - 0 1
    goal: best-capture
    text: يهاجم فيلك قطعتين. خذ الأغلى منهما.
    hints: [تتبّع قطرَي الفيل، وقل قيمة كل قطعة تصل إليها.]
    success: القلعة تساوي 5 نقاط، والحصان يساوي 3 فقط.

  - id: knight-picks-the-dearest
    kind: goal
    teaches: [piece-values]
    fen: r5k1/pp3ppp/5q2/1R6/3n4/7P/P1Q1BPP1/6K1 b - - 0 1
    goal: best-capture
    text: يهاجم حصانك ثلاث قطع. خذ أغلاها.
    hints: [لا تأسر أول قطعة تراها. ابحث عن القطع الثلاث، ثم قارن بين قيمها.]
    success: الوزير يساوي 9 نقاط، أي أكثر من القلعة والفيل معًا.

  - id: find-three-pointers
    kind: squares
    teaches: [piece-values, light-pieces]
    fen: r2q1rk1/pp2bppp/2n1pn2/8/3P4/2N1BN2/PP3PPP/R2Q1RK1 w - - 0 1
    find: [c6, e7, f6]
    text: اختر كل قطعة سوداء قيمتها 3 نقاط.
    hints: [لنوعين من القطع هذه القيمة، وهما من مجموعة واحدة.]
    success: للأسود حصانان وفيل، وكل قطعة خفيفة تساوي 3 نقاط.

  - id: adding-up
    kind: explain
    teaches: [piece-values]
    fen: 6k1/5ppp/4b3/8/8/8/6PP/3R2K1 w - - 0 1
    marks: [d1, e6]
    text: |
      لتعرف [[material|قيمة قطعك]]، اجمع نقاطها مع نقاط الجنود، واترك الملك. للأبيض هنا قلعة وجنديان، أي 7 نقاط. وللأسود فيل وثلاثة جنود، أي 6 نقاط. قطع الأبيض أقل عددًا، لكن قيمتها أكبر!

  - id: who-is-ahead
    kind: choice
    teaches: [piece-values]
    fen: 6k1/4bppp/2n5/8/8/8/5PPP/2R3K1 b - - 0 1
    orientation: white
    text: احسب نقاط كل جيش. من معه نقاط أكثر؟
    options:
      - id: white
        text: الأبيض
        why: القلعة أغلى من قطعة خفيفة واحدة، لكن للأسود قطعتين خفيفتين.
      - id: black
        text: الأسود
        correct: true
      - id: equal
        text: الجيشان متساويان
        why: الجنود متساوون في العدد، لكن هل تساوي القلعة فيلًا وحصانًا معًا؟
    hints: [لكل لاعب ثلاثة جنود، فاتركهم وقارن بين القطع الباقية.]
    success: للأسود 9 نقاط وللأبيض 8، لأن الفيل والحصان معًا أغلى من القلعة بنقطة.

  - id: worth-a-queen
    kind: choice
    teaches: [piece-values]
    text: ما الذي يساوي وزيرًا بالضبط؟ اختر الجوابين الصحيحين.
    options:
      - id: three-light
        text: فيلان وحصان
        correct: true
      - id: two-rooks
        text: قلعتان
        why: القلعتان تساويان 10 نقاط، أي أكثر من الوزير بنقطة.
      - id: eight-pawns
        text: ثمانية جنود
        why: ثمانية جنود يساوون 8 نقاط، أي أقل من الوزير بنقطة.
      - id: rook-bishop-pawn
        text: قلعة وفيل وجندي
        correct: true
    hints: [اجمع النقاط في كل جواب، وقارن المجموع بقيمة الوزير.]
    success: ثلاث قطع خفيفة تساوي 9 نقاط، وكذلك القلعة والفيل والجندي معًا.

  - id: search-the-whole-board
    kind: goal
    teaches: [piece-values]
    fen: 6k1/1r3pp1/7p/p2n4/8/2N3PP/P4P1K/1R6 w - - 0 1
    goal: best-capture
    text: تستطيع أن تأسر بأكثر من قطعة. خذ أغلى قطعة سوداء تصل إليها.
    hints: [اسأل كل قطعة من قطعك ماذا تهاجم، ولا تنسَ الخطوط الطويلة.]
    success: أسرتَ قلعة تساوي 5 نقاط، وتركت الحصان القريب لأنه يساوي 3 فقط.

  - id: points-do-not-win
    kind: explain
    teaches: [piece-values]
    fen: rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 2 7
    orientation: white
    marks: [e7]
    arrows: [d5e7]
    text: |
      النقاط تساعدك على التفكير، لكنك لا تفوز بجمعها. انظر: خسر الأبيض وزيره، ثم حقّق [[checkmate|كش مات]] بثلاث قطع خفيفة، ففاز! لهذا نقول إن الملك أغلى من كل النقاط.

  - id: better-than-a-queen
    kind: goal
    teaches: [piece-values, checkmate]
    fen: 5rk1/pp3ppp/4b3/3Q4/6nq/2N5/PP3PPP/R4RK1 b - - 0 1
    goal: mate
    text: يستطيع فيلك أن يأسر الوزير، لكن عندك ما هو أفضل. حقّق الفوز بنقلة واحدة.
    hints: [ابحث بجوار الملك الأبيض عن مربع تهاجمه أنت بقطعتين، ولا يحرسه إلا الملك.]
    success: كش مات! وزيرك يحميه الحصان، والفوز بالمباراة أغلى من 9 نقاط.
