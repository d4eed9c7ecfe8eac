format: 1
id: placement
role: placement
language: ar
title: من أين أبدأ؟
summary: هل لعبت الشطرنج من قبل؟ تمارين سريعة تدلّك على بدايتك.
steps:
  - id: how-it-works
    kind: explain
    text: |
      هل تعرف شيئًا من الشطرنج؟ جرّب هذه التمارين السريعة، وهي تبدأ سهلة ثم تصعب.

      إن لم تعرف الحل فلا تخمّن، بل اضغط «لا أعرف»، وسنقترح عليك من أين تبدأ.

  - id: starting-squares
    kind: squares
    teaches: [setup]
    fen: r6r/pppppppp/8/8/8/8/PPPPPPPP/R6R w - - 0 1
    find: [d1, d8, c1, f1]
    text: "اختر أربعة مربعات: أين يبدأ الوزير الأبيض، والوزير الأسود، والفيلان الأبيضان؟"
    hints: [يقف كل وزير على مربع من لونه، والفيلان يحيطان بالملك والوزير.]
    success: الوزيران متقابلان على العمود d، والفيلان الأبيضان على c1 وf1.

  - id: queen-reach
    kind: squares
    teaches: [queen]
    fen: 8/8/8/8/1r1b4/8/1Q1R4/B1b5 w - - 0 1
    find: moves-of b2
    text: اختر كل مربع يصل إليه الوزير بنقلة واحدة، ولو بالأسر.
    hints: [تتبّع الصف والعمود والقطرين، وتوقّف عند أول قطعة في كل اتجاه.]
    success: يسير الوزير على الصف والعمود والقطر، ويأسر قطعة الخصم، ولا يقفز فوق أي قطعة.

  - id: knight-reach
    kind: squares
    teaches: [knight]
    fen: 8/8/8/5r2/6b1/5RN1/4B1R1/8 w - - 0 1
    find: moves-of g3
    text: اختر كل مربع يصل إليه الحصان بنقلة واحدة، ولو بالأسر.
    hints: [يسير الحصان مربعين في خط مستقيم، ثم مربعًا إلى الجانب.]
    success: يقفز الحصان فوق القطع، لكنه لا يقف على مربع فيه قطعة من جيشه.

  - id: pawn-reach
    kind: squares
    teaches: [en-passant]
    fen: rnbqkbnr/pp2pppp/8/2ppP3/8/2P5/PP1P1PPP/RNBQKBNR b KQkq - 0 3
    after: 3... f5
    find: moves-of e5
    text: تقدّم جندي أسود الآن من f7 إلى f5. اختر كل مربع يصل إليه جنديّك الذي في e5 بنقلة واحدة.
    hints: [إذا لعب جندي الخصم خطوة المربعين، فلجنديّك أسر خاص، في النقلة التالية فقط.]
    success: يتقدّم إلى e6، أو يأخذ بالمرور في f6. أما الجندي الذي في d5 فقد فات وقت أخذه.

  - id: king-in-check
    kind: squares
    teaches: [king-safety]
    fen: 4r1k1/pp3ppp/8/2p5/3n1n2/4K3/PP4PP/R6R w - - 0 25
    find: moves-of e3
    text: ملكك في كش. اختر كل مربع يجوز له أن ينتقل إليه أو يأسر فيه.
    hints: [افحص المربعات التي حول الملك واحدًا واحدًا. هل تهاجمها قطعة سوداء؟]
    success: يهرب الملك إلى d2 أو f2، أو يأسر الحصان الذي في f4 لأنه غير محمي.

  - id: mate-in-one
    kind: goal
    teaches: [checkmate]
    fen: r4rk1/ppq2p1p/2n3pQ/5N2/8/8/PPP2PPP/3R1RK1 w - - 0 20
    goal: mate
    text: حقّق كش مات بنقلة واحدة.
    hints: [ابحث عن مربع بجانب الملك الأسود تهاجمه قطعتان من جيشك.]
    success: الحصان يحمي الوزير، فلا يستطيع الملك أن يأسره، ولا مهرب له.

  - id: best-capture
    kind: goal
    teaches: [trades]
    fen: 2rq1rk1/pp3ppp/5n2/4b3/8/1P3N1B/P4PPP/R2Q1RK1 w - - 0 18
    goal: best-capture
    text: خذ القطعة التي تربح بها أكبر عدد من النقاط، بعد حساب ردّ خصمك.
    hints: [اطرح قيمة ما ستخسره من قيمة ما ستأخذه.]
    success: الفيل الأسود غير محمي، فربحت 3 نقاط. أما أسر القلعة بفيلك فربحه نقطتان فقط.

  - id: castle-where-allowed
    kind: goal
    teaches: [castle-through-check]
    fen: r3k2r/pppq1ppp/2n1bn2/3p4/3P4/B1PB1N2/P1Q2PPP/R4RK1 b kq - 0 12
    goal: castle
    text: أنت الأسود. بيّت في الجهة التي يجوز فيها التبييت الآن.
    hints: [لا يعبر الملك في التبييت مربعًا يهاجمه الخصم.]
    success: الفيل الذي في a3 يهاجم f8 فيمنع التبييت القصير، أما الطويل فطريقه آمن.

  - id: after-the-rook-returns
    kind: squares
    teaches: [castle-rook-moved]
    fen: r4rk1/pppq1ppp/2n1bn2/3p4/3P4/2N1BN2/PPPQ1PPP/R3K2R w KQ - 0 11
    after: 11. Rg1 Rfe8 12. Rh1 h6
    find: moves-of e1
    text: غادرت قلعتك h1 ثم عادت، ولم يتحرك الملك ولا القلعة الأخرى. اختر كل مربع يصل إليه ملكك بنقلة واحدة، ولو بالتبييت.
    hints: [فكّر في خطوات الملك العادية، ثم في التبييت مع كل واحدة من القلعتين.]
    success: ضاع التبييت مع القلعة التي تحرّكت، وبقي مع الأخرى، فيصل الملك إلى c1 أيضًا.

  - id: draw-at-once
    kind: goal
    teaches: [stalemate]
    fen: 8/8/6p1/6P1/8/3K4/p7/k7 w - - 0 55
    goal: stalemate
    text: الجندي الأسود قريب من الترقية. العب نقلة تنهي المباراة بالتعادل فورًا.
    hints: [ماذا يحدث إذا لم تبقَ للأسود أي نقلة، وملكه ليس في كش؟]
    success: "إنه الجمود: لا نقلة للأسود ولا كش عليه، فالنتيجة تعادل."

  - id: mate-in-two
    kind: goal
    teaches: [mate-in-two]
    fen: 3r2k1/pp3ppp/2n5/1q6/8/4Q2P/PP3PP1/4R1K1 w - - 0 24
    goal: mate
    within: 2
    text: حقّق كش مات في نقلتين، مهما كان ردّ الأسود.
    hints: [الملك محبوس خلف جنوده. كم قطعة تحرس صفه؟ وكم قطعة لك تصل إليه؟]
    success: ضحّيتَ بوزيرك، ثم أسرتَ بقلعتك حارسة الصف الأخير، فحقّقتَ كش مات.

  - id: hold-a-pawn-ending
    kind: line
    teaches: [pawn-endings]
    fen: 8/8/8/8/4kp2/8/4K3/8 w - - 0 58
    text: لم يبقَ لك إلا ملكك. العب النقلات الثلاث التي تحفظ لك التعادل.
    moves: 58. Kf2 f3 59. Kf1 Ke3 60. Ke1
    hints: [قف في طريق الجندي، واستعدّ لمواجهة الملك الأسود حين يتقدّم.]
    success: بقيت في طريق الجندي ثم كسبت التقابل، فلن يستطيع الأسود أن يبعدك.
