format: 1
id: kings-step
language: ar
title: خطوة الملك
summary: أهم قطعة في جيشك تسير خطوة واحدة في أي اتجاه.
steps:
  - id: one-step-any-way
    kind: explain
    teaches: [king]
    fen: 8/8/8/8/3K4/8/8/8 w - - 0 1
    arrows: [d4c5, d4d5, d4e5, d4c4, d4e4, d4c3, d4d3, d4e3]
    text: "تعرف [[king|الملك]]، فهو أهم قطعة في جيشك. يسير على مهل: **خطوة واحدة** إلى مربع يجاوره، على الصف أو العمود أو القطر، إلى الأمام أو إلى الخلف."

  - id: first-steps
    kind: collect
    teaches: [king]
    fen: 8/8/8/8/8/8/8/4K3 w - - 0 1
    stars: [e2, f3, g3]
    dots: true
    text: اجمع النجوم الثلاث بالملك، خطوة بعد خطوة.
    hints:
      - ابدأ بالنجمة التي تجاور الملك.
    success: "خطوة على العمود، ثم على القطر، ثم على الصف: كل الاتجاهات مفتوحة للملك."

  - id: king-on-the-edge
    kind: squares
    teaches: [king]
    fen: 8/8/8/7k/8/8/8/8 b - - 0 1
    find: moves-of h5
    text: الملك على حافة الرقعة. اختر كل مربع يصل إليه بنقلة واحدة.
    hints:
      - انظر حول الملك، ولا تنسَ المربعات التي تلمس زوايا مربعه.
    success: للملك على الحافة خمسة مربعات فقط، وله في وسط الرقعة ثمانية.

  - id: diagonal-shortcut
    kind: collect
    teaches: [king]
    fen: 6k1/8/8/8/8/8/8/8 b - - 0 1
    stars: [d5, f3]
    dots: true
    text: اجمع النجمتين بالملك الأسود، بأقل عدد من النقلات.
    hints:
      - الخطوة على القطر تنقلك إلى صف جديد وعمود جديد معًا.
    success: خمس نقلات فقط! الخطوات على القطر تختصر طريق الملك.

  - id: the-king-captures
    kind: explain
    teaches: [king]
    fen: 8/8/8/5n2/3PK3/8/8/8 w - - 0 1
    arrows: [e4f5]
    marks: [d4]
    text: "[[capture|يأسر]] الملك كما يسير: يأسر قطعة للخصم تجاوره. أما المربع الذي فيه قطعة من جيشه، مثل d4، فلا يدخله."
    moves: |
      1. Kxf5 { مشى الملك خطوة واحدة، فأسر الحصان ووقف مكانه. }

  - id: king-in-a-hurry
    kind: arbiter
    teaches: [king]
    fen: 8/5pk1/6p1/8/8/2K3P1/5P2/8 w - - 0 1
    move: c3c5
    reasons: [king-shape, path-blocked, own-piece]
    text: أنت الحَكَم. يريد الملك الأبيض أن يتقدم، فهل تسمح بنقلته؟
    hints:
      - عُدّ الخطوات من أول السهم إلى آخره.
    success: من c3 إلى c5 خطوتان، والملك يحتاج إلى نقلتين ليقطعهما.

  - id: king-among-friends
    kind: squares
    teaches: [king, own-piece]
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 4 4
    find: moves-of e1
    text: اختر كل مربع يستطيع الملك الأبيض أن ينتقل إليه الآن.
    hints:
      - حول الملك خمسة مربعات. أيها فارغ؟
    success: خرج الجندي من e2 والفيل من f1، فصار للملك مربعان.

  - id: king-takes-backward
    kind: arbiter
    teaches: [king, moving-backward]
    fen: 8/p2N4/4k3/8/8/8/P5K1/8 b - - 0 1
    move: e6d7
    reasons: [king-shape, path-blocked, own-piece]
    text: يريد الملك الأسود أن يأسر الحصان. ما حُكمك؟
    hints:
      - هل يجاور الحصانُ الملكَ؟ وهل يستطيع الملك أن يرجع إلى الخلف؟
    success: الحصان على بُعد خطوة، والملك يأسر إلى الخلف كما يأسر إلى الأمام.

  - id: king-takes-three-pawns
    kind: collect
    teaches: [king, capture]
    fen: 8/8/8/3P1P2/2P5/1k6/8/8 b - - 0 1
    capture: all
    text: خذ الجنود الثلاثة بالملك الأسود، بأقل عدد من النقلات.
    hints:
      - ابدأ بأقرب جندي، ثم اقترب من الذي يليه.
    success: يقترب الملك من القطعة حتى يجاورها، ثم يأسرها.

  - id: king-and-knight
    kind: collect
    teaches: [king, knight]
    fen: 8/8/8/8/8/8/8/2K3N1 w - - 0 1
    stars: [a3, e5, f7]
    text: اجمع النجوم بالملك والحصان، بأقل عدد من النقلات.
    hints:
      - الملك بطيء، فاترك النجوم البعيدة للحصان.
    success: "خطوتان للملك وثلاث قفزات للحصان: لكل قطعة ما يناسبها."
