format: 1
id: bishop
language: ar
title: الفيل
summary: سِر بالفيل على الأقطار، واكتشف النجمة التي لا يصل إليها.
steps:
  - id: meet-the-bishop
    kind: explain
    teaches: [bishop, moving-backward]
    fen: 8/8/8/8/4B3/8/8/8 w - - 0 1
    arrows: [e4a8, e4h7, e4b1, e4h1]
    text: "هذا هو [[bishop|الفيل]]، وطريقه مائل دائمًا! يسير على [[diagonal|القطر]] مسافة قصيرة أو طويلة، إلى الأمام أو إلى الخلف. وهو مثل القلعة: لا ينعطف في وسط النقلة."

  - id: first-diagonal
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/8/8/8/8/2B5 w - - 0 1
    stars: [g5]
    dots: true
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - اضغط على الفيل، وتتبّع النقاط على الخط المائل.
    success: الفيل والنجمة على قطر واحد، فوصل إليها بنقلة واحدة.

  - id: bouncing-ball
    kind: collect
    teaches: [bishop, moving-backward]
    fen: 5b2/8/8/8/8/8/8/8 b - - 0 1
    stars: [b4, e1, h4]
    dots: true
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - "عند كل نجمة يلتقي قطران: تصل على أحدهما، وتغادر على الآخر."
    success: تنقّل الفيل من قطر إلى قطر، ورجع إلى الخلف ليجمع آخر نجمة.

  - id: bishop-reach
    kind: squares
    teaches: [bishop, moving-backward]
    fen: 8/8/8/8/8/1B6/8/8 w - - 0 1
    find: moves-of b3
    text: اختر كل مربع يصل إليه الفيل بنقلة واحدة.
    hints:
      - يمر بمربع الفيل قطران. تتبّع كلًّا منهما إلى الأمام وإلى الخلف.
    success: "وجدت المربعات التسعة. انظر إلى لونها: كلها فاتحة، مثل مربع الفيل!"

  - id: straight-ahead
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/8/8/8/8/5B2 w - - 0 1
    stars: [f7]
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - لا يسير الفيل على العمود. ابحث عن مربع يلتقي فيه قطر الفيل بقطر النجمة.
    success: التقى القطران في c4، فوصل الفيل إلى النجمة بنقلتين مائلتين.

  - id: one-colour-for-life
    kind: explain
    teaches: [bishop-one-colour]
    fen: 8/8/8/8/8/8/8/6B1 w - - 0 1
    text: للفيل سرّ! إنه يقف الآن على [[dark-square|مربع داكن]]. تابع نقلاته، وراقب لون كل مربع يصل إليه.
    moves: |
      1. Bb6 { مربع داكن. [%cal Gg1b6] }
      2. Bd8 { داكن مرة أخرى! فمربعات القطر كلها من لون واحد. [%cal Gb6d8] }
      3. Bg5 { هذا هو السر: يبقى الفيل على لون مربعه الأول، ولا يصل إلى اللون الآخر أبدًا. [%cal Gd8g5] }

  - id: next-door-star
    kind: collect
    teaches: [bishop-one-colour]
    fen: 8/8/8/8/8/4B3/8/8 w - - 0 1
    stars: [e4]
    impossible: true
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - قارن لون مربع الفيل بلون مربع النجمة.
    success: النجمة قريبة جدًّا، لكن مربعها فاتح، وهذا الفيل لا يغادر المربعات الداكنة.

  - id: far-corner
    kind: collect
    teaches: [bishop, bishop-one-colour]
    fen: 2b5/8/8/8/8/8/8/8 b - - 0 1
    stars: [h1]
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - المسافة لا تهمّ. انظر إلى اللون أولًا، ثم تتبّع قطر النجمة.
    success: النجمة بعيدة، لكنها على لون مربع الفيل. خطوة إلى b7، ثم انطلاقة طويلة!

  - id: reachable-some-day
    kind: squares
    teaches: [bishop-one-colour]
    fen: 8/8/8/8/8/3B4/8/8 w - - 0 1
    marks: [a2, b6, d7, e5, h5, g1]
    find: a2 d7 h5
    text: اختر من المربعات المعلَّمة كل مربع يستطيع الفيل أن يبلغه، ولو بعدة نقلات.
    hints:
      - لا حاجة إلى البحث عن الطريق. يكفيك لون المربع.
    success: هذه المربعات الثلاثة فاتحة مثل مربع الفيل، أما الداكنة فلن يبلغها أبدًا.

  - id: odd-star-out
    kind: collect
    teaches: [bishop-one-colour]
    fen: 8/6b1/8/8/8/8/8/8 b - - 0 1
    stars: [c3, a5, f2, g4]
    impossible: true
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - "افحص النجوم واحدة واحدة: ما لون المربع تحت كل منها؟"
    success: ثلاث نجوم على مربعات داكنة مثل مربع الفيل، لكن النجمة التي في g4 على مربع فاتح.

  - id: two-bishops
    kind: collect
    teaches: [bishop, bishop-one-colour]
    fen: 8/8/8/8/8/8/8/2B2B2 w - - 0 1
    stars: [b5, e8, f4, c7]
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - معك فيلان، ولك أن تحرّك أيًّا منهما. ما لون مربع كل فيل؟
    success: فيل للمربعات الفاتحة وفيل للداكنة. بفيلين كهذين يبدأ كل لاعب المباراة!

  - id: rook-lends-a-hand
    kind: collect
    teaches: [bishop-one-colour, rook]
    fen: 7r/1b6/8/8/8/8/8/8 b - - 0 1
    stars: [f3, d1, h4, b4]
    text: اجمع كل نجمة على الرقعة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - وزّع النجوم على قطعتيك. أيهما تستطيع أن تقف على اللونين؟
    success: جمع الفيل نجمتي المربعين الفاتحين، وجمعت القلعة نجمتي المربعين الداكنين.
