format: 1
id: french-names
language: ar
title: القطع بالفرنسية
summary: أسماء تسمعها في نوادي الشطرنج في المغرب والجزائر وتونس.
steps:
  - id: roi-dame-tour
    kind: explain
    teaches: [french-names]
    fen: 8/8/8/8/2K1Q1R1/8/8/8 w - - 0 1
    text: |
      قد تسمع في النادي أسماء القطع بالفرنسية. هذه ثلاثة منها:

      - [[king|الملك]]: **roi**، وتُنطق «رْوا».
      - [[queen|الوزير]]: **dame**، وتُنطق «دام»، أي السيدة.
      - [[rook|القلعة]]: **tour**، وتُنطق «تور»، أي البرج.

  - id: match-first-three
    kind: sort
    teaches: [french-names]
    pairs: [king, queen, rook]
    text: طابِق بين كل قطعة واسمها الفرنسي.
    hints: [كلمة tour معناها البرج، وكلمة dame معناها السيدة التي تقف بجانب الملك.]
    success: الملك roi، والوزير dame، والقلعة tour لأنها تشبه البرج.

  - id: fou-cavalier-pion
    kind: explain
    teaches: [french-names]
    fen: 8/8/8/8/2B1N1P1/8/8/8 w - - 0 1
    text: |
      وهذه الأسماء الثلاثة الباقية:

      - [[bishop|الفيل]]: **fou**، وتُنطق «فو»، أي مهرّج الملك.
      - [[knight|الحصان]]: **cavalier**، وتُنطق «كافالييه»، أي الفارس.
      - [[pawn|الجندي]]: **pion**، وتُنطق «بْيون».

  - id: find-every-fou
    kind: squares
    teaches: [french-names]
    fen: r2q1rk1/ppp1bppp/2n1pn2/3p4/3P1B2/2NQPN2/PPP2PPP/R4RK1 w - - 0 1
    find: [e7, f4]
    text: اختر كل قطعة اسمها بالفرنسية fou، في الجيشين.
    hints: [يبدأ اسم هذه القطعة بالصوت نفسه في العربية والفرنسية.]
    success: الفيل هو fou، وقد بقي لكل لاعب فيل واحد.

  - id: match-all-six
    kind: sort
    teaches: [french-names]
    pairs: [pawn, knight, bishop, rook, queen, king]
    text: والآن القطع الست معًا! طابِق بين كل قطعة واسمها الفرنسي.
    hints: [ابدأ بما تتذكّره. كلمة cavalier معناها الفارس، فماذا يركب الفارس؟]
    success: الجندي pion، والحصان cavalier، والفيل fou. صرت تعرف الأسماء الستة.

  - id: take-the-cavalier
    kind: line
    dictated: true
    teaches: [french-names]
    fen: 6k1/pp3pp1/7p/1B1r3N/8/7P/P4PP1/6K1 b - - 0 1
    text: "يقول لك المدرّب: «خذ القطعة التي اسمها cavalier». العب هذه النقلة."
    moves: |
      1... Rxh5
      (1... Rxb5? { هذا فيل، واسمه fou. ابحث عن القطعة الأخرى. })
    hints: [معنى الكلمة «الفارس». أي قطعة بيضاء تذكّرك به؟]
    success: الحصان هو cavalier، وقد أسرته بقلعتك، واسمها tour.

  - id: mineures-majeures
    kind: explain
    teaches: [french-names]
    text: |
      وللمجموعتين اسمان بالفرنسية أيضًا:

      - [[minor-piece|القطع الخفيفة]]: **pièces mineures**، وتُنطق «بْياس مينور»، أي القطع الصغرى.
      - [[major-piece|القطع الثقيلة]]: **pièces majeures**، وتُنطق «بْياس ماجور»، أي القطع الكبرى.

      الكلمة الأولى معناها «قطع»، فانتبه إلى الثانية.

  - id: name-the-heavy-group
    kind: choice
    teaches: [french-names, heavy-pieces]
    text: ما اسم القطع الثقيلة بالفرنسية؟
    options:
      - id: mineures
        text: pièces mineures
        why: هذه هي القطع الصغرى، أي الخفيفة.
      - id: majeures
        text: pièces majeures
        correct: true
      - id: pions
        text: pions
        why: هؤلاء هم الجنود، ولهم مجموعتهم الخاصة.
    hints: [ابحث عن الاسم الذي معناه «القطع الكبرى».]
    success: القلعة والوزير أقوى القطع، ولذلك يسمّيان pièces majeures.

  - id: find-pieces-mineures
    kind: squares
    teaches: [french-names, light-pieces]
    fen: 2rq1rk1/pb3ppp/1p2pn2/8/3P4/1BN5/PP2QPPP/3R1RK1 b - - 0 1
    find: light-pieces
    text: اختر كل القطع التي تسمّى pièces mineures، البيضاء والسوداء.
    hints: [معنى الاسم «القطع الصغرى». والجنود ليسوا منها.]
    success: إنها القطع الخفيفة، ولكل لاعب هنا fou واحد وcavalier واحد.

  - id: sort-in-french
    kind: sort
    teaches: [french-names, light-pieces, heavy-pieces]
    text: كل الأسماء هنا بالفرنسية! ضع كل قطعة في مجموعتها.
    groups:
      mineures: [fou, cavalier]
      majeures: [tour, dame]
    labels:
      mineures: pièces mineures
      majeures: pièces majeures
      fou: fou
      cavalier: cavalier
      tour: tour
      dame: dame
    hints: [ترجم اسم القطعة إلى العربية أولًا، ثم فكّر. أخفيفة هي أم ثقيلة؟]
    success: الفيل والحصان pièces mineures، والقلعة والوزير pièces majeures.

  - id: mate-with-the-tour
    kind: goal
    teaches: [french-names, checkmate]
    fen: 2k4r/pp3p2/2b5/8/8/6P1/PP1N1P2/R4RK1 b - - 0 1
    goal: mate
    text: حقّق كش مات بنقلة واحدة. حرّك القطعة التي اسمها tour، وستحميها القطعة التي اسمها fou.
    hints: [تتبّع قطر فيلك إلى آخره. أي مربع عليه تصل إليه قطعتك الثقيلة؟]
    success: القلعة تهاجم الملك، والفيل يحميها ويحرس g2. تعاونت قطعة ثقيلة وقطعة خفيفة!
