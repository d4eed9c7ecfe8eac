format: 1
id: castling-why-and-how
language: ar
title: بيت آمن للملك
summary: لماذا نبيّت، وكيف يتحرك الملك والقلعة في نقلة واحدة.
steps:
  - id: king-needs-a-home
    kind: explain
    teaches: [castle-why]
    fen: r1bqk2r/ppp2ppp/2n2P2/2b5/2pp4/5N2/PPP2PPP/RNBQR1K1 b kq - 1 8
    orientation: white
    arrows: [e1e8]
    marks: [g1]
    text: "وسط الرقعة خطر على الملك: انظر إلى الملك الأسود، جاءه الكش! أما الأبيض فاحتمى خلف جنوده، وأخرج قلعته إلى اللعب. بدأ ذلك كله بنقلة خاصة اسمها [[castling|التبييت]]."

  - id: why-castle
    kind: choice
    teaches: [castle-why]
    text: لماذا نبيّت؟
    options:
      - id: capture
        text: لنأسر قطعتين في نقلة واحدة
        why: لا أسر في التبييت. فائدته أنه يحمي الملك.
      - id: shelter
        text: لنحمي الملك ونُخرج القلعة إلى اللعب
        correct: true
      - id: centre
        text: لنضع الملك في وسط الرقعة
        why: الوسط خطر على الملك في أول المباراة، والتبييت يبعده عنه.
    hints:
      - "تذكّر الملكين: أيهما جاءه الكش؟ وأين كان يقف؟"
    success: "للتبييت فائدتان: يبتعد الملك عن الخطر، وتقترب القلعة من وسط الرقعة."

  - id: two-squares-then-rook
    kind: explain
    teaches: [castle-how, castle-one-king-move]
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
    arrows: [e1g1]
    marks: [f1]
    text: يخطو الملك مربعين نحو قلعته، ثم تقفز القلعة فوقه إلى المربع الذي عبره. هذا كله [[move|نقلة]] واحدة تُحسب للملك.
    moves: |
      4. O-O { عبر الملك f1 ووصل إلى g1، فوقفت القلعة على f1. [%csl Gf1] }
      4... Nf6 { انتهت نقلة الأبيض، فأخرج الأسود حصانه. }
      5. d3 O-O { وبيَّت الأسود أيضًا: ملكه على g8، وقلعته على f8. [%csl Gf8] }

  - id: first-castle
    kind: goal
    teaches: [castle-how, castle-king-first]
    fen: r1bqkb1r/pppp1ppp/2n2n2/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
    goal: castle
    dots: true
    text: بيّت! حرّك ملكك مربعين نحو القلعة التي في h1، وستنتقل هي بنفسها.
    hints:
      - ابدأ بالملك، وعُدّ مربعين على صفه نحو الزاوية.
    success: صار ملكك على g1 خلف ثلاثة جنود، وخرجت قلعتك من الزاوية.

  - id: where-the-rook-lands
    kind: squares
    teaches: [castle-how]
    fen: rnbqk2r/ppp1ppbp/3p1np1/8/2PPP3/2N2N2/PP3PPP/R1BQKB1R b KQkq - 1 5
    find: [f8]
    text: سيبيّت الأسود مع القلعة التي في h8. اختر المربع الذي ستقف عليه هذه القلعة.
    hints:
      - حرّك الملك مربعين في خيالك. أي مربع عبره في طريقه؟
    success: تقف القلعة على f8 لأن الملك عبره. أما e8، مكان الملك القديم، فيبقى فارغًا.

  - id: black-castles
    kind: goal
    teaches: [castle-how, castle-why]
    fen: rnbqk2r/ppp1bppp/4pn2/3p2B1/2PP4/2N1P3/PP3PPP/R2QKBNR b KQkq - 0 5
    goal: castle
    dots: true
    text: أنت تلعب بالأسود. أبعِد ملكك عن الوسط بالتبييت.
    hints:
      - ابحث عن القلعة الأقرب إلى ملكك، ثم اتجه بالملك نحوها.
    success: بنقلة واحدة احتمى ملكك على g8، ووقفت القلعة بجانبه على f8.

  - id: king-first-one-hand
    kind: explain
    teaches: [castle-king-first, castle-one-hand]
    text: |
      حين تلعب على رقعة حقيقية، حرّك **الملك أولًا**، ثم انقل القلعة **باليد نفسها**.

      لا تبدأ بالقلعة! تقول [[touch-move|قاعدة اللمس]]: من لمس قطعته حرّكها. فإن لمست القلعة أولًا حرّكتها وحدها، وفاتك التبييت معها.

  - id: who-castled-properly
    kind: choice
    teaches: [castle-king-first, castle-one-hand]
    text: ثلاثة أصدقاء يتدربون في النادي. مَن منهم بيَّت بالطريقة الصحيحة؟
    options:
      - id: rook-first
        text: "سامي: نقل القلعة، ثم الملك"
        why: من يبدأ بالقلعة يلعب بها وحدها. التبييت يبدأ بالملك.
      - id: two-hands
        text: "ليلى: نقلت الملك بيد، والقلعة بالأخرى"
        why: كل نقلة تُلعب بيد واحدة، حتى التبييت.
      - id: king-then-rook
        text: "مريم: نقلت الملك، ثم القلعة باليد نفسها"
        correct: true
    hints:
      - "انتبه إلى أمرين: القطعة التي تتحرك أولًا، وعدد الأيدي."
    success: "هكذا يبيّت الأبطال: الملك أولًا، ثم القلعة، وبيد واحدة."

  - id: how-many-moves
    kind: choice
    teaches: [castle-one-king-move]
    text: في التبييت تتحرك قطعتان من قطعك. ماذا يُحسب لك؟
    options:
      - id: one-king-move
        text: نقلة واحدة للملك، ثم يلعب خصمك مرة
        correct: true
      - id: two-moves
        text: نقلتان، فيلعب خصمك مرتين
        why: تتحرك قطعتان، لكن النقلة واحدة، ولخصمك نقلة واحدة بعدها.
      - id: one-rook-move
        text: نقلة واحدة للقلعة، ثم يلعب خصمك مرة
        why: هي نقلة واحدة حقًّا، لكنها للملك، فهو الذي يبدؤها.
    hints:
      - أي قطعة تبدأ التبييت؟ وهل يلعب خصمك قبل أن تتحرك الثانية؟
    success: التبييت نقلة واحدة للملك، حتى لو تحرّكت فيها قطعتان.

  - id: build-the-home
    kind: setup
    teaches: [castle-how]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/8/5NP1/PPPPPPBP/RNBQ4 w - - 0 1
    target: rnbqkb1r/ppp2ppp/4pn2/3p4/8/5NP1/PPPPPPBP/RNBQ1RK1
    text: بيَّت الأبيض مع القلعة التي كانت على h1. ضع الملك والقلعة حيث وقفا بعد التبييت.
    hints:
      - كان الملك على e1. انقله مربعين، وتذكّر المربع الذي عبره.
    success: الملك على g1 والقلعة على f1. لم يتبادلا مكانيهما، بل وقفا جنبًا إلى جنب.

  - id: king-guards-his-pawns
    kind: squares
    teaches: [castle-why, protection]
    fen: rnbqk2r/ppp2ppp/3b4/3p4/3Pn3/3B1N2/PPP2PPP/RNBQ1RK1 b kq - 3 7
    after: 7... O-O
    orientation: black
    find: [f7, g7, h7]
    text: بيَّت الأسود. اختر كل جندي [[protection|يحميه]] الملك الأسود الآن.
    hints:
      - يحمي الملك كل قطعة من جيشه تقف على مربع يجاوره.
    success: ثلاثة جنود يقفون أمام الملك كالسور، وهو يحميهم جميعًا.
