format: 1
id: knight-move
language: ar
title: نقلة الحصان
summary: تعلّم طريقتين سهلتين لتعرف إلى أين يصل حصانك.
steps:
  - id: meet-the-knight
    kind: explain
    teaches: [knight]
    fen: 8/8/8/8/3N4/8/8/8 w - - 0 1
    arrows: [d4d6, d6e6]
    marks: [e6]
    text: "هل تذكر [[knight|حصانك]]؟ نقلته لا تشبه نقلة أي قطعة أخرى! يقطع مربعين على العمود أو الصف، ثم مربعًا واحدًا إلى الجانب، فيرسم حرف L. عُدَّ معه: «واحد، اثنان، وإلى الجانب». هذا كله نقلة واحدة."

  - id: first-leap
    kind: collect
    teaches: [knight]
    fen: 8/8/8/8/8/8/4N3/8 w - - 0 1
    stars: [d4]
    dots: true
    text: اضغط على الحصان، ثم على النجمة ليصل إليها بنقلة واحدة.
    hints:
      - "عُدَّ بإصبعك: مربعان إلى الأمام، ثم مربع إلى الجانب."
    success: "مربعان على العمود، ثم مربع إلى الجانب: هذا أول حرف L يرسمه حصانك!"

  - id: eight-ways
    kind: explain
    teaches: [knight]
    fen: 8/8/8/8/4N3/8/8/8 w - - 0 1
    marks: [d6, f6, g5, g3, f2, d2, c3, c5]
    text: "يمكنك أن تدير حرف L وأن تقلبه كما تشاء: إلى الأمام أو الخلف أو اليمين أو اليسار. لذلك يصل هذا الحصان إلى ثمانية مربعات، تحيط به مثل أوراق الزهرة."

  - id: forward-sideways-back
    kind: collect
    teaches: [knight, moving-backward]
    fen: 6n1/8/8/8/8/8/8/8 b - - 0 1
    stars: [f6, d5, c7]
    dots: true
    text: اجمع النجوم الثلاث بالحصان الأسود. حاول أن تجمع نجمة في كل نقلة.
    hints:
      - بعد كل نقلة، اضغط على الحصان وابحث عن دائرة صغيرة على نجمة.
    success: تقدّم الحصان، ثم اتجه إلى الجانب، ثم رجع، ورسم حرف L في كل مرة.

  - id: whole-flower
    kind: squares
    teaches: [knight]
    fen: 8/8/8/2N5/8/8/8/8 w - - 0 1
    find: moves-of c5
    text: اختر كل مربع يصل إليه الحصان بنقلة واحدة، ثم اضغط «تحقّق».
    hints:
      - عُدَّ مربعين في كل اتجاه من الاتجاهات الأربعة، ثم جرّب الجانبين.
    success: اكتملت الزهرة بمربعاتها الثمانية، وليس فيها مربع على صف الحصان أو عموده أو قطريه.

  - id: rook-step-bishop-step
    kind: explain
    teaches: [knight-rook-then-bishop-step]
    fen: 8/8/8/8/8/3N4/8/8 w - - 0 1
    arrows: [d3d4, d4c5, d4e5]
    marks: [c5, e5]
    text: "إليك طريقة ثانية تجد بها المربعات نفسها: تخيّل أن الحصان يخطو مربعًا واحدًا مثل [[rook|القلعة]]، ثم مربعًا واحدًا مثل [[bishop|الفيل]]، مبتعدًا عن مكانه الأول. الخطوتان معًا نقلة واحدة."

  - id: finish-the-move
    kind: squares
    teaches: [knight-rook-then-bishop-step]
    fen: 8/8/8/5N2/8/8/8/8 w - - 0 1
    arrows: [f5e5]
    find: d6 d4
    text: السهم هو خطوة القلعة. أكمِلها بخطوة الفيل، واختر المربعين اللذين قد تنتهي عندهما نقلة الحصان.
    hints:
      - تبدأ من رأس السهم أربع خطوات مائلة. أي خطوتين تُبعدان الحصان عن مكانه؟
    success: الخطوة المائلة من e5 إلى d6 أو d4 تُبعد الحصان عن مكانه، فيكتمل حرف L.

  - id: bishop-step-turns-back
    kind: arbiter
    teaches: [knight-rook-then-bishop-step, knight]
    fen: 8/1b6/8/8/8/4N3/8/2R5 w - - 0 1
    move: e3f3
    reasons: [knight-shape, path-blocked, own-piece]
    text: "يقول الأبيض: «خطوة قلعة إلى e4، ثم خطوة فيل إلى f3». هل تقبل نقلة حصانه؟"
    hints:
      - تخيّل الخطوتين. هل تبتعد الثانية بالحصان، أم تعود به إلى جانب مكانه؟
    success: يجب أن تبتعد خطوة الفيل بالحصان، إلى d5 أو f5. أما f3 فهو بجانب مكانه.

  - id: letter-lying-down
    kind: arbiter
    teaches: [knight, moving-backward]
    fen: 3r4/8/8/8/5n2/8/1B6/8 b - - 0 1
    move: f4h5
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الأسود أن ينقل حصانه إلى h5. ما حُكمك؟
    hints:
      - عُدَّ المربعات على الصف، ثم على العمود. هل ترسم حرف L؟
    success: مربعان على الصف، ثم مربع إلى الخلف. حرف L صحيح وإن كان نائمًا على جنبه!

  - id: knight-in-the-corner
    kind: squares
    teaches: [knight, knight-rook-then-bishop-step]
    fen: 8/8/8/8/8/8/8/7N w - - 0 1
    find: moves-of h1
    text: وقف الحصان في الزاوية. اختر كل مربع يصل إليه بنقلة واحدة.
    hints:
      - جرّب خطوة قلعة ثم خطوة فيل مبتعدة، ولا تخرج من الرقعة.
    success: له في الزاوية مربعان فقط، وفي [[centre|وسط الرقعة]] ثمانية. لهذا يحب الحصان وسط الرقعة!

  - id: round-the-field
    kind: collect
    teaches: [knight]
    fen: 1n6/8/8/8/8/8/8/8 b - - 0 1
    stars: [c6, b4, d3, f4, g6]
    text: الآن بلا دوائر تساعدك! اجمع النجوم الخمس بالحصان الأسود، وحاول أن تكتفي بخمس نقلات.
    hints:
      - "قبل كل نقلة عُدَّ: «واحد، اثنان، وإلى الجانب»، حتى يقع إصبعك على نجمة."
    success: خمس نجوم بخمس نقلات. صرت ترى حرف L وحدك، دون دوائر!

  - id: a-star-for-each
    kind: collect
    teaches: [knight, rook, bishop]
    fen: 8/8/8/8/8/8/8/R1B3N1 w - - 0 1
    stars: [a6, g5, e2]
    text: معك قلعة وفيل وحصان. اجمع النجوم الثلاث، وحاول أن تكتفي بثلاث نقلات.
    hints:
      - ابحث عن نجمة على خط القلعة، وأخرى على قطر الفيل، وثالثة في آخر حرف L.
    success: "لكل قطعة طريقها: العمود للقلعة، والقطر للفيل، وحرف L للحصان."
