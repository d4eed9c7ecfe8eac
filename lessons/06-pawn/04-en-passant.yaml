format: 1
id: en-passant
language: ar
title: الأخذ بالمرور
summary: أسر خاص بين الجنود، وفرصته نقلة واحدة.
steps:
  - id: no-slipping-past
    kind: explain
    teaches: [en-passant]
    fen: 8/3p4/8/4P3/8/8/8/8 b - - 0 1
    orientation: white
    text: إذا تقدم جندي الخصم مربعين فوقف بجانب جنديّك، يمكنك أن تأسره كأنه تقدم مربعًا واحدًا. هذا هو [[en-passant|الأخذ بالمرور]].
    moves: |
      1... d5 { أراد الأسود أن يفلت، فمرّ بالمربع d6 الذي يأسر عليه الجندي الأبيض. [%csl Gd6] [%cal Ge5d6] }
      2. exd6 { ينتقل الأبيض إلى المربع الذي عبره الأسود، مع أنه خالٍ. ويخرج الجندي الأسود من الرقعة! }

  - id: catch-him
    kind: goal
    teaches: [en-passant]
    fen: 8/p4p1p/8/6P1/8/8/P6P/8 b - - 0 1
    after: 1... f5
    goal: en-passant
    dots: true
    text: تقدم جندي أسود مربعين الآن. خذه بالمرور.
    hints:
      - تخيّل أنه تقدم مربعًا واحدًا فقط، وخذه هناك.
    success: وقف جنديّك في f6، وخرج الجندي الأسود من f5.

  - id: where-it-lands
    kind: squares
    teaches: [en-passant]
    fen: 8/5pp1/4p3/8/2p5/4P3/1P3PP1/8 w - - 0 1
    after: 1. b4
    find: b3
    text: ستأسر بالمرور الجندي الأبيض الذي في b4. اختر المربع الذي سيقف عليه جنديّك.
    hints:
      - من أين انطلق الجندي الأبيض؟ وأي مربع عبره؟
    success: يقف جنديّك في b3. في هذا الأسر وحده لا تقف قطعتك مكان القطعة التي أخذَتها.

  - id: who-takes-whom
    kind: choice
    teaches: [en-passant]
    fen: 8/pp6/8/8/5p2/1P6/P3P3/8 w - - 0 1
    after: 1. e4
    text: تقدم الجندي الأبيض من e2 إلى e4. من يستطيع أن يأخذ بالمرور؟ وأين يقف؟
    options:
      - id: white-takes
        text: الأبيض، ويقف في f5
        why: الجندي الذي تقدم مربعين هو الذي يُؤسر، لا الذي يأسر.
      - id: black-sideways
        text: الأسود، ويقف في e4
        why: لا يسير الجندي جانبًا. إنه يتقدم على القطر إلى المربع الذي عبره خصمه.
      - id: black-takes
        text: الأسود، ويقف في e3
        correct: true
    hints:
      - أي الجنديين مرّ مسرعًا؟ وأيهما كان ينتظره؟
    success: الجندي المنتظِر هو الذي يأسر، ويقف على المربع الذي عبره الجندي المسرع.

  - id: now-or-never
    kind: explain
    teaches: [en-passant]
    fen: 8/1p5p/8/2P5/8/8/7P/8 b - - 0 1
    orientation: white
    text: الأخذ بالمرور ليس إجباريًّا، لكنه لا ينتظر! تلعبه في النقلة التالية مباشرة، وإلا ضاعت الفرصة.
    moves: |
      1... b5 { الآن، والآن فقط، يستطيع الأبيض أن يأخذ بالمرور. [%cal Gc5b6] }
      2. h3 { لكنه اختار نقلة أخرى. }
      2... h6 { ما زال الجنديان متجاورين، لكن الفرصة ضاعت ولن تعود. [%cal Rc5b6] }

  - id: one-move-later
    kind: arbiter
    teaches: [en-passant]
    fen: 8/p5pp/8/8/4p3/8/P2P2P1/8 w - - 0 1
    after: 1. d4 h6 2. a3
    move: e4d3
    reasons: [pawn-backward, pawn-blocked, en-passant-unavailable]
    text: يريد الأسود أن يأسر بالمرور الجندي الذي في d4. راجع النقلات، ثم احكم.
    hints:
      - ما آخر نقلة لعبها الأبيض؟
    success: جاءت الفرصة حين وصل الجندي إلى d4، لكن الأسود لعب نقلة أخرى فأضاعها.

  - id: two-small-steps
    kind: explain
    teaches: [en-passant]
    fen: 8/6p1/8/8/7P/8/8/8 b - - 0 1
    orientation: white
    text: الأخذ بالمرور للجنود وحدهم، جندي يأسر جنديًّا. وشرطه أن يقطع جندي الخصم المربعين بنقلة واحدة، لا بنقلتين.
    moves: |
      1... g6 { تقدم الأسود مربعًا واحدًا. }
      2. h5 { واقترب الأبيض. }
      2... g5 { وتقدم الأسود مربعًا آخر، فصار بجانب الأبيض. لكنه وصل بنقلتين، فلا أخذ بالمرور. [%cal Rh5g6] }

  - id: on-the-edge
    kind: arbiter
    teaches: [en-passant]
    fen: 8/1p2pp2/8/8/P7/8/4PP2/8 b - - 0 1
    after: 1... e6 2. a5 b5
    move: a5b6
    reasons: [pawn-backward, pawn-blocked, en-passant-unavailable]
    text: يريد الأبيض أن يأسر بالمرور الجندي الذي في b5. راجع النقلات. هل تسمح له؟
    hints:
      - "افحص شيئين: كم مربعًا قطع الجندي الأسود؟ ومتى؟"
    success: تقدم الأسود مربعين في آخر نقلة، فوقف بجانب الأبيض. تحققت الشروط كلها.

  - id: how-did-he-get-there
    kind: arbiter
    teaches: [en-passant]
    fen: 8/pp3p2/8/8/4P3/2P5/1P6/8 b - - 0 1
    after: 1... f6 2. e5 f5
    move: e5f6
    reasons: [pawn-backward, pawn-blocked, en-passant-unavailable]
    text: وصل الجندي الأسود إلى f5 الآن، ويريد الأبيض أخذه بالمرور. ما قرارك؟
    hints:
      - ارجع نقلة إلى الوراء. أين كان الجندي الأسود؟
    success: جاء الجندي من f6 بخطوة مربع واحد. الوقوف بجانب جنديّك لا يكفي.

  - id: left-or-right
    kind: goal
    teaches: [en-passant]
    fen: 8/p5pp/8/8/3p4/8/2P1P2P/8 w - - 0 1
    after: 1. c4 g6 2. e4
    goal: en-passant
    text: بجانب جنديّك جنديان أبيضان. خذ بالمرور الجندي الذي يمكنك أن تأسره.
    hints:
      - كلاهما تقدم مربعين. راجع النقلات لتعرف أيهما وصل أخيرًا.
    success: الجندي الذي في e4 وصل في آخر نقلة. أما الذي في c4 فقد فاتت فرصة أسره بالمرور.

  - id: door-opens
    kind: goal
    teaches: [en-passant, promotion, pawn-capture]
    fen: 8/8/6p1/7p/2p4P/2P3P1/3P4/8 w - - 0 1
    after: 1. d4
    goal: promote
    within: 3
    text: أوصِل أحد جنودك إلى الترقية في ثلاث نقلات. انتبه، فالأبيض سيردّ على نقلاتك!
    hints:
      - جنديّك الذي في c4 طريقه مسدود. هل أعطته نقلة الأبيض الأخيرة فرصة؟
    success: بالأخذ بالمرور انتقل جنديّك إلى عمود خالٍ، فسار عليه حتى الترقية.
