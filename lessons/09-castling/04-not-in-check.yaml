format: 1
id: castling-not-in-check
language: ar
title: لا تبييت وملكك في كش
summary: تخلّص من الكش أولًا، ثم فكّر في التبييت.
steps:
  - id: no-castling-out-of-check
    kind: explain
    teaches: [castle-in-check]
    fen: r1bqk2r/pppp1ppp/2n2n2/8/1bBPP3/5N2/PP3PPP/RNBQK2R w KQkq - 1 7
    arrows: [b4e1]
    marks: [e1]
    text: "الشرط الثاني: **لا تبيّت وملكك في [[check|كش]]**. الطريق هنا خالٍ، لكن الفيل الأسود يهاجم الملك. التبييت ليس طريقة للهرب من الكش."

  - id: who-gives-check
    kind: squares
    teaches: [castle-in-check, check]
    fen: rn1qk2r/ppp2ppp/3b1n2/3p4/2PP2b1/3B1N2/PP3PPP/RNBQR1K1 b kq - 2 9
    find: attackers-of e8
    text: طريق الأسود إلى قلعة الملك خالٍ، لكنه لا يستطيع التبييت. اختر القطعة التي تمنعه.
    hints:
      - انطلق من الملك الأسود، وافحص عموده وقطريه.
    success: القلعة التي في e1 تهاجم الملك عبر العمود e، ولا تبييت والملك في كش.

  - id: bishop-checks-white
    kind: arbiter
    teaches: [castle-in-check]
    fen: rnbqk2r/ppp2ppp/4pn2/8/1bpP4/5NP1/PP2PPBP/RNBQK2R w KQkq - 2 6
    move: O-O
    reasons: [castle-no-rook, castle-blocked, castle-in-check]
    text: أنت الحَكَم. يريد الأبيض التبييت القصير، فهل تسمح له؟
    hints:
      - "بعد أن تفحص الطريق، افحص الملك نفسه: هل تصل إليه قطعة سوداء؟"
    success: الفيل الذي في b4 يهاجم الملك. المربع g1 آمن، لكن الهرب إليه بالتبييت ممنوع.

  - id: knight-shields-the-king
    kind: arbiter
    teaches: [castle-in-check]
    fen: r1bqk2r/pppp1ppp/2n2n2/1Bb1p3/4P3/2PP1N2/PP3PPP/RNBQK2R b KQkq - 0 5
    move: O-O
    reasons: [castle-no-rook, castle-blocked, castle-in-check]
    text: الفيل الأبيض على b5، والأسود يريد التبييت القصير. ما حُكمك؟
    hints:
      - تتبّع قطر الفيل مربعًا مربعًا. أين يتوقف؟
    success: الحصان الذي في c6 يقف في طريق الفيل، فلا كش على الملك، والتبييت مسموح.

  - id: queen-checks-black
    kind: arbiter
    teaches: [castle-in-check]
    fen: rnbqk2r/ppp1ppbp/5np1/3p4/Q1PP4/2N2N2/PP2PPPP/R1B1KB1R b KQkq - 3 5
    move: O-O
    reasons: [castle-no-rook, castle-blocked, castle-in-check]
    text: خرج الوزير الأبيض إلى a4. هل تسمح للأسود بالتبييت القصير؟
    hints:
      - الوزير يهاجم من بعيد. افحص صفه وعموده وقطريه.
    success: القطر من a4 إلى e8 مفتوح، فالملك في كش، وعليه أن يتخلص منه أولًا.

  - id: bishop-is-screened
    kind: goal
    teaches: [castle-in-check]
    fen: r1bqk2r/pppp1ppp/2n2n2/1B2p3/1b2P3/2N2N2/PPPP1PPP/R1BQK2R w KQkq - 6 5
    goal: castle
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - "اسأل سؤالين: هل الطريق خالٍ؟ وهل يصل هجوم الفيل الأسود إلى ملكك؟"
    success: "لم يكن ملكك في كش: حصانك الذي في c3 يسدّ طريق الفيل، وخلفه جنديّك في d2."

  - id: queen-on-the-open-file
    kind: goal
    teaches: [castle-in-check]
    fen: rnbqk2r/ppp2ppp/3b1n2/3p4/3P4/3B1N2/PPP1QPPP/RNB1K2R b KQkq - 5 6
    goal: castle
    impossible: true
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - انظر إلى العمود الذي يقف عليه ملكك، من أوله إلى آخره.
    success: الوزير الذي في e2 يهاجم ملكك، والكش يمنع التبييت في الجناحين.

  - id: knight-checks-white
    kind: arbiter
    teaches: [castle-in-check, knight]
    fen: r1bqk2r/ppp2ppp/3b1n2/4p3/4P3/2NnBN2/PPP1QPPP/R3K2R w KQkq - 0 9
    move: O-O
    reasons: [castle-no-rook, castle-blocked, castle-in-check]
    text: يريد الأبيض أن يبيّت مع قلعة الملك. هل نقلته قانونية؟
    hints:
      - أي قطعة تهاجم دون خط مفتوح؟ افحصها أيضًا.
    success: الحصان الذي في d3 يهاجم الملك. الكش يمنع التبييت، مهما كانت القطعة المهاجِمة.

  - id: answer-the-check-first
    kind: explain
    teaches: [castle-in-check, check-block]
    fen: r1bqk2r/pppp1ppp/2n2n2/8/1bBPP3/5N2/PP3PPP/RNBQK2R w KQkq - 1 7
    arrows: [b4e1]
    text: "جاءك كش وتريد التبييت؟ اترك ملكك في مكانه: [[block-check|غطِّ الكش]]، أو خذ القطعة المهاجِمة بقطعة أخرى. ثم بيّت."
    moves: |
      7. Bd2 { غطّى الفيل الكش، وبقي الملك في مكانه. }
      7... Bxd2+ { أسر الأسود الفيل، وهذا كش جديد! [%cal Rd2e1] }
      8. Nbxd2 { أسر الحصان القطعة المهاجِمة. }
      8... d5 9. exd5 Nxd5 10. O-O { لا كش الآن، فبيَّت الأبيض. }

  - id: take-the-checker-then-castle
    kind: line
    dictated: true
    teaches: [castle-in-check, check-capture]
    fen: rnbqk2r/ppp1bppp/4pN2/8/3P4/5N2/PPP2PPP/R1BQKB1R b KQkq - 0 6
    text: "العب نقلتين: تخلّص من الكش دون أن تحرّك ملكك أو جنودك، ثم بيّت."
    moves: |
      6... Bxf6 { زال الكش، وبقي جنودك في أماكنهم. }
      (6... gxf6? { زال الكش، لكنك حرّكت جنديًّا من سور ملكك. خذ الحصان بقطعة أخرى. })
      7. Bd3 O-O
    hints:
      - كش الحصان لا يُغطّى. أي قطعك تستطيع أسره؟
    success: أسرتَ الحصان فزال الكش، ثم بيَّتَّ خلف سور كامل من الجنود.

  - id: block-then-castle
    kind: line
    dictated: true
    teaches: [castle-in-check, check-block]
    fen: rnbqk2r/ppp2ppp/4pn2/3p4/1b1P4/3BPN2/PPP2PPP/RNBQK2R w KQkq - 3 5
    text: "العب نقلتين: غطِّ الكش دون أن تخسر وزيرك، ثم بيّت."
    moves: |
      5. c3
      (5. Nc3 O-O 6. O-O)
      (5. Nbd2 O-O 6. O-O)
      (5. Nfd2 O-O 6. O-O)
      (5. Bd2 Bd6 6. O-O)
      (5. Qd2? { غطّيت الكش، لكن الفيل يأسر وزيرك! اختر قطعة أخرى. }
      5... Bxd2+)
      (5. Kf1? { هذا هرب بالملك. المطلوب أن تغطّي الكش ليبقى الملك في مكانه. })
      (5. Ke2? { حرّكت ملكك. اتركه في مكانه، وضع قطعة في طريق الفيل. })
      5... Bd6 6. O-O
    hints:
      - بين الفيل وملكك مربعان فارغان. ماذا تستطيع أن تضع على أحدهما؟
    success: غطّيت الكش، فصار التبييت مسموحًا.
