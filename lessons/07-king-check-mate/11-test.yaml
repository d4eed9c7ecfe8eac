format: 1
id: king-check-mate-test
role: test
language: ar
title: اختبار الملك والكش
summary: عشرة تمارين، من خطوة الملك إلى كش مات.
steps:
  - id: before-you-start
    kind: explain
    teaches: [checkmate]
    text: |
      حان وقت الاختبار! تذكّر:

      - لا تضع ملكك في [[check|كش]]، ولا تتركه فيه.
      - طرق النجاة ثلاث: الهرب، والأسر، والتغطية.
      - إن لم تنفع أي منها، فهو [[checkmate|كش مات]].

  - id: where-may-the-king-go
    kind: squares
    teaches: [king, king-safety, king-capture-unprotected, kings-apart]
    fen: 8/1p2N3/1P1k4/8/3K4/8/8/8 b - - 0 1
    find: moves-of d6
    text: اختر كل مربع يُسمح للملك الأسود بالانتقال إليه، ولو بالأسر.
    hints:
      - افحص ما يهاجمه الجندي، ثم الحصان، ثم الملك الأبيض.
    success: المربعان d7 وe6 آمنان، والحصان غير محمي فيجوز أسره.

  - id: guard-the-attacked-pawn
    kind: goal
    teaches: [protection, attack]
    fen: 8/5pk1/6p1/8/r2P4/6P1/4KP2/7R w - - 0 1
    goal: protect
    square: d4
    text: أحد جنودك في خطر. احمِه دون أن تحرّكه.
    hints:
      - تتبّع صف القلعة السوداء. وتذكّر أن الملك أيضًا يحمي قطعه.
    success: صار جنديك الذي في d4 محميًّا، فمن يأسره يُؤسر.

  - id: rook-beside-both-kings
    kind: arbiter
    teaches: [kings-apart, king-capture-unprotected]
    fen: 6k1/5R2/4K1p1/8/8/8/1r6/8 b - - 0 1
    move: g8f7
    reasons: [king-shape, kings-adjacent, pinned]
    text: أنت الحَكَم. هل تسمح للملك الأسود بأسر القلعة؟
    hints:
      - أين سيقف الملك بعد الأسر؟ ومن يهاجم ذلك المربع؟
    success: الملك الأبيض يحمي قلعته، ولو أسرها الأسود لتجاور الملكان.

  - id: close-the-file
    kind: goal
    teaches: [check-block, check]
    fen: r3r1k1/pp3ppp/8/8/8/8/PP3PPP/R1BNK3 w - - 0 1
    goal: block
    text: تخلّص من الكش بالتغطية.
    hints:
      - ابحث عن خط الكش، ثم عن قطعة تصل إلى مربع عليه.
    success: غطّيتَ الكش في e3، فلم يعد هجوم القلعة يصل إلى ملكك.

  - id: pawn-before-its-king
    kind: arbiter
    teaches: [pin]
    fen: 6k1/pp2bppp/8/8/8/8/PP3P1P/5KR1 b - - 0 1
    move: g7g6
    reasons: [pawn-shape, check-unanswered, pinned]
    text: يريد الأسود أن يقدّم الجندي الذي أمام ملكه. ما قرارك؟
    hints:
      - بعد النقلة، هل يبقى شيء بين القلعة والملك؟
    success: الجندي مثبَّت، لكنه يتقدم على خط التثبيت، فيظل يسدّ الطريق إلى ملكه.

  - id: knight-and-bishop-together
    kind: line
    teaches: [double-check]
    fen: 5rk1/pp4pp/8/3N4/8/1B6/PP3PPP/6K1 w - - 0 1
    dictated: true
    text: ابحث عن نقلة تعطي بها كشًّا مزدوجًا.
    moves: |
      1. Ne7+
      (1. Nf6+)
      (1. Nc7+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
      (1. Nb6+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
      (1. Nf4+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
      (1. Nb4+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
      (1. Ne3+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
      (1. Nc3+? { هذا كش من الفيل وحده. اجعل الحصان يهاجم الملك أيضًا. })
    hints:
      - أي قطعة تسدّ طريق فيلك إلى الملك؟ انقلها إلى حيث تهاجمه هي أيضًا.
    success: هاجم الحصان الملك وكشف الفيل، فلا بد للملك أن يتحرك.

  - id: queen-beside-the-corner
    kind: arbiter
    teaches: [checkmate, check-capture]
    fen: 6k1/pp3ppp/2b5/8/8/8/PP1R2qP/5R1K w - - 0 1
    reasons: [playing, check, checkmate]
    text: الدور للأبيض. ما حال المباراة؟
    hints:
      - اسأل الأسئلة الثلاثة، وافحص كل قطعة بيضاء.
    success: القلعة التي في d2 تستطيع أسر الوزير، فهذا كش وليس كش مات.

  - id: can-the-bishop-help
    kind: arbiter
    teaches: [checkmate, pin]
    fen: R6k/6bp/6p1/8/8/8/1B3PPP/6K1 b - - 0 1
    reasons: [playing, check, checkmate]
    text: وصلت القلعة إلى a8، والدور للأسود. ما حُكمك؟
    hints:
      - إن وجدت قطعة تغطّي الكش، فتأكد أن القانون يسمح لها بذلك.
    success: "الفيل الأسود مثبَّت فلا يغطّي في f8، ولا هرب ولا أسر: كش مات."

  - id: true-or-false
    kind: sort
    teaches: [attack, check, double-check, pinned-still-attacks, king-capture-unprotected]
    text: أي هذه الجمل صحيح، وأيها خطأ؟
    groups:
      right: [pinned-checks, king-takes, king-guards]
      wrong: [check-wins, king-is-taken, block-both]
    labels:
      right: صحيح
      wrong: خطأ
      pinned-checks: القطعة المثبَّتة قد تعطي كشًّا
      king-takes: يأسر الملك قطعة غير محمية
      king-guards: يحمي الملك قطعة تجاوره
      check-wins: من يعطي كشًّا يفوز
      king-is-taken: تنتهي المباراة بأسر الملك
      block-both: يمكن تغطية الكش المزدوج
    hints:
      - تخيّل لكل جملة مثالًا على الرقعة.
    success: الفوز بكش مات لا بالكش، والملك لا يُؤسر، والتثبيت لا يوقف الهجوم.

  - id: two-bishops-mate
    kind: goal
    teaches: [checkmate, bishop]
    fen: 4r1k1/pp2bppp/8/5b2/8/2P5/P2N1PPP/2KR3R b - - 0 1
    goal: mate
    text: "الفوز قريب: حقّق كش مات بنقلة واحدة."
    hints:
      - اعرف أولًا المربعات التي بقيت للملك، ثم ابحث عن كش يغلقها.
    success: فيل يعطي الكش ويحرس b2، وفيل يحرس b1 وc2. لا نجاة للملك!

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "العب الآن مباراة كاملة! مهمتك: إذا جاءك كش، ففكّر في طرق النجاة الثلاث قبل أن تختار نقلتك."
