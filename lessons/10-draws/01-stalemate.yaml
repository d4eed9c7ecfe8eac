format: 1
id: stalemate
language: ar
title: التعادل والجمود
summary: لا كش ولا نقلة قانونية؟ انتهت المباراة بلا فائز.
steps:
  - id: nobody-wins
    kind: explain
    teaches: [draws]
    text: |
      قد تنتهي المباراة بلا فائز ولا خاسر، وهذا هو [[draw|التعادل]].

      التعادل **أفضل من الخسارة**، والفوز أفضل منه. وقد يتعادل اللاعبان ومع أحدهما قطع أكثر.

      للتعادل أسباب كثيرة. تعالَ نبدأ بأعجبها!

  - id: no-check-and-no-move
    kind: explain
    teaches: [stalemate]
    fen: k7/2Q5/8/8/8/3K4/8/8 b - - 0 1
    orientation: white
    arrows: [c7b8, c7a7]
    marks: [a7, b7, b8]
    text: الدور للأسود. ملكه **ليس في كش**، لكن الوزير يهاجم كل المربعات حوله، **فليس له أي [[legal-move|نقلة قانونية]]**. هذا هو [[stalemate|الجمود]]، وبه تنتهي المباراة فورًا بالتعادل.

  - id: is-there-a-way-out
    kind: squares
    teaches: [stalemate, king-safety]
    fen: 8/8/7k/5Q2/6K1/8/8/8 b - - 0 1
    find: moves-of h6
    text: يظن الأسود أن هذا جمود، وهو مخطئ. اختر كل مربع يستطيع ملكه الانتقال إليه.
    hints:
      - حول الملك خمسة مربعات. احذف منها ما يهاجمه الوزير أو الملك الأبيض.
    success: المربع g7 آمن. ونقلة قانونية واحدة تكفي لتستمر المباراة.

  - id: king-before-the-pawn
    kind: arbiter
    teaches: [stalemate]
    fen: 4k3/4P3/3K4/8/8/8/8/8 w - - 0 1
    after: Ke6
    reasons: [playing, check, checkmate, stalemate]
    text: أنت الحَكَم، والدور للأسود. ما حال المباراة؟
    hints:
      - "اسأل سؤالين: هل الملك في كش؟ وهل للأسود نقلة قانونية؟"
    success: الجندي لا يهاجم المربع الذي أمامه، فلا كش. وليس للملك الأسود مربع آمن، فهذا جمود.

  - id: rook-comes-down
    kind: arbiter
    teaches: [stalemate, checkmate]
    fen: 8/8/8/7r/8/2k5/8/2K5 b - - 0 1
    after: Rh1#
    reasons: [playing, check, checkmate, stalemate]
    text: لعب الأسود بقلعته، وصار الدور للأبيض. ما حُكمك؟
    hints:
      - حين لا يجد اللاعب نقلة، انظر إلى ملكه. هل تهاجمه قطعة؟
    success: لا نقلة للأبيض، وملكه في كش، فهذا كش مات. أما في الجمود فلا يكون الملك في كش.

  - id: the-whole-army
    kind: explain
    teaches: [stalemate]
    fen: 7k/5K1p/7P/2p5/2P5/8/8/8 b - - 0 1
    orientation: white
    marks: [h8, h7, c5]
    text: لا تنظر إلى الملك وحده! لا يقع الجمود إلا إذا كان **الجيش كله** لا يستطيع الحركة. هنا الملك الأسود محبوس، والطريق مسدود أمام جنديَّيه، والدور له. إنه جمود.

  - id: look-at-the-far-side
    kind: arbiter
    teaches: [stalemate]
    fen: 7k/5Q2/8/p7/8/P7/6K1/8 b - - 0 1
    reasons: [playing, check, checkmate, stalemate]
    text: الدور للأسود، وملكه في الزاوية. ما حال المباراة؟
    hints:
      - افحص كل ما بقي للأسود، حتى في الطرف البعيد من الرقعة.
    success: الملك محبوس، لكن الجندي يستطيع التقدم إلى a4، فلا جمود.

  - id: build-a-stalemate
    kind: goal
    teaches: [stalemate]
    fen: 8/8/8/8/1p6/1Pk5/7r/K7 b - - 0 1
    goal: stalemate
    text: هذه تجربة لتفهم الجمود. العب نقلة تترك الأبيض بلا نقلة قانونية، وبلا كش.
    hints:
      - للملك الأبيض مربع آمن واحد. هاجم هذا المربع، ولا تفتح للملك غيره.
    success: القلعة تهاجم a2 وb1، وملكك يحميها، والجندي الأبيض لا يتحرك. هذا جمود.

  - id: bishop-beside-the-king
    kind: arbiter
    teaches: [stalemate, pin]
    fen: kb6/8/1K6/8/8/8/8/7R w - - 0 1
    after: Rh8
    reasons: [playing, check, checkmate, stalemate]
    text: بقي للأسود ملك وفيل، والدور له. ما حُكمك؟
    hints:
      - لو تحرك الفيل، فماذا يحدث لملكه؟
    success: الفيل [[pin|مثبَّت]]، والملك محبوس وليس في كش. لا نقلة للأسود، فهذا جمود.

  - id: after-the-double-step
    kind: arbiter
    teaches: [stalemate, en-passant]
    fen: 7k/5K2/6P1/8/1p6/1P6/P7/8 w - - 0 1
    after: a4
    reasons: [playing, check, checkmate, stalemate]
    text: انظر إلى نقلة الأبيض الأخيرة. الدور للأسود، فما حال المباراة؟
    hints:
      - تقدّم جندي مربعين ووقف بجانب جندي خصمه. بماذا يذكّرك هذا؟
    success: للأسود نقلة واحدة هي [[en-passant|الأخذ بالمرور]]، فلا جمود، وعليه أن يلعبها.
