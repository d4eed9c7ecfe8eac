format: 1
id: pawn-steps
language: ar
title: خطوة الجندي
summary: مربع واحد إلى الأمام، أو مربعان في البداية، ولا رجوع.
steps:
  - id: one-square-ahead
    kind: explain
    teaches: [pawn-step, pawn-never-back]
    fen: 8/8/5p2/8/8/2P5/8/8 w - - 0 1
    arrows: [c3c4, f6f5]
    text: هل تذكر [[pawn|الجندي]]؟ إنه صغير وشجاع! يتقدم على عموده مربعًا واحدًا في كل نقلة. لا يسير جانبًا، ولا يتراجع أبدًا.
    moves: |
      1. c4 { يتقدم الجندي الأبيض نحو الصف 8. }
      1... f5 { ويتقدم الأسود نحو الصف 1. كل جندي يسير نحو جهة خصمه. }

  - id: first-march
    kind: collect
    teaches: [pawn-step]
    fen: 8/8/8/8/8/3P4/8/8 w - - 0 1
    stars: [d6]
    dots: true
    text: أوصِل الجندي إلى النجمة.
    hints:
      - الجندي لا ينطلق بعيدًا مثل القلعة. قدّمه مربعًا، ثم قدّمه من جديد.
    success: ثلاثة مربعات بثلاث نقلات. الجندي بطيء، لكنه يصل!

  - id: black-marches
    kind: collect
    teaches: [pawn-step]
    fen: 8/8/1p6/5p2/8/8/8/8 b - - 0 1
    stars: [b4, f2]
    dots: true
    text: أنت الآن الأسود، وقد دارت الرقعة. اجمع النجمتين بجنديَّيك.
    hints:
      - لكل جندي عموده. ابحث عن النجمة التي على عمود كل منهما.
    success: سار كل جندي على عموده نحو الصف 1، مربعًا بعد مربع.

  - id: empty-road
    kind: arbiter
    teaches: [pawn-step]
    fen: 8/1p4p1/8/8/8/4P3/1P6/8 w - - 0 1
    move: e3e7
    reasons: [pawn-backward, pawn-shape, path-blocked]
    text: "يقول الأبيض: «المربعات أمام جنديّي كلها خالية». هل تسمح بنقلته؟"
    hints:
      - عُدّ المربعات التي يريد الجندي أن يقطعها.
    success: خطوة الجندي هنا مربع واحد، ولو كان العمود كله خاليًا.

  - id: second-thoughts
    kind: arbiter
    teaches: [pawn-never-back]
    fen: 8/5p2/8/8/2p5/8/5PP1/2R5 b - - 0 1
    move: c4c5
    reasons: [pawn-backward, path-blocked, own-piece]
    text: رأى الأسود القلعة، فأراد أن ينقل جنديّه إلى c5. ما حُكمك؟
    hints:
      - نحو أي صف يسير جنود الأسود؟ قارن ذلك باتجاه السهم.
    success: المربع c5 خلف الجندي الأسود. فكّر قبل أن تقدّم جنديًّا، فهو لا يرجع!

  - id: two-from-home
    kind: explain
    teaches: [pawn-double-step]
    fen: 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1
    arrows: [e2e4]
    text: لكل جندي هدية في أول نقلة له! من مربع بدايته فقط، يستطيع أن يتقدم مربعًا أو مربعين، إن كان طريقه خاليًا.
    moves: |
      1. e4 { يبدأ جنود الأبيض من الصف 2. تقدم هذا الجندي مربعين، ولم يقفز فوق أحد. }
      1... c6 { ويبدأ جنود الأسود من الصف 7. اكتفى هذا بمربع، ولن يتقدم مربعين بعد الآن. }

  - id: long-or-short
    kind: collect
    teaches: [pawn-double-step, pawn-step, pawn-never-back]
    fen: 8/1p4p1/8/8/8/8/1P4P1/8 w - - 0 1
    stars: [b5, g3, g4]
    dots: true
    text: اجمع النجوم الثلاث بأقل عدد من النقلات. لن تأخذ النجمة إلا إذا وقفتَ عليها.
    hints:
      - "اسأل قبل خطوة المربعين: هل سأترك نجمة ورائي؟"
    success: بدأ جندي العمود b بخطوة المربعين، وسار زميله ببطء كي لا تفوته النجمة التي في g3.

  - id: who-may-go-two
    kind: squares
    teaches: [pawn-double-step, no-jumping]
    fen: 8/p2p2pp/2p3n1/4p2b/8/8/8/8 b - - 0 1
    find: a7 d7
    text: اختر كل جندي يستطيع الآن أن يتقدم مربعين بنقلة واحدة.
    hints:
      - "اسأل عن كل جندي سؤالين: أهو على مربع بدايته؟ وهل المربعان أمامه خاليان؟"
    success: الجنديان في a7 وd7 لم يتحركا، وطريقهما خالٍ. أما اللذان في g7 وh7 فيمنعهما الحصان والفيل.

  - id: another-pawns-turn
    kind: arbiter
    teaches: [pawn-double-step]
    fen: 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1
    after: 1. d4 d5 2. h3
    move: f7f5
    reasons: [pawn-backward, pawn-double-step, path-blocked]
    text: قدّم الأسود جنديًّا مربعين، ويريد أن يفعل ذلك بجندي آخر. ما قرارك؟
    hints:
      - انظر إلى الجندي الذي يبدأ منه السهم. هل تحرك من قبل؟
    success: خطوة المربعين حق لكل جندي على مربع بدايته، ولو سبقه إليها زملاؤه.

  - id: saved-for-later
    kind: arbiter
    teaches: [pawn-double-step]
    fen: 8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1
    after: 1. c3 e5
    move: c3c5
    reasons: [pawn-backward, pawn-double-step, path-blocked]
    text: "يقول الأبيض: «لم يتقدم هذا الجندي مربعين من قبل». هل تقبل نقلته؟"
    hints:
      - من أي صف يبدأ جنود الأبيض؟ وأين يقف هذا الجندي؟
    success: غادر الجندي مربع بدايته، فضاعت خطوة المربعين. إنها لا تُحفظ لوقت آخر.

  - id: make-way
    kind: collect
    teaches: [pawn-double-step, no-jumping, knight, bishop]
    fen: 5b2/4pp2/5n2/8/8/8/8/8 b - - 0 1
    stars: [b4, e5, f5, g4]
    text: اجمع النجوم الأربع بالجنديين والحصان والفيل. هل تكفيك أربع نقلات؟
    hints:
      - من يسدّ طريق من؟ ابدأ بمن يجمع نجمة ويفتح الطريق لغيره.
    success: ابتعد الحصان عن طريق الجندي الذي خلفه، وفتح الجندي الآخر القطر للفيل.
