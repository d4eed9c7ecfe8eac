format: 1
id: queen
language: ar
title: الوزير
summary: العب بالوزير، أقوى القطع، فهو يسير مثل القلعة ومثل الفيل.
steps:
  - id: meet-the-queen
    kind: explain
    teaches: [queen, moving-backward]
    fen: 8/8/8/3Q4/8/8/8/8 w - - 0 1
    arrows: [d5d8, d5g8, d5h5, d5h1, d5d1, d5a2, d5a5, d5a8]
    text: عاد [[queen|الوزير]]، أقوى قطعة في جيشك! يسير على الصف والعمود مثل القلعة، وعلى القطر مثل الفيل. له ثمانية اتجاهات، فيتقدم ويرجع مسافة قصيرة أو طويلة.

  - id: straight-then-slanted
    kind: collect
    teaches: [queen]
    fen: 8/8/8/8/8/8/8/3Q4 w - - 0 1
    stars: [d5, g8]
    dots: true
    text: اجمع النجمتين بالوزير.
    hints:
      - اضغط على الوزير، وانظر أي نجمة تقع على أحد خطوطه.
    success: سار الوزير على العمود مثل القلعة، ثم على القطر مثل الفيل.

  - id: three-kinds-of-line
    kind: collect
    teaches: [queen, moving-backward]
    fen: 3q4/8/8/8/8/8/8/8 b - - 0 1
    stars: [h4, b4, b7]
    dots: true
    text: اجمع النجوم الثلاث بالوزير الأسود.
    hints:
      - ابدأ بالنظر إلى القطرين، ثم ابحث من جديد بعد كل نقلة.
    success: "قطر، ثم صف، ثم عمود: الخطوط الثلاثة كلها طرق للوزير."

  - id: queen-reach
    kind: squares
    teaches: [queen]
    fen: 8/8/8/8/4Q3/8/8/8 w - - 0 1
    marks: [e8, b7, h4, c2, f6, c5, g1]
    find: e8 b7 h4 c2
    text: انظر إلى المربعات التي عليها علامة. اختر منها كل مربع يصل إليه الوزير بنقلة واحدة.
    hints:
      - "اسأل عند كل علامة: هل هي على صف الوزير، أو على عموده، أو على أحد قطريه؟"
    success: المربع e8 على عموده، وh4 على صفه، وb7 وc2 على قطريه.

  - id: one-line-per-move
    kind: explain
    teaches: [queen]
    fen: 8/8/8/8/8/8/2Q5/8 w - - 0 1
    marks: [f6]
    text: يختار الوزير خطًّا واحدًا في كل نقلة، ولا ينعطف في وسطها. لذلك يحتاج إلى نقلتين ليصل إلى f6.
    moves: |
      1. Qf5 { سار على القطر ثم وقف. ما زال على [[light-square|مربع فاتح]]. [%cal Gc2f5] }
      2. Qf6 { خطوة على العمود، فصار على مربع داكن. الوزير يقف على اللونين! [%cal Gf5f6] }

  - id: off-every-line
    kind: choice
    teaches: [queen]
    fen: 8/8/8/8/8/5Q2/8/8 w - - 0 1
    marks: [f8, b7, d4, a3]
    text: أي هذه المربعات لا يصل إليه الوزير بنقلة واحدة؟
    options:
      - id: up-the-file
        text: f8
        why: المربع f8 على عمود الوزير، فتكفيه نقلة واحدة.
      - id: up-the-diagonal
        text: b7
        why: المربع b7 على قطر الوزير، فيصل إليه كما يصل الفيل.
      - id: off-the-lines
        text: d4
        correct: true
      - id: along-the-rank
        text: a3
        why: المربع a3 على صف الوزير، فيصل إليه كما تصل القلعة.
    hints:
      - مرّر إصبعك من الوزير إلى كل علامة. هل سرت على صف أو عمود أو قطر؟
    success: المربع d4 قريب من الوزير، لكنه ليس على صفه ولا على عموده ولا على قطريه.

  - id: hidden-star
    kind: collect
    teaches: [queen]
    fen: 8/8/8/8/8/8/1Q6/8 w - - 0 1
    stars: [e7]
    text: النجمة مختبئة بين خطوط الوزير. أوصِله إليها، وحاول أن تكتفي بنقلتين.
    hints:
      - تخيّل خطوطًا تخرج من النجمة. أين يلتقي أحدها بخط من خطوط الوزير؟
    success: وقفتَ على أحد خطوط النجمة، ثم وصلت إليها. وللوزير طرق أخرى بنقلتين أيضًا!

  - id: five-in-five
    kind: collect
    teaches: [queen, moving-backward]
    fen: 8/8/8/q7/8/8/8/8 b - - 0 1
    stars: [e1, e6, h3, b3, g8]
    text: اجمع النجوم الخمس بالوزير الأسود. هل تكفيك خمس نقلات؟
    hints:
      - "خطّط قبل أن تتحرك: اختر كل مرة نجمة ترى منها نجمة أخرى."
    success: نجمة في كل نقلة! من يعرف خطوط الوزير لا يضيّع وقته.

  - id: who-went-there
    kind: choice
    teaches: [queen, bishop, rook]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    arrows: [b1g6]
    text: سارت قطعة من b1 إلى g6 بنقلة واحدة. اختر كل قطعة تستطيع ذلك.
    options:
      - id: bishop
        text: الفيل
        correct: true
      - id: rook
        text: القلعة
        why: هذا الخط مائل، والقلعة تسير على الصفوف والأعمدة فقط.
      - id: queen
        text: الوزير
        correct: true
    hints:
      - هل السهم على صف، أم على عمود، أم على قطر؟ للسؤال أكثر من جواب.
    success: السهم على قطر، والقطر طريق للفيل وللوزير.

  - id: who-am-i
    kind: sort
    teaches: [rook, bishop, queen, bishop-one-colour]
    text: من أنا؟ ضع كل بطاقة عند قطعتها.
    groups:
      rook: [ranks-and-files, never-slants]
      bishop: [diagonals-only, one-colour]
      queen: [eight-ways, strongest]
    labels:
      ranks-and-files: لي صف وعمود فقط
      never-slants: لا أسير على القطر
      diagonals-only: طريقي مائل دائمًا
      one-colour: لمربعاتي لون واحد
      eight-ways: لي ثمانية اتجاهات
      strongest: أنا أقوى القطع
    hints:
      - "تذكّر الأسهم: أي قطعة خطوطها مائلة فقط؟ وأي قطعة لها أكثر الخطوط؟"
    success: للقلعة الصفوف والأعمدة، وللفيل أقطار من لون واحد، وللوزير الخطوط كلها.

  - id: a-star-each
    kind: collect
    teaches: [queen, rook, bishop]
    fen: 8/8/8/8/8/8/R5B1/4Q3 w - - 0 1
    stars: [a7, c6, h4]
    text: معك القطع الثلاث! اجمع النجوم بأقل عدد من النقلات.
    hints:
      - "لا تترك العمل كله للوزير. اسأل عند كل نجمة: من يصل إليها بنقلة واحدة؟"
    success: "لكل قطعة نجمة: القلعة على عمودها، والفيل والوزير كلٌّ على قطره."
