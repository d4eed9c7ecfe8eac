format: 1
id: castling-test
language: ar
role: test
title: اختبار التبييت
summary: عشرة تمارين تجمع كل ما تعلّمته عن التبييت.
steps:
  - id: four-questions
    kind: explain
    teaches: [castle-how]
    text: |
      قبل أن [[castling|تبيّت]]، اسأل نفسك:

      1. هل الطريق إلى القلعة خالٍ؟
      2. هل ملكي سالم من الكش؟
      3. هل يعبر ملكي مربعًا آمنًا، ويصل إلى مربع آمن؟
      4. هل بقي الملك وهذه القلعة في مكانيهما منذ البداية؟

      إن أجبت «نعم» أربع مرات فبيّت!

  - id: rook-after-long-castling
    kind: squares
    teaches: [castle-how, castle-long]
    fen: r3k1nr/ppp2ppp/2nb4/3p4/3P2bq/2PB4/PPQNNPPP/R1B1K2R b KQkq - 6 8
    find: [d8]
    text: سيبيّت الأسود مع قلعة الوزير. اختر المربع الذي ستقف عليه القلعة.
    hints:
      - ابدأ بخطوتَي الملك، فمكان القلعة يُعرف من طريقه.
    success: يعبر الملك d8 في طريقه إلى c8، فتقف القلعة على d8.

  - id: rook-touched-first
    kind: choice
    teaches: [castle-king-first, castle-one-hand, touch-move]
    text: أراد عمر التبييت، فنقل قلعته من h1 إلى f1 وتركها قبل أن يلمس الملك. ماذا يحدث الآن؟
    options:
      - id: other-hand
        text: ينقل الملك بيده الأخرى
        why: النقلة تُلعب بيد واحدة، والتبييت لا يبدأ بالقلعة.
      - id: rook-move
        text: تُحسب نقلة للقلعة، ويبقى الملك في مكانه
        correct: true
      - id: same-hand
        text: يكمل التبييت باليد نفسها
        why: "اليد الواحدة لا تكفي: يجب أن يتحرك الملك أولًا."
    hints:
      - "تذكّر ترتيب القطعتين في التبييت، وتذكّر قاعدة اللمس: من لمس قطعته حرّكها."
    success: بدأ عمر بالقلعة، فصارت النقلة لها وحدها. التبييت يبدأ بالملك دائمًا.

  - id: bishop-still-at-home
    kind: goal
    teaches: [castle-blocked, castle-long]
    fen: r1bq1rk1/pppn1ppp/4pb2/8/3PN3/5N2/PPPQ1PPP/R3KB1R w KQ - 4 9
    goal: castle
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - افحص ما بين الملك وكل قلعة، ثم افحص مربعات الملك.
    success: الفيل الذي في f1 يسدّ جناح الملك، أما طريق التبييت الطويل فكان خاليًا وآمنًا.

  - id: bishop-checks-black
    kind: arbiter
    teaches: [castle-in-check]
    fen: rnbqk2r/ppp2ppp/3b1n2/1B1p4/3P4/4PN2/PP3PPP/RNBQK2R b KQkq - 2 6
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: أنت الحَكَم. هل تسمح للأسود بالتبييت القصير؟
    hints:
      - افحص مربعات الملك الثلاثة بالترتيب.
    success: الفيل الذي في b5 يهاجم الملك، ولا يجوز الهرب من الكش بالتبييت.

  - id: kings-rook-under-attack
    kind: arbiter
    teaches: [castle-rook-attacked]
    fen: r4rk1/ppp2ppp/2n1p3/3b4/3P4/2P1B1P1/PP2BP1P/R3K2R w KQ - 0 14
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: يريد الأبيض أن يبيّت مع قلعة الملك. ما حُكمك؟
    hints:
      - أين ينتهي قطر الفيل الأسود؟ وهل يمر الملك من هناك؟
    success: الفيل يهاجم القلعة التي في h1، لكن مربعات الملك آمنة، فالتبييت مسموح.

  - id: two-different-bans
    kind: goal
    teaches: [castle-through-check, castle-blocked]
    fen: r1b1k2r/pppp1ppp/2n3qn/b3P3/2B5/BQN2N2/P4PPP/R4RK1 b kq - 2 11
    goal: castle
    impossible: true
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - "لكل جناح فحصه: هل الطريق خالٍ؟ وهل هو آمن؟"
    success: الفيل الأبيض الذي في a3 يهاجم f8، وفيلك الذي في c8 يسدّ الجناح الآخر.

  - id: king-stepped-aside
    kind: arbiter
    teaches: [castle-king-moved]
    fen: rnbqk2r/pp2ppbp/3p1np1/2pP4/2P1P3/2N2N2/PP3PPP/R1BQKB1R b KQkq - 2 6
    after: 6... Kf8 7. Be2 Ke8 8. O-O
    move: O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-through-check]
    text: راجع النقلات السابقة واحدة واحدة. هل يحق للأسود التبييت القصير؟
    hints:
      - وقوف القطعة في مكانها لا يعني أنها لم تغادره.
    success: ذهب الملك إلى f8 ثم رجع، فضاع حقه في التبييت إلى آخر المباراة.

  - id: choose-the-safe-landing
    kind: goal
    teaches: [castle-into-check]
    fen: r3k2r/ppp2ppp/2n2n2/2b1p3/4PP2/2N2N2/PPPB2PP/R3K2R w KQkq - 0 11
    goal: castle
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - الطريقان خاليان. أين سيقف ملكك في كل منهما؟ ومن يهاجم ذلك المربع؟
    success: الفيل الذي في c5 يهاجم g1 فيمنع التبييت القصير. أما d1 وc1 فآمنان.

  - id: which-rook-moved
    kind: arbiter
    teaches: [castle-rook-moved]
    fen: r1bq1rk1/pp2bppp/2nppn2/6B1/3NP3/2N5/PPPQBPPP/R3K2R w KQ - 4 9
    after: 9. Rf1 a6 10. Rh1 Bd7
    move: O-O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-into-check]
    text: راجع النقلات السابقة واحدة واحدة. هل تسمح للأبيض بالتبييت الطويل؟
    hints:
      - أي قلعة تحرّكت؟ وأي قلعة تشارك في هذا التبييت؟
    success: تحرّكت قلعة الملك وحدها، فبقي للأبيض حق التبييت مع قلعة الوزير.

  - id: allowed-or-not
    kind: sort
    teaches: [castle-once, castle-b-file-attacked, castle-ban-temporary, castle-through-check, castle-rook-moved]
    text: يريد الأسود التبييت الطويل. ضع كل حالة في مجموعتها، وتخيّل أنه لا يوجد مانع آخر.
    groups:
      allowed: [b-file-attacked, past-check, other-rook-moved]
      banned: [crossing-attacked, knight-between, castled-before]
    labels:
      allowed: التبييت مسموح
      banned: التبييت ممنوع
      b-file-attacked: الخصم يهاجم b8
      past-check: غطّى كشًّا سابقًا بحصانه
      other-rook-moved: تحرّكت قلعة الملك
      crossing-attacked: الخصم يهاجم d8
      knight-between: حصان يقف على b8
      castled-before: بيَّت من قبل
    hints:
      - "مع كل بطاقة، تذكّر الأسئلة الأربعة: الطريق، والكش، والأمان، والنقلات السابقة."
    success: المهم طريق خالٍ، ومربعات آمنة للملك، وملك وقلعة لم يتحركا من قبل.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "والآن العب مباراة كاملة! مهمتك: افتح الطريق بين ملكك وقلعتك، ثم بيّت في أول عشر نقلات."
