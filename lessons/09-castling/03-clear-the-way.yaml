format: 1
id: castling-clear-way
language: ar
title: افتح الطريق
summary: لا تبييت ما دامت بين الملك والقلعة قطعة.
steps:
  - id: nothing-between
    kind: explain
    teaches: [castle-blocked]
    fen: r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/3P4/PPP2PPP/RNBQK1NR w KQkq - 1 4
    marks: [g1]
    text: للتبييت شروط، أولها أن تكون **كل المربعات بين الملك والقلعة فارغة**. هنا يسدّ الحصان الطريق.
    moves: |
      4. Nf3 { خرج الحصان، ففرغ المربعان f1 وg1. [%csl Gf1,Gg1] }
      4... Bc5 5. O-O { بيَّت الأبيض. قطعه في الجناح الآخر لا تمنعه. }

  - id: find-the-blockers
    kind: squares
    teaches: [castle-blocked, castle-long]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/3P1B2/4P3/PPP2PPP/RN1QKBNR w KQkq - 0 4
    find: [b1, d1]
    text: يريد الأبيض التبييت الطويل. اختر كل قطعة تسدّ الطريق.
    hints:
      - انظر إلى ما بين الملك وقلعة الوزير فقط.
    success: خرج الفيل وبقي الحصان والوزير. يحتاج التبييت الطويل إلى ثلاثة مربعات فارغة.

  - id: knight-beside-the-rook
    kind: arbiter
    teaches: [castle-blocked]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p2B1/3P4/8/PPPQPPPP/RN2KBNR w KQkq - 0 4
    move: O-O-O
    reasons: [not-your-turn, castle-no-rook, castle-blocked]
    text: أنت [[arbiter|الحَكَم]]. يريد الأبيض التبييت الطويل، فهل تسمح له؟
    hints:
      - افحص المربعات من الملك إلى القلعة، ولا تتوقف حيث سيقف الملك.
    success: الحصان الذي في b1 يسدّ طريق القلعة، مع أن الملك لا يصل إلى هذا المربع.

  - id: other-wing-is-full
    kind: arbiter
    teaches: [castle-blocked, castle-short]
    fen: rnbqk2r/pppp1ppp/4pn2/8/1bPP4/2N1P3/PP3PPP/R1BQKBNR b KQkq - 0 4
    move: O-O
    reasons: [not-your-turn, castle-no-rook, castle-blocked]
    text: يريد الأسود التبييت القصير. ما حُكمك؟
    hints:
      - أي قلعة تشارك في هذا التبييت؟ افحص الطريق إليها وحدها.
    success: المربعان f8 وg8 فارغان، وهذا يكفي. ازدحام جناح الوزير لا يمنع التبييت القصير.

  - id: find-the-open-wing
    kind: goal
    teaches: [castle-blocked]
    fen: r3k1nr/1ppq1ppp/p1pb4/4p3/4P3/3P1Q1P/PPPN1PP1/R1B2RK1 b kq - 2 9
    goal: castle
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - "افحص الجناحين: قد يُسدّ أحدهما ويبقى الآخر مفتوحًا."
    success: الحصان الذي في g8 يمنع التبييت القصير، لكن الطريق إلى قلعة الوزير كان خاليًا.

  - id: enemy-in-the-way
    kind: arbiter
    teaches: [castle-blocked]
    fen: rn1qkB1r/pbpp1ppp/1p2pn2/8/3P4/1P3N2/P1P1PPPP/RN1QKB1R b KQkq - 0 5
    move: O-O
    reasons: [not-your-turn, castle-no-rook, castle-blocked]
    text: دخل الفيل الأبيض صف الأسود. هل تسمح للأسود بالتبييت القصير؟
    hints:
      - "يقول الشرط: «مربعات فارغة». هل يهمّ لون القطعة؟"
    success: قطعة الخصم تسدّ الطريق أيضًا. في التبييت لا نقفز فوقها ولا نأسرها.

  - id: one-blocker-on-each-wing
    kind: goal
    teaches: [castle-blocked]
    fen: r1bqk1nr/pp3pbp/2npp1p1/2p5/4P3/2NPB1P1/PPP2PBP/R2QK1NR w KQkq - 0 7
    goal: castle
    impossible: true
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - امشِ بإصبعك من الملك إلى كل قلعة. هل تجد قطعة في الطريق؟
    success: الحصان الذي في g1 يسدّ جناحًا، والوزير الذي في d1 يسدّ الآخر. قطعة واحدة تكفي للمنع.

  - id: quickest-castling
    kind: choice
    teaches: [castle-blocked, no-jumping]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    text: ما أقل عدد من النقلات يلعبه الأبيض قبل أن يستطيع التبييت القصير؟
    options:
      - id: two
        text: نقلتان
        why: الحصان يقفز، لكن الفيل محبوس حتى يتقدم جندي.
      - id: three
        text: ثلاث نقلات
        correct: true
      - id: four
        text: أربع نقلات
        why: "يكفي أقل من ذلك: جندي واحد يفتح الطريق للفيل."
    hints:
      - عُدّ القطع التي تسدّ الطريق. هل تستطيع كل منها الخروج فورًا؟
    success: نقلة لجندي، ونقلة للفيل، ونقلة للحصان. ثم يأتي التبييت في الرابعة.

  - id: capture-then-castle
    kind: line
    dictated: true
    teaches: [castle-blocked, capture]
    fen: rnbqkb1r/pp3ppp/4pn2/2Pp4/8/3BPN2/PPP2PPP/RNBQK2R b KQkq - 0 5
    text: "العب نقلتين: خذ جنديًّا بالقطعة التي تسدّ طريق التبييت القصير، ثم بيّت."
    moves: |
      5... Bxc5 { أسر الفيل جنديًّا، وصار f8 فارغًا. أكمل! }
      6. O-O O-O
    hints:
      - ابحث عن القطعة الواقفة بين ملكك وقلعة الملك، وانظر ماذا تهاجم.
    success: "نقلة الفيل نفعتك مرتين: أسرتَ بها جنديًّا، وفتحتَ طريق التبييت."

  - id: check-then-castle
    kind: line
    dictated: true
    teaches: [castle-blocked, check]
    fen: rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3
    text: "العب نقلتين: افتح طريق التبييت بنقلة فيها [[check|كش]]، ثم بيّت."
    moves: |
      3. Bb5+ { كش! وصار الطريق إلى قلعتك خاليًا. }
      3... Nc6 { غطّى الأسود الكش بحصانه. }
      4. O-O
    hints:
      - أي قطعة تفصل ملكك عن قلعة الملك؟ ابحث لها عن خط يصل إلى ملك الخصم.
    success: خرج الفيل بكش، فانشغل الأسود بالدفاع، وبيَّتَّ أنت بأمان.
