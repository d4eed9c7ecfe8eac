format: 1
id: knight-test
role: test
language: ar
title: اختبار الحصان
summary: تسعة تمارين جديدة على الحصان، ثم مبارزة الأحصنة.
steps:
  - id: ready
    kind: explain
    teaches: [knight]
    text: "هل صرت فارسًا ماهرًا؟ أمامك تسعة تمارين على [[knight|الحصان]]، وبعدها لعبة. قبل كل نقلة، ارسم حرف L بعينيك، وانظر أين سيهبط حصانك."

  - id: gallop
    kind: collect
    teaches: [knight]
    fen: 8/8/8/8/8/N7/8/8 w - - 0 1
    stars: [c4, d6, f7, h6, g4]
    text: اجمع النجوم الخمس بأقل عدد من النقلات.
    hints:
      - من كل نجمة، ابحث عن نجمة أخرى في آخر حرف L.
    success: كل نجمة أوصلت حصانك إلى التي بعدها، فلم يضيّع نقلة واحدة.

  - id: knight-in-traffic
    kind: squares
    teaches: [knight, knight-jumps, own-piece, capture]
    fen: 3r4/1nq5/1Pb5/2R5/8/8/8/8 b - - 0 1
    find: moves-of b7
    text: اختر كل مربع يصل إليه الحصان الأسود بنقلة واحدة، ولو بالأسر.
    hints:
      - لا تهمّ القطع التي في الطريق. انظر إلى مربع الهبوط وحده.
    success: يهبط الحصان على a5 أو d6، أو يأسر على c5. أما d8 فمشغول بقلعته.

  - id: long-letter
    kind: arbiter
    teaches: [knight]
    fen: 8/8/8/3q4/8/8/2N5/5R2 w - - 0 1
    move: c2d5
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الحصان أن يأسر الوزير. ما حُكمك؟
    hints:
      - كم مربعًا يقطع الحصان على العمود قبل أن يغيّر اتجاهه؟
    success: "هذا الحرف أطول مما يجب: ثلاثة مربعات ثم واحد. نقلة الحصان مربعان ثم واحد."

  - id: two-steps-recipe
    kind: choice
    teaches: [knight-rook-then-bishop-step]
    text: يخطو الحصان مربعًا واحدًا مثل القلعة. كيف يُكمل نقلته؟
    options:
      - id: bishop-step-away
        text: مربعًا واحدًا مثل الفيل، مبتعدًا عن مكانه
        correct: true
      - id: any-bishop-step
        text: مربعًا واحدًا مثل الفيل، في أي اتجاه
        why: اثنتان من الخطوات المائلة الأربع تعيدانه إلى جانب مكانه، وهذا ليس حرف L.
      - id: two-bishop-steps
        text: مربعين مثل الفيل، مبتعدًا عن مكانه
        why: هذا أبعد مما يصل إليه الحصان. كل خطوة من خطوتيه مربع واحد.
    hints:
      - جرّب كل جواب في خيالك. أيها ينتهي دائمًا عند آخر حرف L؟
    success: بخطوة قلعة ثم خطوة فيل مبتعدة، يصل الحصان إلى آخر حرف L تمامًا.

  - id: backward-over-the-queen
    kind: arbiter
    teaches: [knight-jumps, capture, moving-backward]
    fen: 8/1b6/8/5R2/4Q3/4n3/8/8 b - - 0 1
    move: e3f5
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الحصان الأسود أن يأسر القلعة. هل تسمح له؟
    hints:
      - افحص شكل النقلة، ولون القطعة التي يهبط عليها.
    success: النقلة على شكل L، والقلعة للخصم. يقفز الحصان فوق أي قطعة، ويأسر إلى الخلف أيضًا.

  - id: after-four-moves
    kind: choice
    extra: true
    teaches: [knight-changes-colour]
    fen: 8/8/8/8/8/8/7N/8 w - - 0 1
    marks: [c4, e6, b6, g8]
    text: سيلعب الحصان أربع نقلات بالضبط. على أي هذه المربعات يمكن أن تنتهي رحلته؟
    options:
      - id: on-c-file
        text: المربع c4
        why: هذا مربع فاتح، والحصان يكون على فاتح بعد نقلة أو ثلاث، لا بعد أربع.
      - id: on-e-file
        text: المربع e6
        why: "هذا مربع فاتح. عُدَّ ألوان النقلات: فاتح، داكن، فاتح، داكن."
      - id: on-b-file
        text: المربع b6
        correct: true
      - id: on-g-file
        text: المربع g8
        why: هذا مربع فاتح، والنقلات الأربع تعيد الحصان إلى لون مربعه الأول.
    hints:
      - لا تبحث عن الطريق. فكّر في الألوان.
    success: بدأ الحصان من مربع داكن، فيكون بعد أربع نقلات على داكن، وb6 وحده داكن بينها.

  - id: which-knight
    kind: line
    teaches: [knight-jumps, capture, no-jumping]
    fen: 3r4/b7/3n4/2P5/3Q4/3P4/2n5/8 b - - 0 1
    text: قطعة واحدة من قطعك تستطيع أن تأسر الوزير الآن. ابحث عنها، وخذ الوزير بها.
    moves: |
      1... Nxd4
    hints:
      - من يحتاج إلى طريق مفتوح؟ ومن لا يحتاج إليه؟
    success: طريق القلعة مسدود، وطريق الفيل كذلك. أما الحصان الذي في c2 فقفز وأسر الوزير.

  - id: safe-crossing
    kind: collect
    teaches: [knight, queen]
    fen: 8/8/n7/8/8/3Q4/8/8 b - - 0 1
    stars: [g5]
    safe: true
    text: أوصِل حصانك إلى النجمة، ولا تهبط على مربع يستطيع الوزير أن يأسره عليه.
    hints:
      - تتبّع صف الوزير وعموده وقطريه، ثم ابحث عن محطات بينها.
    success: هبط حصانك بين خطوط الوزير، ووصل إلى النجمة سالمًا بثلاث نقلات.

  - id: four-pieces-five-stars
    kind: collect
    teaches: [knight, rook, bishop, queen, no-jumping]
    fen: 8/8/8/8/8/8/3N4/2BR3Q w - - 0 1
    stars: [d8, h6, c4, b6, b7]
    text: اجمع النجوم الخمس بقطعك الأربع، بأقل عدد من النقلات.
    hints:
      - إحدى قطعك تسدّ طريق قطعتين. ابحث لها عن نجمة.
    success: قفز الحصان إلى c4 فانفتح عمود القلعة وقطر الفيل، وجمعتَ نجمة في كل نقلة.

  - id: knights-game
    kind: explain
    teaches: [knight, capture]
    game: knights
    text: |
      حان وقت **مبارزة الأحصنة**! لكل لاعب أربعة أحصنة. يبدأ الأبيض، ثم تتناوبان: نقلة لك ونقلة لخصمك. **يفوز من يسبق إلى أسر حصانين.**

      انتبه، فخصمك يتحرك هذه المرة! قبل أن تقفز، اسأل نفسك: هل يستطيع أن يأسر حصاني هناك؟

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "العب الآن مباراة كاملة! مهمتك: اقفز بحصانيك نحو وسط الرقعة."
