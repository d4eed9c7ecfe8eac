format: 1
id: rook-bishop-queen-test
role: test
language: ar
title: اختبار القطع الثلاث
summary: عشرة تمارين جديدة على القلعة والفيل والوزير.
steps:
  - id: ready
    kind: explain
    teaches: [rook, bishop, queen]
    text: "حان وقت الاختبار! أمامك عشرة تمارين على [[rook|القلعة]] [[bishop|والفيل]] [[queen|والوزير]]. لا تستعجل: تتبّع الطريق بعينيك، ثم حرّك قطعتك."

  - id: rook-spiral
    kind: collect
    teaches: [rook, moving-backward]
    fen: 8/8/8/8/8/8/7R/8 w - - 0 1
    stars: [b2, b7, f7, f4, d4]
    text: اجمع النجوم الخمس بالقلعة، أو اضغط «مستحيل» إن وجدت نجمة لا يمكن الوصول إليها.
    hints:
      - ابحث بعد كل نقلة عن نجمة على الصف أو على العمود.
    success: دارت القلعة على الصفوف والأعمدة، وجمعت نجمة في كل نقلة.

  - id: bishop-in-traffic
    kind: squares
    teaches: [bishop, own-piece, capture, no-jumping]
    fen: 3r4/6q1/5b2/8/3P4/8/1P6/8 b - - 0 1
    find: moves-of f6
    text: اختر كل مربع يصل إليه الفيل الأسود بنقلة واحدة، ولو بالأسر.
    hints:
      - توقّف قبل أي قطعة من جيشك. أما قطعة الخصم فيمكنك أن تقف مكانها، لكن لا تقفز فوقها.
    success: يصل الفيل إلى أربعة مربعات خالية، ويأسر على d4. ولا يقف مكان قلعته أو وزيره.

  - id: rook-on-a-slant
    kind: arbiter
    teaches: [rook]
    fen: 4q3/8/5b2/8/8/2R5/6B1/8 w - - 0 1
    move: c3f6
    reasons: [rook-shape, path-blocked, own-piece]
    text: تريد القلعة أن تأسر الفيل الأسود. ما حُكمك؟
    hints:
      - ما نوع الخط الذي يرسمه السهم؟ ومن يسير عليه؟
    success: السهم على قطر، والقلعة لا تسير ولا تأسر إلا على صفها أو عمودها.

  - id: three-tempting-stars
    kind: collect
    teaches: [bishop-one-colour]
    fen: 8/8/8/8/8/8/6B1/8 w - - 0 1
    stars: [c6, a4, e7]
    impossible: true
    text: اجمع النجوم الثلاث بالفيل، أو اضغط «مستحيل» إن وجدت نجمة لا يمكن الوصول إليها.
    hints:
      - قبل أن تتحرك، انظر إلى لون المربع تحت كل نجمة.
    success: النجمة التي في e7 على مربع داكن، وهذا الفيل يبقى على المربعات الفاتحة.

  - id: the-only-capture
    kind: line
    teaches: [capture, moving-backward, no-jumping]
    fen: 7r/8/1q1b2R1/8/8/8/2b1P3/8 b - - 0 1
    text: قطعة واحدة من قطعك تستطيع أن تأسر الآن. ابحث عنها، وخذ بها قطعة الخصم.
    moves: |
      1... Bxg6
    hints:
      - افحص قطعك واحدة واحدة، وتتبّع خطوطها إلى الأمام وإلى الخلف.
    success: رجع الفيل على قطره فأسر القلعة. أما الوزير فطريقه إليها مسدود.

  - id: long-way-back
    kind: arbiter
    teaches: [queen, moving-backward, capture]
    fen: 8/6Q1/8/3R4/4b3/8/8/r7 w - - 0 1
    move: g7a1
    reasons: [queen-shape, path-blocked, own-piece]
    text: يريد الوزير أن يأسر القلعة البعيدة. هل تسمح له؟
    hints:
      - مرّر إصبعك على السهم. هل تلقى قطعة قبل آخره؟
    success: القطر خالٍ حتى القلعة، والوزير يأسر إلى الخلف مهما طالت المسافة.

  - id: what-can-the-rook-take
    kind: choice
    teaches: [own-piece, capture, no-jumping]
    fen: 8/8/8/1B2r3/8/4b1P1/8/4Q3 b - - 0 1
    text: أي قطعة تستطيع القلعة السوداء أن تأسرها الآن؟
    options:
      - id: own-bishop
        text: الفيل الذي في e3
        why: هذا الفيل أول قطعة في طريق القلعة، لكنه من جيشها، فلا تأسره القلعة.
      - id: hidden-queen
        text: الوزير الذي في e1
        why: الفيل الأسود يسدّ العمود، والقلعة لا تقفز.
      - id: slanted-pawn
        text: الجندي الذي في g3
        why: الخط بين القلعة والجندي مائل، والقلعة لا تسير على الأقطار.
      - id: enemy-bishop
        text: الفيل الذي في b5
        correct: true
    hints:
      - ابحث عن أول قطعة في كل اتجاه، وانظر إلى لونها.
    success: الفيل الأبيض للخصم، وهو على صف القلعة، ولا قطعة بينهما.

  - id: allowed-or-not
    kind: sort
    teaches: [moving-backward, no-jumping, own-piece, bishop-one-colour, queen, capture]
    text: مسموح أم ممنوع؟ ضع كل بطاقة في مكانها.
    groups:
      allowed: [bishop-back, queen-one-step, rook-takes-enemy]
      forbidden: [queen-jumps, rook-takes-friend, bishop-changes-colour]
    labels:
      allowed: مسموح
      forbidden: ممنوع
      bishop-back: فيل يأسر إلى الخلف
      queen-one-step: وزير يسير مربعًا واحدًا
      rook-takes-enemy: قلعة تأسر وزير الخصم
      queen-jumps: وزير يقفز فوق قلعة
      rook-takes-friend: قلعة تأسر فيلًا من جيشها
      bishop-changes-colour: فيل يغيّر لون مربعه
    hints:
      - "تخيّل كل نقلة على الرقعة، واسأل: هل يقبلها الحَكَم؟"
    success: يمكنك أن ترجع وأن تأسر قطع خصمك. لكن لا تقفز، ولا تأسر قطعك. والفيل يبقى على لون مربعه.

  - id: bishop-zigzag
    kind: collect
    teaches: [bishop, bishop-one-colour]
    fen: 3b4/8/8/8/8/8/8/8 b - - 0 1
    stars: [a5, d2, h2]
    text: اجمع النجوم الثلاث بالفيل الأسود، أو اضغط «مستحيل» إن وجدت نجمة لا يمكن الوصول إليها.
    hints:
      - افحص الألوان أولًا. وتذكّر أن الفيل قد يقف على مربع بلا نجمة.
    success: النجوم كلها على مربعات داكنة مثل مربع الفيل، فوصل إليها من قطر إلى قطر.

  - id: untangle-the-team
    kind: collect
    teaches: [rook, bishop, queen, no-jumping]
    fen: 8/8/8/8/8/8/4Q3/R2B4 w - - 0 1
    stars: [e7, g4, g1]
    text: اجمع النجوم الثلاث بقطعك، أو اضغط «مستحيل» إن وجدت نجمة لا يمكن الوصول إليها.
    hints:
      - بعض قطعك يسدّ طريق بعض. أي قطعة طريقها إلى نجمة مفتوح الآن؟
    success: فتح الوزير القطر للفيل، وفتح الفيل الصف للقلعة. هكذا يتعاون الجيش!

  - id: three-pieces-game
    kind: explain
    teaches: [rook, bishop, queen, capture]
    game: three-pieces
    text: |
      حان وقت اللعب! لكل لاعب قلعتان وفيلان ووزير. يبدأ الأبيض، ثم تتناوبان: نقلة لك ونقلة لخصمك. **يفوز من يسبق إلى أسر ثلاث قطع.**

      قطع خصمك تتحرك وتأسر هذه المرة، فتأكّد قبل كل نقلة أن المربع الذي تذهب إليه آمن.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "هيا إلى مباراة كاملة بكل القطع! مهمتك: افتح الطريق لفيلك، ثم خذ به قطعة من قطع خصمك."
