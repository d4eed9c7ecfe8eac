format: 1
id: underpromotion
language: ar
title: الترقية لغير الوزير
summary: أحيانًا تفوز بقلعة أو حصان، ويضيع فوزك بالوزير.
steps:
  - id: the-queen-is-too-strong
    kind: explain
    teaches: [underpromotion]
    fen: 8/6P1/8/8/8/8/2K5/k7 w - - 0 1
    moves: |
      1. g8=R { [%csl Ga2] اختار الأبيض قلعة، فبقي للملك الأسود المربع a2. }
      (1. g8=Q?? { [%cal Rg8a2] الوزير يهاجم a2، وهو آخر مربع للملك. جمود! })
      1... Ka2 2. Ra8# { كش مات بالقلعة! }
    text: الوزير أفضل [[promotion|ترقية]] غالبًا، لكنه قد يسبّب [[stalemate|الجمود]]. في هذه الحالة جرّب [[underpromotion|الترقية لغير الوزير]]. قارن بين الوزير والقلعة هنا.

  - id: a-hasty-queen
    kind: arbiter
    teaches: [underpromotion, stalemate]
    fen: 8/8/8/8/p7/P4k2/5p1K/8 b - - 0 1
    after: f1=Q
    reasons: [playing, check, checkmate, stalemate]
    text: أسرع الأسود فحوّل جنديه إلى وزير. الدور للأبيض، فما حُكمك؟
    hints:
      - هل يهاجم الوزير الجديد الملك؟ وهل ترك له مربعًا آمنًا؟
    success: الملك محبوس دون كش، وطريق جنديه مسدود. هذا جمود، ولو اختار الأسود قلعة لبقي للملك المربع h3.

  - id: promote-and-keep-the-win
    kind: line
    teaches: [underpromotion, stalemate]
    fen: 8/8/8/1k6/8/K7/1p6/8 b - - 0 1
    text: الملك الأبيض يهدد جنديك. حوّله إلى أقوى قطعة لا تسبّب الجمود.
    moves: |
      1... b1=R
      (1... b1=Q? { [%csl Ra2,Rb2,Rb3] الوزير يغلق آخر مخارج الملك دون كش. هذا جمود! })
      (1... b1=B? { الفيل وحده لا يكفي للفوز. اختر قطعة أقوى. })
      (1... b1=N+? { هذا كش، لكن الحصان وحده لا يكفي للفوز. اختر قطعة أقوى. })
    hints:
      - يحتاج الملك الأبيض إلى المربع a2. اختر قطعة قوية لا تهاجم هذا المربع.
    success: القلعة لا تهاجم a2، فبقيت للأبيض نقلة، وبقي الفوز في يدك.

  - id: promote-then-mate
    kind: goal
    teaches: [underpromotion, checkmate]
    fen: 8/5P1k/5K2/8/8/8/8/8 w - - 0 1
    goal: mate
    within: 2
    text: حوّل الجندي إلى قطعة مناسبة، ثم حقّق كش مات في نقلتك الثانية.
    hints:
      - "قبل أن تختار القطعة اسأل نفسك: إلى أين سيذهب الملك الأسود بعدها؟"
    success: اخترتَ قلعة فبقي للملك المربع h6، ثم هاجمتَه على العمود. أما الوزير فكان سيسبّب الجمود.

  - id: what-a-queen-cannot-do
    kind: explain
    teaches: [underpromotion]
    fen: 6nr/5Ppk/6pp/8/8/8/6PP/6K1 w - - 0 1
    moves: |
      1. f8=N# { [%cal Gf8h7] كش مات! ولو وقف وزير في f8 لما هاجم الملك. }
    text: يتحرك الوزير كالقلعة والفيل، لكنه **لا يقفز كالحصان**. فقبل أن تختار، انظر ماذا سيهاجم الحصان من مربع الترقية.

  - id: a-third-knight
    kind: arbiter
    teaches: [underpromotion, promotion]
    fen: rnbqk1nr/ppp2ppp/8/4P3/1BP5/8/PP2KpPP/RN1Q1BNR b kq - 1 7
    move: fxg1=N+
    reasons: [promotion-invalid, pawn-shape, pinned]
    text: للأسود حصانان، ويريد أن يحوّل جنديه إلى حصان ثالث. هل تسمح له؟
    hints:
      - هل يجب أن تخسر قطعة أولًا لتحوّل جنديك إلى مثلها؟
    success: يستطيع أن يختار أي قطعة خفيفة أو ثقيلة، ولو لم تُؤسر من جيشه قطعة مثلها.

  - id: mate-by-promoting
    kind: goal
    teaches: [underpromotion, checkmate]
    fen: rb6/k1P5/p1K5/7p/8/6P1/7P/8 w - - 0 1
    goal: mate
    text: حوّل جنديك إلى القطعة التي تحقّق كش مات فورًا.
    hints:
      - الملك الأسود محبوس. أي قطعة تهاجمه من مربع ترقية آمن؟
    success: لا يهاجم a7 من c8 إلا الحصان، وملكك يحرس b6 وb7.

  - id: check-and-win-the-queen
    kind: line
    teaches: [underpromotion, piece-values]
    fen: 8/2q1Ppkp/6p1/8/8/6P1/5PKP/8 w - - 0 1
    text: حوّل الجندي إلى قطعة تعطي كشًّا، ثم خذ الوزير الأسود.
    moves: |
      1. e8=N+
      (1. e8=Q? { صار لكل لاعب وزير، ولا كش. ابحث عن ترقية أنفع. })
      1... Kf8 { هرب الملك من الكش. ماذا يهاجم حصانك أيضًا؟ } 2. Nxc7
    hints:
      - أي قطعة تهاجم الملك والوزير معًا من e8؟
    success: هاجم حصانك الملك والوزير معًا، فربحت وزيرًا يساوي 9 نقاط.

  - id: mate-in-the-opening
    kind: goal
    teaches: [underpromotion, checkmate, pawn-capture]
    fen: rnb1kbnr/pppp1ppp/8/8/4q3/1P5P/P1PP1Kp1/RNBQ1BNR b kq - 1 7
    goal: mate
    text: الرقعة مزدحمة، والملك الأبيض مكشوف. حقّق كش مات بنقلة واحدة.
    hints:
      - يستطيع جنديك أن يترقّى وهو يأسر. أي قطعة جديدة تهاجم الملك وتحرس g3؟
    success: أسر الجندي القلعة وصار حصانًا يهاجم الملك ويحرس g3، وأغلق وزيرك بقية المخارج.
