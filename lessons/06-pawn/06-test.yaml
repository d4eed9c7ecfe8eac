format: 1
id: pawn-test
language: ar
role: test
title: اختبار الجندي
summary: تسعة تمارين جديدة، ثم لعبتان بالجنود.
steps:
  - id: ready
    kind: explain
    teaches: [pawn-step]
    text: هل عرفتَ أسرار [[pawn|الجندي]] كلها؟ أمامك تسعة تمارين، وبعدها لعبتان. انظر في كل تمرين إلى اتجاه الجنود، وإلى آخر نقلة لعبها خصمك.

  - id: there-and-round
    kind: collect
    teaches: [pawn-step, pawn-capture]
    fen: 8/1p6/2B5/8/1N6/8/8/8 b - - 0 1
    stars: [b2]
    text: أوصِل جنديّك إلى النجمة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - قد يغادر الجندي عموده ثم يعود إليه. إلى ماذا يحتاج في كل مرة؟
    success: غادر الجندي عموده بأسر الفيل، وعاد إليه بأسر الحصان.

  - id: over-the-bishop
    kind: arbiter
    teaches: [pawn-double-step, no-jumping]
    fen: 8/pp4p1/8/8/8/6b1/PP4P1/8 w - - 0 1
    move: g2g4
    reasons: [pawn-backward, pawn-double-step, path-blocked]
    text: لم يتحرك هذا الجندي من قبل، ويريد أن يتقدم مربعين. ما حُكمك؟
    hints:
      - لخطوة المربعين شرطان. هل تحققا معًا؟
    success: الجندي على مربع بدايته، لكن الفيل يسدّ طريقه، والجندي لا يقفز.

  - id: every-road
    kind: squares
    teaches: [pawn-step, pawn-capture, en-passant]
    fen: 8/pp1p4/5n2/4P3/8/8/PP6/8 b - - 0 1
    after: 1... d5
    find: moves-of e5
    text: انظر إلى آخر نقلة، ثم اختر كل مربع ينتقل إليه جنديّك الذي في e5 بنقلة واحدة.
    hints:
      - فكّر في السير، وفي الأسر بنوعيه.
    success: يتقدم إلى e6، أو يأسر الحصان على f6، أو يأخذ بالمرور فيقف في d6.

  - id: rook-behind
    kind: arbiter
    teaches: [pawn-never-back, pawn-capture]
    fen: 8/6p1/8/2R5/3p4/8/5PP1/8 b - - 0 1
    move: d4c5
    reasons: [pawn-backward, pawn-blocked, own-piece]
    text: يريد الجندي الأسود أن يأسر القلعة. هل تسمح له؟
    hints:
      - نحو أي صف يسير هذا الجندي؟
    success: القلعة على قطره، لكنها خلفه. والجندي لا يتراجع، ولو ليأسر.

  - id: side-by-side
    kind: goal
    teaches: [en-passant]
    fen: 8/1p6/8/6p1/8/8/1P3P1P/8 w - - 0 1
    after: 1. h3 g4 2. h4
    goal: en-passant
    impossible: true
    text: خذ جنديًّا بالمرور، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - راجع النقلات. كم مربعًا قطع الجندي الأبيض في آخر نقلة؟
    success: وصل الجندي إلى h4 بنقلتين، مربعًا بعد مربع، فلا يُؤخذ بالمرور.

  - id: third-rook
    kind: arbiter
    teaches: [promotion, promotion-compulsory, pawn-capture]
    fen: 4bn2/p4P2/8/8/8/8/P7/R6R w - - 0 1
    move: f7e8r
    reasons: [pawn-blocked, promotion-missing, promotion-invalid]
    text: للأبيض قلعتان، ويريد أن يأسر الفيل ويرقّي جنديّه إلى قلعة. ما قرارك؟
    hints:
      - افحص الأسر أولًا، ثم القطعة التي اختارها.
    success: الأسر على القطر صحيح، والقلعة من اختيارات الترقية ولو كانت الثالثة.

  - id: moves-to-a-queen
    kind: choice
    teaches: [pawn-step, pawn-double-step, promotion]
    fen: 8/4p3/8/8/8/8/8/8 b - - 0 1
    text: ما أقل عدد من النقلات يحتاج إليه هذا الجندي ليصير وزيرًا؟
    options:
      - id: three-moves
        text: ثلاث نقلات
        why: خطوة المربعين للنقلة الأولى فقط، وبعدها مربع واحد في كل نقلة.
      - id: five-moves
        text: خمس نقلات
        correct: true
      - id: six-moves
        text: ست نقلات
        why: يستطيع أن يبدأ بخطوة المربعين، والترقية لا تحتاج إلى نقلة زائدة.
    hints:
      - حرّك إصبعك حتى الصف 1، وابدأ بأطول خطوة ممكنة.
    success: نقلة إلى e5، ثم أربع نقلات إلى e1، وفي آخرها يصير وزيرًا.

  - id: stars-left-behind
    kind: collect
    teaches: [promotion, pawn-never-back]
    fen: 8/8/4P3/8/8/8/8/8 w - - 0 1
    stars: [b5, b2]
    text: اجمع النجمتين، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - الجندي لا يتراجع. ولكن هل يبقى جنديًّا إلى الأبد؟
    success: ترقّى الجندي إلى وزير، والوزير يرجع على القطر وعلى العمود.

  - id: take-or-pass
    kind: goal
    teaches: [promotion, pawn-capture]
    fen: 8/1p2p3/4p1n1/1P3P2/8/8/8/8 w - - 0 1
    goal: promote
    within: 3
    text: أوصِل جنديًّا إلى الترقية في ثلاث نقلات مهما فعل الأسود، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - أمام جنديّك الذي في f5 ثلاثة طرق. أيها لا تبقى فيه قطعة توقفه؟
    success: بأسر الحصان صار جنديّك سالكًا، ولم يبقَ للأسود من يلحق به.

  - id: play-queen-against-pawns
    kind: explain
    teaches: [pawn-capture, promotion]
    fen: 3q4/8/8/8/8/8/PPPPPPPP/8 w - - 0 1
    game: queen-against-pawns
    text: "حان وقت اللعب: ثمانية جنود ضد وزير! يبدأ الجنود، ويفوزون إذا ترقّى أحدهم أو أسروا الوزير. ويفوز الوزير إذا أسرهم جميعًا. وإن لم يجد اللاعب نقلة في دوره، انتهت اللعبة بلا فائز."

  - id: play-pawn-war
    kind: explain
    teaches: [pawn-capture, promotion, en-passant]
    fen: 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1
    game: pawn-war
    text: "والآن حرب الجنود: ثمانية ضد ثمانية! يفوز من يرقّي جنديًّا أولًا، أو يأسر جنود خصمه جميعًا. وإن لم يجد اللاعب نقلة في دوره، انتهت اللعبة بلا فائز. ولا تنسَ الأخذ بالمرور!"

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "العب الآن مباراة كاملة! مهمتك: أوصِل جنديًّا إلى الصف الأخير، واجعله وزيرًا."
