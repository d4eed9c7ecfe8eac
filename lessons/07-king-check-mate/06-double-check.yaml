format: 1
id: double-check
language: ar
title: الكش المزدوج
summary: قطعتان تهاجمان الملك معًا، فلا بد أن يتحرك.
steps:
  - id: check-from-behind
    kind: explain
    teaches: [check]
    fen: rnbqkb1r/pppp1ppp/5n2/4N3/8/8/PPPPQPPP/RNB1KB1R w - - 2 5
    marks: [e2, e5]
    text: قد يأتي الكش من قطعة لم تتحرك! تبتعد قطعة من أمامها فينفتح خطها إلى الملك. هذا هو [[discovered-check|الكش المكشوف]].
    moves: |
      5. Nc6+ { تحرّك الحصان، لكن الوزير هو الذي يعطي الكش. [%cal Re2e8] }

  - id: open-the-diagonal
    kind: goal
    teaches: [check]
    fen: 6k1/pb3ppp/2p5/8/8/4N1P1/PP3PKP/8 b - - 0 1
    goal: check
    text: أعطِ كشًّا مكشوفًا بنقلة واحدة.
    hints:
      - إحدى قطعك على خط واحد مع الملك الأبيض. من يسدّ طريقها؟
    success: تقدّم الجندي فانفتح القطر، وأعطى الفيل كشًّا وهو في مكانه.

  - id: two-checks-at-once
    kind: explain
    teaches: [double-check]
    fen: r3k3/pp3ppp/8/8/4N3/8/PP3PPP/4R1K1 w - - 0 1
    arrows: [e4f6]
    text: وإن أعطت القطعة المبتعدة كشًّا هي أيضًا، فهذا [[double-check|كش مزدوج]]. ولا نجاة منه إلا **بتحريك الملك**.
    moves: |
      1. Nf6+ { كشّان معًا! لو أسر الجندي الحصان لبقي كش القلعة. [%cal Re1e8,Rf6e8] }
      1... Kf8 { تحرّك الملك، فنجا من القطعتين بنقلة واحدة. }

  - id: find-both-checkers
    kind: squares
    teaches: [double-check]
    fen: r1bk3r/pp3ppp/2p5/4N1B1/8/8/PPP2PPP/2KR3R b - - 0 1
    find: attackers-of d8
    text: اختر كل قطعة تعطي الملك الأسود كشًّا.
    hints:
      - لا تتوقف عند أول قطعة تجدها. افحص العمود والقطرين وقفزات الحصان.
    success: القلعة تهاجمه على العمود d، والفيل على القطر. أما الحصان فلا يصل إليه.

  - id: taking-one-of-two
    kind: arbiter
    teaches: [double-check, check-capture]
    fen: 4r1k1/pp3ppp/8/8/1b6/P4N2/1P3PPP/R3K3 w - - 0 1
    move: a3b4
    reasons: [pawn-shape, own-piece, double-check]
    text: يريد الأبيض أن يتخلص من الكش بأسر الفيل. هل تسمح له؟
    hints:
      - تخيّل الرقعة بعد الأسر. هل صار الملك آمنًا؟
    success: أسر الفيل يزيل كشًّا واحدًا، ويبقى كش القلعة. يجب أن يتحرك الملك.

  - id: only-the-king-can-help
    kind: goal
    teaches: [double-check, check-flee]
    fen: r5k1/pp3ppp/1b6/8/8/7n/PP4PP/R4RK1 w - - 0 1
    goal: escape-check
    text: ملكك في خطر. ابحث عن النقلة الوحيدة التي تنقذه.
    hints:
      - عُدّ القطع التي تهاجم ملكك قبل أن تختار طريقة النجاة.
    success: الحصان والفيل أعطيا كشًّا معًا، فلم ينفع أسر ولا تغطية، ونفع الهرب.

  - id: king-takes-one-of-two
    kind: arbiter
    teaches: [double-check, king-capture-unprotected]
    fen: r3k3/pp1B1ppp/8/8/8/8/PP3PPP/4R1K1 b - - 0 1
    move: e8d7
    reasons: [king-shape, king-takes-protected, double-check]
    text: الكش مزدوج، والملك الأسود يريد أن يأسر الفيل. ما قرارك؟
    hints:
      - هل الفيل محمي؟ وهل يبقى الملك على عمود القلعة؟
    success: أسر الملك فيلًا غير محمي وخرج من عمود القلعة، فزال الكشّان معًا.

  - id: give-double-check
    kind: line
    teaches: [double-check]
    fen: 2r3k1/pp3ppp/8/2b5/8/8/PP3PPP/2K4R b - - 0 1
    dictated: true
    text: أعطِ كشًّا مزدوجًا بنقلة واحدة.
    moves: |
      1... Be3+
      (1... Bf8+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Be7+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Bd6+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Bb6+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Bd4+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Bb4+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Ba3+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
      (1... Bxf2+? { هذا كش من القلعة وحدها. اجعل الفيل يهاجم الملك أيضًا. })
    hints:
      - كل نقلة للفيل تكشف القلعة. من أي مربع يهاجم الفيلُ الملكَ أيضًا؟
    success: الفيل والقلعة يهاجمان الملك معًا، فلا يستطيع الجندي أن يأسر فيلك.

  - id: which-checks-can-be-blocked
    kind: sort
    teaches: [check-block, double-check]
    text: أي كش قد تنفع معه التغطية؟ ضع كل بطاقة في مجموعتها.
    groups:
      blockable: [far-rook, far-bishop]
      unblockable: [by-knight, by-pawn, near-queen, by-two]
    labels:
      blockable: قد يُغطّى
      unblockable: لا يُغطّى أبدًا
      far-rook: كش من قلعة بعيدة
      far-bishop: كش من فيل بعيد
      by-knight: كش من حصان
      by-pawn: كش من جندي
      near-queen: كش من وزير يجاور الملك
      by-two: كش مزدوج
    hints:
      - تحتاج التغطية إلى مهاجِم واحد، وإلى مربع فارغ على خطه إلى الملك.
    success: لا يُغطّى كش الحصان، ولا كش قطعة تجاور الملك، ولا الكش المزدوج.
