format: 1
id: castling-path
language: ar
title: طريق الملك
summary: لا يعبر الملك مربعًا يهاجمه الخصم، ولا يقف عليه.
steps:
  - id: crossing-square
    kind: explain
    teaches: [castle-through-check]
    fen: rn1qkb1r/p1pn1ppp/bp2p3/3pP3/3P4/5NP1/PPP2PBP/RNBQK2R w KQkq - 3 7
    arrows: [a6f1]
    marks: [f1]
    text: "الشرط الثالث: **أن يكون طريق الملك آمنًا**. لا يعبر الملك في التبييت مربعًا [[attack|يهاجمه]] الخصم. الفيل الذي في a6 يهاجم f1، فلا يستطيع الأبيض أن يبيّت الآن."

  - id: bishop-guards-the-crossing
    kind: arbiter
    teaches: [castle-through-check]
    fen: 3rk2r/1pp1n1pp/p1pb1p2/8/2bNP3/2N1BP2/PPP3PP/R3K2R w KQk - 5 13
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: أنت الحَكَم. هل تسمح للأبيض بالتبييت القصير؟
    hints:
      - "امشِ مع الملك خطوة خطوة، واسأل عند كل مربع: من يهاجمه؟"
    success: الفيل الذي في c4 يهاجم f1، والملك لا يعبر مربعًا مهاجَمًا، حتى لو لم يقف عليه.

  - id: landing-square
    kind: explain
    teaches: [castle-into-check]
    fen: rnbqk2r/ppp2ppp/3p1n2/2b1p3/2B1PP2/5N2/PPPP2PP/RNBQK2R w KQkq - 2 5
    arrows: [c5g1]
    marks: [g1]
    text: ولا بد أن يكون **مربع الوصول** آمنًا أيضًا، فالملك لا يضع نفسه في كش أبدًا. هنا f1 آمن، لكن الفيل الذي في c5 يهاجم g1، فالتبييت ممنوع.

  - id: squares-to-inspect
    kind: squares
    teaches: [castle-through-check, castle-into-check, castle-in-check]
    fen: r3k2r/pppbnppp/2np1q2/2b5/2BNP3/2P1B3/PP3PPP/RN1Q1R1K b kq - 3 9
    find: [e8, d8, c8]
    text: يفكّر الأسود في التبييت الطويل. اختر المربعات الثلاثة التي يجب ألّا يهاجمها الأبيض.
    hints:
      - "تتبّع الملك وحده: أين يبدأ؟ وماذا يعبر؟ وأين يقف؟"
    success: البداية e8، والعبور d8، والوصول c8. افحص مربعات الملك الثلاثة قبل كل تبييت.

  - id: bishop-guards-the-landing
    kind: arbiter
    teaches: [castle-into-check]
    fen: r1bqk2r/pppp2pp/2n2n2/4pp2/1bB1P3/2NP1N2/PPPB1PPP/R2QK2R b KQkq - 4 6
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: يريد الأسود أن يبيّت مع قلعة الملك. ما حُكمك؟
    hints:
      - غادر الجندي المربع f7. أي قطر انفتح بعده؟
    success: الفيل الذي في c4 يهاجم g8، فلو بيَّت الأسود لوضع ملكه في كش.

  - id: pawn-shuts-the-diagonal
    kind: arbiter
    teaches: [castle-into-check]
    fen: rnbqk2r/ppp2ppp/3p1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQK2R b KQkq - 0 5
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: الفيل الأبيض الذي في c4 ينظر نحو جناح الملك. هل تسمح بتبييت الأسود؟
    hints:
      - تتبّع قطر الفيل. هل يصل إلى أحد مربعات الملك الثلاثة؟
    success: الجندي الذي في f7 يوقف الفيل قبل g8، فمربعات الملك الثلاثة آمنة.

  - id: queen-guards-the-crossing
    kind: arbiter
    teaches: [castle-through-check]
    fen: r3k2r/ppq1bppp/2p1nn2/4p3/P3P3/2N1BN1P/1PP2PP1/R2QR1K1 b kq - 1 12
    move: O-O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: يريد الأسود التبييت الطويل. هل نقلته قانونية؟
    hints:
      - ابحث عن عمود لا جنود فيه. من يقف في طرفه الآخر؟
    success: الوزير الذي في d1 يهاجم d8، وهو المربع الذي يعبره الملك إلى c8.

  - id: open-diagonal-to-the-landing
    kind: arbiter
    teaches: [castle-into-check]
    fen: r1bqk2r/p2p1ppp/2p1pn2/2b5/4PP2/3B4/PPP3PP/RNBQK2R w KQkq - 2 8
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: خلا الطريق بين الملك الأبيض وقلعته. هل تسمح بالتبييت القصير؟
    hints:
      - الطريق الخالي ليس آمنًا دائمًا. افحص أقطار الفيلين الأسودين.
    success: القطر من c5 إلى g1 مفتوح، فالفيل يهاجم مربع وصول الملك.

  - id: only-one-side
    kind: goal
    teaches: [castle-through-check, castle-b-file-attacked]
    fen: r3k2r/8/4B3/8/8/3b4/8/R3K2R w KQkq - 0 1
    goal: castle
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - افحص مربعات الملك الثلاثة في كل جناح، ولا تشغل بالك بغيرها.
    success: الفيل يهاجم f1 فيمنع التبييت القصير. وهجومه على b1 لا يضر، لأن الملك لا يمر به.

  - id: neither-side
    kind: goal
    teaches: [castle-into-check]
    fen: r3k2r/8/4B3/8/8/3b4/8/R3K2R b KQkq - 0 1
    goal: castle
    impossible: true
    text: بيّت الآن إن كان التبييت مسموحًا في أحد الجناحين، وإلا فاضغط «مستحيل».
    hints:
      - الدور للأسود هذه المرة. تتبّع قطرَي الفيل الأبيض حتى صفك.
    success: الفيل الذي في e6 يهاجم g8 وc8 معًا، فمربع الوصول غير آمن في الجناحين.

  - id: pinned-knight-still-guards
    kind: arbiter
    teaches: [castle-through-check, pinned-still-attacks]
    fen: rn2k2r/ppp1q1pp/3bNn2/3P4/8/8/PPP2PPP/R1BQK2R b KQkq - 0 12
    move: O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: الحصان الذي في e6 [[pin|مثبَّت]] أمام ملكه. هل تسمح للأسود بالتبييت القصير؟
    hints:
      - "تذكّر: هل تتوقف القطعة عن مهاجمة المربعات حين تُثبَّت؟"
    success: الحصان المثبَّت ما زال يهاجم f8، فلا يعبره الملك الأسود.
