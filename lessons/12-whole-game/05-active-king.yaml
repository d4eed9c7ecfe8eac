format: 1
id: active-king
language: ar
title: الملك يخرج إلى اللعب
summary: حين تقلّ القطع يهاجم الملك، ويدافع، ويطارد الجنود.
steps:
  - id: the-king-comes-out
    kind: explain
    teaches: [active-king]
    fen: 6k1/p4ppp/8/8/8/8/P4PPP/6K1 w - - 0 30
    text: في [[endgame|نهاية اللعب]] تقلّ القطع، فيقلّ خطر كش مات. عندها يصير الملك مقاتلًا قويًّا، فأخرجه إلى المركز!
    moves: |
      30. Kf1 h6 31. Ke2 Kh7 { الملك الأبيض يتقدّم، والأسود ما زال يختبئ. }
      32. Kd3 Kg8 33. Kd4 { من المركز يصل الملك بسرعة إلى الجهتين. [%cal Gd4b6,Gd4f4] }
      33... Kh7 34. Kc5 Kg8 35. Kc6 Kf8 36. Kb7 { وصل إلى الجندي، والملك الأسود بعيد لا يستطيع أن يحميه. [%cal Rb7a7] }

  - id: first-step-out
    kind: choice
    teaches: [active-king]
    fen: 6k1/pp3pp1/4p2p/8/8/1P2P3/P4PPP/6K1 b - - 0 28
    text: لم يبقَ إلا الملكان والجنود. ما أفضل خطة للأسود؟
    options:
      - id: hide
        text: يخبّئ ملكه في الزاوية
        why: ليس للأبيض قطع تهدد بكش مات، فلا داعي للاختباء.
      - id: pawns-alone
        text: يرسل جنوده وحدهم
        why: الجنود دون ملكهم يصطادهم ملك الخصم واحدًا واحدًا.
      - id: centre
        text: يسير بملكه إلى المركز
        correct: true
    hints: [ما أقوى قطعة بقيت للأسود؟ وفي أي مكان تنفعه أكثر؟]
    success: الملك أقوى ما بقي على الرقعة، ومن المركز يحمي جنوده ويهاجم جنود خصمه.

  - id: the-king-defends
    kind: goal
    teaches: [active-king, protection]
    fen: 8/p3k1pp/8/3p4/3K4/8/P4PPP/8 b - - 0 33
    goal: protect
    square: d5
    text: الملك الأبيض يهاجم جنديك الذي في d5. احمِ الجندي.
    hints: [لا جندي يستطيع أن يساعده. من بقي في جيشك؟]
    success: تقدّم ملكك وحمى الجندي، والملك الأبيض لا يأسر قطعة محمية.

  - id: the-king-attacks
    kind: line
    teaches: [active-king]
    fen: 8/8/1p3k2/pP6/P3K3/8/8/8 w - - 0 45
    dictated: true
    text: اسبق الملك الأسود، وخذ جنديًّا بملكك في ثلاث نقلات.
    moves: |
      45. Kd5
      (45. Kd4? { تأخرت، فاقترب الملك الأسود وسدّ الطريق. } 45... Ke6)
      45... Ke7 46. Kc6 Kd8 47. Kxb6
    hints: [اذهب إلى الجندي الذي لا يحميه جندي آخر. الملك يسير قطريًّا أيضًا.]
    success: وصل ملكك أولًا فربح جنديًّا، وانفتح طريق الترقية لجنديك الذي في b5.

  - id: rule-of-the-square
    kind: explain
    teaches: [pawn-endings]
    fen: 8/8/8/1P3k2/8/8/8/6K1 b - - 0 50
    orientation: white
    marks: [b5, c5, d5, e5, e6, e7, e8, d8, c8, b8, b7, b6]
    text: "[[rule-of-square|قاعدة المربع]]: تخيّل مربعًا كبيرًا ضلعه من الجندي إلى صف الترقية. إن دخله ملك الخصم في دوره لحق بالجندي."
    moves: |
      50... Ke6 { الضلع أربعة مربعات، وقد دخل الملك المربع الكبير. [%csl Gb5,Gc5,Gd5,Ge5,Ge6,Ge7,Ge8,Gd8,Gc8,Gb8,Gb7,Gb6] }
      51. b6 { كلما تقدّم الجندي صغر مربعه. [%csl Gb6,Gc6,Gd6,Gd7,Gd8,Gc8,Gb8,Gb7] }
      51... Kd7 { فيدخله الملك من جديد. [%csl Gb6,Gc6,Gd6,Gd7,Gd8,Gc8,Gb8,Gb7] }
      52. b7 Kc7 53. b8=Q+ Kxb8 { لحق به! ولو بقي خارج المربع الكبير لسبقه الجندي. }

  - id: doors-of-the-square
    kind: squares
    teaches: [pawn-endings]
    fen: 8/8/8/7k/2P5/8/8/K7 b - - 0 52
    orientation: white
    find: [g4, g5, g6]
    text: الدور للأسود. اختر كل مربع ينتقل إليه ملكه الآن فيدخل المربع الكبير للجندي.
    hints: [عُدّ المربعات من الجندي إلى صف الترقية، ومعها المربع الذي يقف عليه. ثم عُدّ مثلها نحو الملك.]
    success: الضلع خمسة مربعات، فالمربع الكبير يمتد من c4 إلى g8.

  - id: catch-the-pawn
    kind: play
    teaches: [pawn-endings, active-king]
    fen: 8/8/8/8/1P6/6k1/8/7K b - - 0 55
    goal: draw
    within: 8
    text: "اِلحَقْ بالجندي لتتعادل: خذه، أو العب 8 نقلات دون أن تخسر."
    hints: [تخيّل المربع الكبير قبل أن تتحرك. نقلة واحدة فقط تُدخلك إليه.]
    success: دخلت المربع الكبير من زاويته، فلم يستطع الجندي أن يسبقك.

  - id: a-pawn-at-home
    kind: explain
    teaches: [pawn-endings]
    fen: 8/8/8/8/8/8/6P1/k3K3 w - - 0 50
    marks: [g3, g4, g5, g6, g7, g8, f8, e8, d8, c8, b8, b7, b6, b5, b4, b3, c3, d3, e3, f3]
    arrows: [g2g4]
    text: انتبه إلى الجندي الذي لم يتحرك بعد! إنه يستطيع أن يتقدّم مربعين، فابدأ رسم مربعه الكبير من المربع الذي أمامه. وإن كان ملك الخصم لا يلحق بجنديك، فانطلق به ولا تنتظر ملكك.

  - id: outrun-the-king
    kind: play
    teaches: [pawn-endings, pawn-double-step]
    fen: 8/8/6k1/8/8/8/P7/7K w - - 0 48
    goal: promote
    within: 8
    text: اسبق الملك الأسود، وأوصِل جنديك إلى الترقية في 8 نقلات أو أقل.
    hints: [أين يجب أن يقف جنديك كي لا يستطيع الملك دخول مربعه الكبير؟]
    success: تقدّم جنديك مربعين في البداية، فلم يستطع الملك أن يلحق به.

  - id: trade-then-run
    kind: line
    teaches: [pawn-endings, trades]
    fen: 5rk1/7p/8/p7/8/7P/6P1/5RK1 b - - 0 36
    text: "ابدأ طريق الفوز بنقلتين: تخلّص من القطعة التي تستطيع إيقاف جنديك، ثم انطلق به."
    moves: |
      36... Rxf1+
      (36... a4? { القلعة أسرع من الملك، وستقف في طريق جنديك. } 37. Ra1)
      37. Kxf1 a4
    hints: [إن خرجت القلعتان من الرقعة، فهل يلحق الملك الأبيض بجندي العمود a؟]
    success: بعد التبادل لا يستطيع الملك الأبيض دخول المربع الكبير، فلن يوقف جنديك أحد.
