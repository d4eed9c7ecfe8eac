format: 1
id: castling-short-and-long
language: ar
title: القصير والطويل
summary: قلعتان وجناحان، ولكل جناح تبييته.
steps:
  - id: two-rooks-two-wings
    kind: explain
    teaches: [castle-kings-and-queens-rook]
    fen: r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R w KQkq - 4 8
    marks: [a1, h1]
    text: للرقعة جناحان. [[kingside|جناح الملك]] من العمود e إلى h، وفي زاويته **قلعة الملك**. [[queenside|وجناح الوزير]] من العمود a إلى d، وفي زاويته **قلعة الوزير**.

  - id: find-queens-rooks
    kind: squares
    teaches: [castle-kings-and-queens-rook]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/3PP3/2N5/PPP2PPP/R1BQKBNR w KQkq - 2 4
    find: [a1, a8]
    text: اختر قلعة الوزير عند الأبيض، وقلعة الوزير عند الأسود.
    hints:
      - ابحث في كل جيش عن القلعة الأقرب إلى الوزير.
    success: قلعة الوزير تبدأ على العمود a في الجيشين، وقلعة الملك على العمود h.

  - id: short-and-long
    kind: explain
    teaches: [castle-short, castle-long]
    fen: r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R w KQkq - 4 8
    arrows: [e1g1, e8c8]
    text: "[[short-castling|التبييت القصير]] مع قلعة الملك، [[long-castling|والتبييت الطويل]] مع قلعة الوزير. وفي كليهما يخطو الملك مربعين فقط. وقد تسمع من يسمّي القصير **التبييت الصغير**، والطويل **التبييت الكبير**."
    moves: |
      8. O-O { تبييت قصير: الملك على g1، والقلعة قطعت مربعين إلى f1. [%cal Gh1f1] }
      8... O-O-O { تبييت طويل: الملك على c8، والقلعة قطعت ثلاثة مربعات إلى d8. [%cal Ga8d8] }

  - id: castle-short-white
    kind: goal
    teaches: [castle-short]
    fen: r2q1rk1/pb3ppp/1pnbpn2/2pp4/3P4/2PBPNB1/PP1NQPPP/R3K2R w KQ - 2 10
    goal: castle-short
    dots: true
    text: الطريق مفتوح إلى القلعتين. بيّت تبييتًا قصيرًا.
    hints:
      - التبييت القصير يكون مع القلعة الأقرب إلى الملك.
    success: قطعت قلعة الملك مربعين فقط، من h1 إلى f1، ولهذا سُمّي التبييت قصيرًا.

  - id: castle-long-black
    kind: goal
    teaches: [castle-long]
    fen: r3k2r/ppqn1ppp/2p1pn2/5b2/2BP4/P1B2N2/1PP1QPPP/2R2RK1 b kq - 2 12
    goal: castle-long
    text: أنت تلعب بالأسود. بيّت تبييتًا طويلًا.
    hints:
      - اتجه نحو القلعة الأبعد، وتذكّر أن الملك يخطو مربعين فقط.
    success: خطا ملكك مربعين إلى c8. القلعة هي التي قطعت الطريق الطويل، من a8 إلى d8.

  - id: long-landing-squares
    kind: squares
    teaches: [castle-long, castle-how]
    fen: r1bq1rk1/pp2ppbp/2np1np1/8/3NP3/2N1BP2/PPPQ2PP/R3KB1R w KQ - 3 9
    find: [c1, d1]
    text: سيبيّت الأبيض تبييتًا طويلًا. اختر المربعين اللذين سيقف عليهما الملك والقلعة.
    hints:
      - عُدّ للملك مربعين نحو قلعة الوزير، ولا تنسَ المربع الذي يعبره.
    success: الملك على c1 والقلعة على d1. لا يصل الملك إلى b1، لأنه يخطو مربعين فقط.

  - id: with-the-kings-rook
    kind: goal
    teaches: [castle-kings-and-queens-rook, castle-short]
    fen: r3k2r/pp1nbpp1/1qp1pn1p/7P/3P4/3Q1NN1/PPPB1PP1/1K1RR3 b kq - 7 14
    goal: castle-short
    text: أنت تلعب بالأسود. بيّت مع قلعة الملك.
    hints:
      - الرقعة مقلوبة الآن، فاعتمد على حروف الأعمدة، لا على اليمين واليسار.
    success: قلعة الملك تبدأ على العمود h، والتبييت معها قصير عند الأبيض والأسود.

  - id: build-the-long-home
    kind: setup
    teaches: [castle-long, castle-how]
    fen: 5bnr/ppp1pppp/2n5/3q4/3P2b1/5N2/PPP1BPPP/RNBQK2R w - - 0 1
    orientation: black
    target: 2kr1bnr/ppp1pppp/2n5/3q4/3P2b1/5N2/PPP1BPPP/RNBQK2R
    text: بيَّت الأسود تبييتًا طويلًا. ضع ملكه وقلعته حيث وقفا بعد التبييت.
    hints:
      - انطلق الملك من e8 نحو العمود a. أين وصل؟ وأي مربع عبر؟
    success: الملك على c8، والقلعة على d8 في عمود الوزير، جاهزة للعب.

  - id: short-or-long
    kind: sort
    teaches: [castle-short, castle-long, castle-kings-and-queens-rook]
    text: ضع كل بطاقة مع التبييت الذي تصفه.
    groups:
      short-castling: [kings-rook, king-to-g, rook-two]
      long-castling: [queens-rook, king-to-c, rook-three]
    labels:
      kings-rook: مع قلعة الملك
      queens-rook: مع قلعة الوزير
      king-to-g: يصل الملك إلى g8
      king-to-c: يصل الملك إلى c1
      rook-two: تقطع القلعة مربعين
      rook-three: تقطع القلعة ثلاثة مربعات
    hints:
      - "تخيّل الرقعة: على أي عمود تبدأ كل قلعة؟ وإلى أين يتجه الملك؟"
    success: في القصير يصل الملك إلى العمود g، وفي الطويل يصل إلى العمود c.

  - id: mate-by-castling
    kind: goal
    teaches: [castle-long, checkmate]
    fen: rn3r2/pbppq1p1/1p2pN2/8/3P2NP/6P1/PPP1BP1R/R3K1k1 w Q - 5 18
    goal: castle-long
    text: في مباراة شهيرة طارد الأبيض الملك الأسود حتى g1. بيّت لتحقّق [[checkmate|كش مات]]!
    hints:
      - أي قلعتيك ما زالت في زاويتها؟ تخيّل ماذا ستهاجم بعد التبييت.
    success: قلعتك التي في d1 تهاجم الملك، والأخرى تحرس الصف الثاني، فلا مهرب له. تبييت وفوز معًا!
