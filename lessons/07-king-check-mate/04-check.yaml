format: 1
id: check
language: ar
title: كش!
summary: الهجوم على الملك اسمه كش، ولا يجوز تجاهله.
steps:
  - id: what-check-means
    kind: explain
    teaches: [check]
    fen: 4k3/pp3ppp/8/8/8/8/PP3PPP/R5K1 w - - 0 1
    arrows: [a1e1]
    text: إذا هاجمت قطعةٌ ملكَ الخصم، قلنا إنه في [[check|كش]]. وقد تسمع من يقول «كش ملك»، والمعنى واحد. كل القطع تستطيع أن تعطي كشًّا، إلا الملك.
    moves: |
      1. Re1+ { كش! القلعة تهاجم الملك الأسود عبر العمود e. [%cal Re1e8] }

  - id: find-the-checker
    kind: squares
    teaches: [check]
    fen: rnb1kb1r/pp1p1ppp/4pn2/q1pP4/2P5/5N2/PP2PPPP/RNBQKB1R w - - 1 5
    find: attackers-of e1
    text: الملك الأبيض في كش. اختر القطعة التي تهاجمه.
    hints:
      - انطلق من الملك، وتتبّع كل خط مفتوح حوله.
    success: الوزير يهاجم الملك من a5، فالقطر بينهما مفتوح.

  - id: check-with-the-rook
    kind: goal
    teaches: [check, rook]
    fen: 8/1p3k2/p5p1/8/8/1P6/P5PP/2R3K1 w - - 0 1
    goal: check
    text: أعطِ الملك الأسود كشًّا بقلعتك.
    hints:
      - تهاجم القلعة الملك إذا وقفت على صفه أو عموده، ولم يكن بينهما شيء.
    success: صارت القلعة والملك على خط واحد مفتوح، وهذا كش.

  - id: check-in-the-opening
    kind: goal
    teaches: [check, bishop]
    fen: rnbqkbnr/pppp1ppp/4p3/8/2PP4/8/PP2PPPP/RNBQKBNR b - - 0 2
    goal: check
    text: بدأت المباراة قبل قليل. ابحث عن النقلة التي تعطي بها كشًّا.
    hints:
      - انفتح قطر يؤدي إلى الملك الأبيض. أي قطعك تصل إليه؟
    success: من b4 يهاجم فيلك الملك، لأن الجندي غادر d2 فانفتح القطر.

  - id: check-with-the-knight
    kind: goal
    teaches: [check, knight]
    fen: 6k1/pp3ppp/8/8/3n4/1P4P1/P4P1P/6K1 b - - 0 1
    goal: check
    text: أعطِ كشًّا بحصانك.
    hints:
      - تخيّل حصانًا على مربع الملك الأبيض. إلى أين يقفز؟ من هناك يأتي الكش.
    success: صار الملك على بُعد قفزة من حصانك. الحصان لا يحتاج إلى خط مفتوح.

  - id: check-must-be-answered
    kind: explain
    teaches: [check]
    text: |
      الكش إنذار، وليس فوزًا.

      إذا جاءك كش، **فيجب أن تتخلص منه فورًا**. كل نقلة تترك ملكك في كش [[illegal-move|غير قانونية]].

      والملك **لا يُؤسر أبدًا**: إن لم ينتبه خصمك إلى الكش، فنبّهه ليتراجع عن نقلته وينقذ ملكه.

  - id: unnoticed-check
    kind: choice
    teaches: [check, aim]
    text: أعطت ليلى كشًّا، فلم ينتبه عمر وحرّك جنديًّا بعيدًا. ماذا يحدث الآن؟
    options:
      - id: take-the-king
        text: تأسر ليلى الملك وتفوز
        why: الملك لا يُؤسر أبدًا، حتى لو نسيه صاحبه.
      - id: take-back
        text: يتراجع عمر عن نقلته، ويتخلص من الكش
        correct: true
      - id: check-wins
        text: تفوز ليلى لأنها أعطت كشًّا
        why: الكش إنذار فقط. لا تفوز ليلى ما دام عمر يستطيع إنقاذ ملكه.
    hints:
      - هل يسمح القانون بنقلة تترك الملك في كش؟
    success: الكش وحده لا يُنهي المباراة، والملك لا يُؤسر. على عمر أن ينقذ ملكه.

  - id: answering-with-an-attack
    kind: arbiter
    teaches: [check]
    fen: rnb1kbnr/ppp1pppp/8/4q3/8/2N5/PPPP1PPP/R1BQKBNR w - - 2 4
    move: g1f3
    reasons: [knight-shape, own-piece, check-unanswered]
    text: يريد الأبيض أن يهاجم الوزير بحصانه. هل تسمح له؟
    hints:
      - قبل أن تحكم على أي نقلة، اطمئن على ملك صاحبها.
    success: الوزير يعطي كشًّا على العمود e، والهجوم عليه لا يزيل الكش.

  - id: rook-on-the-kings-file
    kind: arbiter
    teaches: [check, no-jumping]
    fen: 4k3/pp2bppp/8/8/8/8/PP3PPP/4R1K1 b - - 0 1
    reasons: [playing, check, checkmate]
    text: الدور للأسود. ما حال المباراة؟
    hints:
      - تتبّع عمود القلعة. ما أول قطعة تلقاها؟
    success: الفيل يقف بين القلعة والملك، فلا يصل هجومها إليه، ولا كش.

  - id: check-with-a-pawn
    kind: goal
    teaches: [check, pawn-double-step]
    fen: 8/5p2/6p1/3k4/8/1P2K3/2P3P1/8 w - - 0 1
    goal: check
    text: حتى الجندي يهاجم الملك! أعطِ كشًّا بأحد جنودك.
    hints:
      - الجندي يهاجم على القطر. وتذكّر ما يستطيع أن يفعله في نقلته الأولى.
    success: تقدّم الجندي مربعين فهاجم الملك، وزميله في b3 يحميه.

  - id: promote-with-check
    kind: goal
    teaches: [check, promotion]
    fen: 6k1/5pp1/8/8/8/6P1/1p3P1P/2N3K1 b - - 0 1
    goal: check
    text: حوّل جنديك إلى قطعة جديدة، وأعطِ كشًّا في النقلة نفسها.
    hints:
      - للجندي طريقان إلى الترقية. في أيهما لا يبقى حاجز بينه وبين الملك؟
    success: أسرتَ الحصان وحوّلت الجندي، فهاجمت قطعتك الجديدة الملك على الصف.
