format: 1
id: game-and-board-test
role: test
language: ar
title: اختبار اللعبة والرقعة
summary: تمارين جديدة تثبت بها أنك جاهز لقيادة جيشك.
steps:
  - id: ready
    kind: explain
    teaches: [board]
    text: عرفتَ [[chessboard|الرقعة]] والجيش وهدف اللعبة، فأظهر مهارتك أيها القائد! وبعد هذه التمارين تتعلّم أسرار كل قطعة.

  - id: pawns-on-dark
    kind: squares
    teaches: [board, army]
    fen: 8/5pk1/4p1p1/3p4/3P4/4P1KP/5P2/8 w - - 0 1
    find: d4 e3 f2
    text: اختر كل جندي يقف على مربع داكن.
    hints:
      - افحص الجنود واحدًا واحدًا، وانظر إلى لون المربع تحت كل منهم.
    success: ثلاثة جنود على قطر واحد، ولهذا كانت مربعاتهم من لون واحد.

  - id: treasure-on-the-diagonal
    kind: squares
    teaches: [lines, coordinates, army]
    fen: 5b2/8/8/8/8/B7/8/8 w - - 0 1
    find: c5
    text: كنز جديد! إنه حيث يلتقي الصف 5 بالقطر الذي يصل بين الفيلين. اختر مربع الكنز.
    hints:
      - امشِ في خط مائل من فيل إلى الآخر، وراقب أرقام الصفوف على الحافة.
    success: الكنز في c5، وهو مربع داكن مثل بقية مربعات هذا القطر.

  - id: name-from-blacks-side
    kind: choice
    teaches: [coordinates, army]
    fen: 6k1/5pp1/7p/8/1r6/6P1/3Q1P1P/6K1 b - - 0 1
    text: أنت في جهة الأسود. في أي مربع تقف القلعة؟
    options:
      - id: read-as-white
        text: g5
        why: انتبه إلى الحروف والأرقام على الحافة، فترتيبها معكوس من جهة الأسود.
      - id: rooks-square
        text: b4
        correct: true
      - id: queens-square
        text: d2
        why: هذا مربع الوزير. القلعة تشبه البرج.
    hints:
      - ابحث عن القلعة، ثم اقرأ حرف عمودها ورقم صفها من حافة الرقعة.
    success: القلعة في العمود b وفي الصف 4، من أي جهة نظرتَ.

  - id: finish-both-armies
    kind: setup
    teaches: [setup, queen-on-her-colour]
    fen: rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/R2QKBNR w - - 0 1
    target: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    text: غابت عن كل جيش قطعتان. أكمل وضعية البداية.
    hints:
      - تذكّر الترتيب من الزاوية إلى الوسط، وتذكّر ما يحبه الوزير.
    success: الحصان بجانب القلعة، ثم الفيل. والوزيران متقابلان في العمود d، كلٌّ على لونه.

  - id: black-goes-first
    kind: arbiter
    teaches: [turns]
    move: b8c6
    reasons: [no-piece, not-your-turn, king-capture]
    text: لم يلعب أحد بعد. السهم يبيّن حركة صحيحة للحصان، فهل تسمح بها الآن أيها الحَكَم؟
    hints:
      - من أي جيش هذا الحصان؟ وأيّ الجيشين يبدأ؟
    success: النقلة الأولى للأبيض دائمًا، وبعدها يأتي دور الأسود.

  - id: bishop-comes-out
    kind: arbiter
    teaches: [turns]
    after: d4 Nf6
    move: c1f4
    reasons: [no-piece, not-your-turn, king-capture]
    text: لعب كل لاعب نقلة واحدة. السهم يبيّن حركة صحيحة للفيل، فهل تسمح بها الآن؟
    hints:
      - من لعب النقلة الأخيرة؟ ولمن القطعة التي في أول السهم؟
    success: بعد ردّ الأسود عاد الدور إلى الأبيض، والفيل من جيشه.

  - id: true-about-winning
    kind: choice
    teaches: [aim]
    text: يشرح لك صديقك كيف تفوز. في كلامه جملتان صحيحتان فقط، فاخترهما.
    options:
      - id: check-wins
        text: تفوز حين يكون ملك خصمك في كش
        why: قد ينجو الملك من الكش، فيستمر اللعب.
      - id: mate-wins
        text: تفوز حين تحقّق كش مات
        correct: true
      - id: king-is-taken
        text: تفوز حين تأسر ملك خصمك
        why: الملك لا يُؤسر أبدًا. تنتهي المباراة وهو في مكانه.
      - id: kings-stay
        text: يبقى الملكان على الرقعة حتى النهاية
        correct: true
    hints:
      - ماذا نسمّي الهجوم الذي لا ينجو منه الملك؟ وأين يكون الملك حينها؟
    success: كش مات يُنهي المباراة، ولا يغادر أي ملك الرقعة.

  - id: adjusted-then-touched
    kind: squares
    extra: true
    teaches: [touch-move, army]
    fen: rnbqk2r/ppp1bppp/4pn2/3p2B1/2PP4/2N1P3/PP3PPP/R2QKBNR b KQkq - 0 5
    find: e8
    text: قال الأسود «أعدّل» وضبط وزيره. ثم لمس ملكه ليلعب به، والملك يستطيع التحرك. اختر القطعة التي يجب أن يحرّكها.
    hints:
      - أيّ اللمستين كانت للضبط فقط؟ وأيهما كانت للّعب؟
    success: قال «أعدّل» قبل أن يلمس الوزير. أما الملك فلمسه ليلعب به، فعليه أن يحرّكه.

  - id: who-taught-whom
    kind: choice
    extra: true
    teaches: [history]
    text: كيف شارك العرب في رحلة الشطرنج؟
    options:
      - id: from-europe
        text: تعلّموه من أوروبا، ونقلوه إلى الفُرس
        why: عرف الفُرس والعرب الشطرنج قبل أن تعرفه أوروبا.
      - id: invented-it
        text: اخترعوه، ونقلوه إلى الهند
        why: وُلد الشطرنج في الهند، ومنها بدأت رحلته.
      - id: from-persia
        text: تعلّموه من الفُرس، ونقلوه إلى أوروبا
        correct: true
    hints:
      - العرب هم المحطة الثالثة. ما المحطة التي قبلهم، وما التي بعدهم؟
    success: أخذ العرب اللعبة عن الفُرس، وألّفوا فيها الكتب، وحملوها إلى أوروبا.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "هيا إلى مباراة كاملة! مهمتك: في أول ثلاث نقلات، قل اسم المربع الذي تصل إليه قطعتك."
