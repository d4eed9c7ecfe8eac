format: 1
id: pawn-promotion
language: ar
title: الترقية
summary: أوصِل جنديّك إلى الصف الأخير، واختر له قطعة جديدة.
steps:
  - id: journeys-end
    kind: explain
    teaches: [promotion]
    fen: 8/2P5/8/8/8/8/6p1/8 w - - 0 1
    arrows: [c7c8, g2g1]
    text: هل تذكر جائزة الجندي؟ إذا وصل إلى الصف الأخير، صار قطعة أقوى، لها اللون نفسه. هذه هي [[promotion|الترقية]].
    moves: |
      1. c8=Q { وصل الأبيض إلى الصف 8، فأخرج جنديّه ووضع وزيرًا على المربع نفسه. }
      1... g1=Q { وجنود الأسود يترقّون في الصف 1. }

  - id: first-queen
    kind: goal
    teaches: [promotion]
    fen: 8/8/5P2/8/8/8/8/8 w - - 0 1
    goal: promote
    to: queen
    within: 2
    text: أوصِل الجندي إلى الصف الأخير بنقلتين، واجعله وزيرًا.
    hints:
      - تقدّم مربعًا مربعًا. وعند الوصول تظهر لك قطع تختار منها.
    success: صار الجندي الصغير وزيرًا! وهو يسير الآن مثل أي وزير.

  - id: four-choices
    kind: explain
    teaches: [promotion]
    fen: 8/6P1/8/8/8/8/8/RNBQ1BNR w - - 0 1
    arrows: [g7g8]
    text: "الاختيار لك: وزير أو قلعة أو فيل أو حصان، ولو لم تُؤسر لك أي قطعة. أكثر اللاعبين يختارون الوزير لأنه الأقوى."
    moves: |
      1. g8=Q { صار للأبيض وزيران! وكان يستطيع أن يختار قلعة ثالثة، أو فيلًا ثالثًا، أو حصانًا ثالثًا. [%csl Gg8,Gd1] }

  - id: third-knight
    kind: goal
    teaches: [promotion, pawn-capture]
    fen: 1n4n1/8/8/8/8/8/3p4/2RN4 b - - 0 1
    goal: promote
    to: knight
    text: عندك حصانان. احصل على حصان ثالث بنقلة واحدة.
    hints:
      - العمود مسدود. هل يعرف الجندي طريقًا آخر إلى الصف الأخير؟
    success: أسر وترقية في نقلة واحدة! حصلتَ على حصان جديد، مع أنك لم تخسر أي حصان.

  - id: no-waiting
    kind: explain
    teaches: [promotion-compulsory, promotion]
    fen: 8/3P4/8/8/8/8/8/8 w - - 0 1
    arrows: [d7d8]
    marks: [d8]
    text: الترقية إجبارية، وتتم في النقلة التي يصل فيها الجندي. فلا يبقى جنديًّا في الصف الأخير، ولا تؤجّل اختيارك. ولا يصير ملكًا أبدًا، فلكل جيش ملك واحد.

  - id: what-may-it-become
    kind: sort
    teaches: [promotion, promotion-compulsory]
    text: وصل جنديّك الأبيض إلى الصف الأخير. ضع كل اختيار في مجموعته.
    groups:
      allowed: [white-queen, white-rook, white-bishop, white-knight]
      forbidden: [white-king, still-a-pawn, black-queen]
    labels:
      allowed: مسموح
      forbidden: ممنوع
      white-queen: يصير وزيرًا أبيض
      white-rook: يصير قلعة بيضاء
      white-bishop: يصير فيلًا أبيض
      white-knight: يصير حصانًا أبيض
      white-king: يصير ملكًا أبيض
      still-a-pawn: يبقى جنديًّا
      black-queen: يصير وزيرًا أسود
    hints:
      - لك أربعة اختيارات فقط. وانتبه إلى لون القطعة.
    success: يصير الجندي وزيرًا أو قلعة أو حصانًا أو فيلًا، من لونه دائمًا.

  - id: decide-later
    kind: arbiter
    teaches: [promotion-compulsory]
    fen: 8/P7/8/5p2/8/8/6P1/8 w - - 0 1
    move: a7a8
    reasons: [pawn-backward, pawn-blocked, promotion-missing]
    text: "يقول الأبيض: «سأتركه جنديًّا في a8، وأختار قطعة فيما بعد». ما حُكمك؟"
    hints:
      - متى تتم الترقية؟
    success: الوصول والترقية نقلة واحدة، فعلى الأبيض أن يختار قطعته الآن.

  - id: second-queen
    kind: arbiter
    teaches: [promotion]
    fen: rnbq1bnr/pppp1ppp/8/8/8/2N5/PP2p1PP/8 b - - 0 1
    move: e2e1q
    reasons: [pawn-backward, pawn-blocked, promotion-invalid]
    text: لم يخسر الأسود أي قطعة، وهو يطلب وزيرًا ثانيًا. ما قرارك؟
    hints:
      - هل يتغير ما تختاره في الترقية بحسب القطع التي خسرتَها؟
    success: لا تحتاج إلى أن تخسر وزيرك أولًا. كل جندي يصل إلى الصف الأخير يستطيع أن يصير وزيرًا.

  - id: asks-for-a-crown
    kind: arbiter
    teaches: [promotion]
    fen: 8/1p5P/8/8/1b6/8/8/8 w - - 0 1
    move: h7h8k
    reasons: [pawn-backward, pawn-blocked, promotion-invalid]
    text: يصل الجندي إلى الصف الأخير، ويريد الأبيض أن يجعله ملكًا. هل توافق؟
    hints:
      - عُدّ على أصابعك القطع التي يترقى إليها الجندي.
    success: الملك ليس من اختيارات الترقية. على الأبيض أن يختار وزيرًا أو قلعة أو حصانًا أو فيلًا.

  - id: which-piece-fits
    kind: collect
    teaches: [promotion, knight]
    fen: 8/8/8/8/8/8/2p5/8 b - - 0 1
    stars: [d3, f4, g6]
    text: النجوم خلف جنديّك! أوصِله إلى الترقية، ثم اجمعها. حاول أن تختار قطعة تجمع نجمة في كل نقلة.
    hints:
      - انظر إلى شكل الطريق بين نجمة وأخرى. أي قطعة تسير هكذا؟
    success: قفز الحصان من نجمة إلى نجمة. الوزير أقوى، لكن الحصان كان أسرع هنا!

  - id: there-and-back
    kind: collect
    teaches: [promotion, pawn-capture, queen, moving-backward]
    fen: 4r3/8/p4bn1/6P1/8/8/8/8 w - - 0 1
    capture: all
    text: جندي واحد أمام أربع قطع! خذها كلها بأقل عدد من النقلات.
    hints:
      - بعد الترقية ترجع إلى القطع التي تركتَها. اختر قطعة تسير على القطر وعلى الصف.
    success: أسر الجندي الفيل ثم القلعة، وصار وزيرًا، فرجع وأسر الحصان والجندي الأسود.
