format: 1
id: why-light-or-heavy
language: ar
title: لماذا خفيفة وثقيلة؟
summary: جرّب بنفسك، واكتشف ما تقدر عليه القلعة ولا يقدر عليه الفيل والحصان.
steps:
  - id: let-us-experiment
    kind: explain
    teaches: [why-light-or-heavy]
    fen: 8/8/8/8/8/8/8/RNBQ4 w - - 0 1
    marks: [b1, c1]
    text: |
      لماذا نعدّ الفيل والحصان من [[minor-piece|القطع الخفيفة]]؟ ستكتشف السبب بالتجربة! أرسل كل قطعة إلى النجوم، وراقب ألوان المربعات وعدد النقلات. وإن تأكدت أنها لن تصل، فاضغط «مستحيل».

  - id: bishop-far-star
    kind: collect
    teaches: [why-light-or-heavy]
    fen: 8/8/8/8/8/8/4B3/8 w - - 0 1
    stars: [c8]
    text: أوصِل الفيل إلى النجمة بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليها طريق.
    hints: [ابحث عن مربع يلتقي فيه قطر الفيل بقطر النجمة.]
    success: النجمة بعيدة، لكنها على مربع فاتح مثل مربع الفيل، فوصل إليها بنقلتين.

  - id: bishop-near-star
    kind: collect
    teaches: [why-light-or-heavy, bishop-one-colour]
    fen: 8/8/3b4/8/8/8/8/8 b - - 0 1
    stars: [d5]
    impossible: true
    text: أوصِل الفيل إلى النجمة بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليها طريق.
    hints: [حرّك الفيل بضع نقلات، وراقب لون كل مربع يقف عليه.]
    success: النجمة بجانبه ولن يصل إليها أبدًا! مربعها فاتح، وهذا الفيل لا يغادر المربعات الداكنة.

  - id: rook-on-both-colours
    kind: collect
    teaches: [heavy-on-both-colours]
    fen: 8/8/3r4/8/8/8/8/8 b - - 0 1
    stars: [d5, g5]
    text: أوصِل القلعة إلى النجمتين بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليهما طريق.
    hints: [ابدأ بالنجمة التي على عمود القلعة، ثم انظر إلى الصف.]
    success: وقفت القلعة على مربع فاتح ثم على مربع داكن، ففعلت ما لم يقدر عليه الفيل.

  - id: half-the-board
    kind: explain
    teaches: [why-light-or-heavy, heavy-on-both-colours]
    fen: 8/8/8/8/8/8/8/2B4R w - - 0 1
    arrows: [c1g5, h1h7]
    marks: [h2, h3, h4, h5, h6, h7]
    text: |
      هذا هو السر الأول: الفيل يعيش على لون واحد، فلا يزور إلا 32 مربعًا من 64، ولذلك نسمّيه قطعة خفيفة. أما [[major-piece|القطعة الثقيلة]] فتعمل على اللونين، وتستطيع أن تزور الرقعة كلها.

  - id: pawns-out-of-reach
    kind: squares
    teaches: [why-light-or-heavy, bishop-one-colour]
    fen: 6k1/5pp1/p3p2p/1p6/8/4B1P1/5P1P/6K1 w - - 0 1
    find: [a6, b5, e6, f7]
    text: لو بقي الجنود السود في أماكنهم، فمن منهم لن يستطيع الفيل أسره أبدًا؟ اخترهم جميعًا.
    hints: [لا تنظر إلى المسافة. قارن لون مربع كل جندي بلون مربع الفيل.]
    success: هؤلاء الأربعة على مربعات فاتحة، والفيل لا يهاجم إلا المربعات الداكنة.

  - id: knight-crosses
    kind: collect
    teaches: [why-light-or-heavy]
    fen: 1n6/8/8/8/8/8/8/8 b - - 0 1
    stars: [b1]
    text: أوصِل الحصان إلى النجمة بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليها طريق.
    hints: [يتقدم الحصان في كل قفزة صفًّا أو صفين. اقترب من النجمة، وعُدّ قفزاتك.]
    success: يقف الحصان على اللونين، لكنه احتاج إلى 5 نقلات ليصل. تذكّر هذا العدد!

  - id: rook-crosses
    kind: collect
    teaches: [why-light-or-heavy, heavy-pieces]
    fen: 1r6/8/8/8/8/8/8/8 b - - 0 1
    stars: [b1]
    text: أوصِل القلعة إلى النجمة بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليها طريق.
    hints: [هذه رحلة الحصان نفسها. هل في طريق القلعة ما يوقفها؟]
    success: نقلة واحدة فقط! والرحلة نفسها تحتاج من الحصان إلى 5 نقلات.

  - id: short-jumps
    kind: explain
    teaches: [why-light-or-heavy, heavy-on-both-colours]
    fen: 8/8/8/8/8/8/8/3Q2N1 w - - 0 1
    arrows: [d1d8, g1f3, f3g5, g5f7, f7h8]
    text: |
      وهذا هو السر الثاني: قفزات الحصان قصيرة، فيحتاج إلى عدة نقلات ليعبر الرقعة، ولذلك نسمّيه قطعة خفيفة. أما القلعة والوزير فيعبرانها بنقلة واحدة إذا خلا الطريق، ويعملان على اللونين.

  - id: queen-far-and-wide
    kind: collect
    teaches: [heavy-on-both-colours]
    fen: 8/8/8/8/8/8/7Q/8 w - - 0 1
    stars: [d8, h4, a4, e8]
    text: أوصِل الوزير إلى النجوم كلها بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليها طريق.
    hints: [خطّط قبل أن تبدأ. ابحث عن ترتيب تجمع فيه نجمة بكل نقلة.]
    success: أربع نجوم على اللونين في أربع نقلات! الوزير ثقيل، يذهب بعيدًا ويقف على اللونين.

  - id: what-makes-it-heavy
    kind: choice
    teaches: [why-light-or-heavy, heavy-on-both-colours]
    text: ماذا اكتشفت عن القطعة الثقيلة؟ اختر الجوابين الصحيحين.
    options:
      - id: jumps
        text: تقفز فوق القطع
        why: الحصان هو الذي يقفز، وهو قطعة خفيفة.
      - id: both-colours
        text: تعمل على المربعات الفاتحة والداكنة
        correct: true
      - id: slow
        text: تسير ببطء لأنها ثقيلة
        why: بل هي سريعة! تذكّر كيف سبقت القلعة الحصان.
      - id: crosses-at-once
        text: تعبر الرقعة بنقلة واحدة إذا خلا طريقها
        correct: true
    hints: [تذكّر ما لم يقدر عليه الفيل، ثم ما لم يقدر عليه الحصان.]
    success: تجمع القطعة الثقيلة الميزتين. أما الفيل فينقصه لون، والحصان تنقصه السرعة.

  - id: promote-for-the-journey
    kind: collect
    teaches: [heavy-on-both-colours, promotion]
    fen: 8/2P5/8/8/8/8/8/8 w - - 0 1
    stars: [c1, h1]
    text: حوّل الجندي إلى قطعة تختارها، ثم اجمع النجمتين بأقل عدد من النقلات، أو اضغط «مستحيل» إن لم يكن إليهما طريق.
    hints: [النجمتان بعيدتان، وكل واحدة على لون. أي مجموعة من القطع تصلح لهذه الرحلة؟]
    success: اخترتَ قطعة ثقيلة، فعبرَت الرقعة بنقلة واحدة ووقفَت على اللونين.
