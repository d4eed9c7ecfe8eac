format: 1
id: knight-jumps
language: ar
title: الحصان يقفز ويأسر
summary: لا شيء يسدّ طريق الحصان، ولا يأسر إلا حيث يهبط.
steps:
  - id: over-friend-and-foe
    kind: explain
    teaches: [knight-jumps]
    fen: 8/8/8/8/3pp3/3QB3/3NR3/8 w - - 0 1
    arrows: [d2c4]
    text: "[[knight|الحصان]] وحده يقفز فوق القطع، فوق قطعك وفوق قطع [[opponent|خصمك]]. شاهد كيف يخرج من هذا الزحام."
    moves: |
      1. Nc4 { قفز فوق وزيره وفوق الجندي الأسود، وبقي كلاهما في مكانه. [%csl Gd3,Gd4] }

  - id: over-the-fence
    kind: collect
    teaches: [knight-jumps]
    fen: 8/8/3ppp2/3pNp2/3ppp2/8/8/8 w - - 0 1
    stars: [g4, f2]
    text: أحاط الجنود بحصانك، لكنهم لن يتحركوا. اقفز فوقهم واجمع النجمتين.
    hints:
      - تخيّل أن الجنود غير موجودين، وارسم حرف L كما تعلّمت.
    success: لا تخرج القلعة من سور كهذا إلا بالأسر، أما الحصان فقفز فوقه!

  - id: out-of-the-crowd
    kind: arbiter
    teaches: [knight-jumps]
    fen: 5rn1/5qb1/6r1/8/8/8/2B5/3R4 b - - 0 1
    move: g8f6
    reasons: [knight-shape, path-blocked, own-piece]
    text: حول الحصان الأسود قطع كثيرة من جيشه. هل تسمح بنقلته؟
    hints:
      - افحص شكل النقلة، ثم المربع الذي ينتهي عنده السهم.
    success: النقلة على شكل L، والمربع f6 خالٍ. لا يهمّ الحصانَ ما يقف في طريقه.

  - id: captures-where-it-lands
    kind: explain
    teaches: [knight-jumps, capture, own-piece]
    fen: 8/8/8/2B1r3/3q4/3N4/8/8 w - - 0 1
    arrows: [d3e5]
    text: "[[capture|يأسر]] الحصان قطعة الخصم التي يهبط على مربعها، لا التي يقفز فوقها. ولا يهبط على قطعة من جيشه، مثل هذا الفيل."
    moves: |
      1. Nxe5 { هبط الحصان على مربع القلعة فأسرها. أما الوزير الذي قفز فوقه فلم يصبه شيء. [%csl Gd4] }

  - id: three-prisoners
    kind: collect
    teaches: [knight-jumps, capture]
    fen: 8/3n4/8/4P3/2P5/4P3/8/8 b - - 0 1
    capture: all
    text: خذ الجنود الثلاثة بالحصان الأسود، بأقل عدد من النقلات.
    hints:
      - يأسر الحصان كما يتحرك. أي جندي يقف في آخر حرف L؟
    success: هبط الحصان ثلاث مرات، وأسر في كل مرة الجندي الذي هبط على مربعه.

  - id: who-leaves-the-board
    kind: choice
    teaches: [knight-jumps, capture]
    fen: 8/8/8/1pb5/1r6/1N6/8/8 w - - 0 1
    arrows: [b3c5]
    text: سيقفز الحصان إلى c5. ماذا يخرج من الرقعة؟
    options:
      - id: all-three
        text: القطع السوداء الثلاث
        why: لا تأسر النقلة الواحدة أكثر من قطعة واحدة.
      - id: the-rook
        text: القلعة وحدها
        why: يقفز الحصان فوق القلعة، والقفز فوق قطعة لا يأسرها.
      - id: the-bishop
        text: الفيل وحده
        correct: true
      - id: nothing
        text: لا شيء
        why: في c5 قطعة للخصم، والمربع لا يتسع لقطعتين.
    hints:
      - أين يهبط الحصان؟ ومن يقف هناك؟
    success: يأسر الحصان الفيل لأنه يهبط على مربعه، وتبقى القلعة والجندي في مكانيهما.

  - id: landing-on-a-friend
    kind: arbiter
    teaches: [knight-jumps, own-piece]
    fen: 8/6b1/8/8/8/2p5/2NB4/4R3 w - - 0 1
    move: c2e1
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الحصان أن يقفز إلى e1. ما قرارك أيها الحَكَم؟
    hints:
      - لا تنظر إلى الطريق وحده. هل المربع الذي سيهبط عليه الحصان خالٍ؟
    success: يقفز الحصان فوق قطع جيشه، لكنه لا يهبط عليها، وفي e1 قلعته.

  - id: near-is-not-enough
    kind: squares
    teaches: [knight-jumps, capture, own-piece]
    fen: 8/8/3r1B2/2p1qp2/4N1p1/8/5b2/8 w - - 0 1
    find: d6 c5 f2
    text: اختر كل قطعة يستطيع الحصان أن يأسرها بنقلة واحدة.
    hints:
      - ابحث عن مربعات الزهرة الثمانية. على أيها تقف قطعة للخصم؟
    success: يأسر الحصان القلعة أو الفيل الأسود أو الجندي الذي في c5. أما الوزير الذي بجانبه فلا يصل إليه!

  - id: straight-leap
    kind: arbiter
    teaches: [knight-jumps, knight]
    fen: 4r3/8/2n5/2B5/2Q5/8/8/8 b - - 0 1
    move: c6c4
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الحصان أن يقفز فوق الفيل ويأسر الوزير. هل نقلته قانونية؟
    hints:
      - "عُدَّ مع الحصان: «واحد، اثنان، وإلى الجانب». هل نسي شيئًا؟"
    success: القفز مسموح، لكن الحصان نسي المربع الجانبي. نقلته حرف L دائمًا، حتى حين يأسر.

  - id: queen-behind-a-wall
    kind: line
    teaches: [knight-jumps, no-jumping, capture]
    fen: 4r3/8/b7/8/3nP3/3P1P2/4Q3/8 b - - 0 1
    text: اختبأ الوزير الأبيض خلف جنوده. خذه بنقلة واحدة.
    moves: |
      1... Nxe2
    hints:
      - تتبّع طريق كل قطعة من قطعك إلى الوزير. أي قطعة لا يوقفها الجنود؟
    success: سدّ الجنود طريق القلعة وطريق الفيل، لكن الحصان قفز فوقهم وأسر الوزير.

  - id: knight-opens-the-gate
    kind: collect
    teaches: [knight-jumps, no-jumping, capture, rook, bishop]
    fen: 8/1p6/7p/8/2p5/8/1N1B4/1R6 w - - 0 1
    capture: all
    text: خذ الجنود الثلاثة بقطعك. هل تكفيك ثلاث نقلات؟
    hints:
      - الحصان يقفز، أما القلعة فلا تقفز فوقه. أيهما يتحرك قبل الآخر؟
    success: أسر الحصان الجندي الذي في c4 ففتح العمود للقلعة، ولم تضيّع أي نقلة.
