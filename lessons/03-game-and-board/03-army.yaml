format: 1
id: army
language: ar
title: رتّب جيشك
summary: تذكّر قطعك، وضع كل قطعة في مكانها قبل أن يبدأ اللعب.
steps:
  - id: king-and-queen
    kind: explain
    teaches: [army]
    fen: 8/8/8/8/8/2K2Q2/8/8 w - - 0 1
    marks: [c3, f3]
    text: لعبتَ [[piece|بقطع]] جيشك، فانظر الآن إلى أشكالها! في c3 [[king|الملك]]، وهو أهم القطع، وفوق تاجه علامة تشبه علامة الجمع. وفي f3 [[queen|الوزير]]، وهو أقواها، وتعرفه من تاجه ذي الرؤوس الكثيرة.

  - id: find-the-queens
    kind: squares
    teaches: [army]
    fen: rnb1kb1r/ppp1pppp/5n2/q7/8/2N2Q2/PPPP1PPP/R1B1KBNR w - - 0 1
    find: a5 f3
    text: اختبأ الوزيران في الزحام! اختر الوزير الأبيض والوزير الأسود.
    hints:
      - ابحث عن التاج ذي الرؤوس الكثيرة، ولا تخلط بينه وبين تاج الملك.
    success: الوزير الأبيض في f3، والأسود في a5. لهما الشكل نفسه، ولا يختلفان إلا في اللون.

  - id: rook-bishop-knight
    kind: explain
    teaches: [army]
    fen: 8/8/8/1r1b1n1p/1R1B1N1P/8/8/8 w - - 0 1
    marks: [b4, d4, f4, h4]
    text: في b4 [[rook|القلعة]]، وتشبه البرج. وفي d4 [[bishop|الفيل]]، وله قبعة مدببة وليس له خرطوم! وفي f4 صديقك الحصان. وفي h4 [[pawn|الجندي]]، أصغر القطع.

  - id: find-the-bishops
    kind: squares
    teaches: [army]
    fen: rn1q1rk1/pbp1bppp/1p2pn2/3p2B1/2PP4/2NBPN2/PP3PPP/R2QK2R w - - 0 1
    find: b7 e7 g5 d3
    text: على هذه الرقعة أربعة أفيال. اخترها كلها.
    hints:
      - ابحث عن القبعة المدببة. أما صاحب الرأس الصغير المستدير فهو الجندي.
    success: فيلان أبيضان وفيلان أسودان، ولم تخلط بينها وبين الجنود.

  - id: the-whole-army
    kind: explain
    teaches: [army]
    fen: 8/8/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    text: "هذا جيشك كاملًا. عُدّه معي: ملك واحد، ووزير واحد، وقلعتان، وفيلان، [[knight|وحصانان]]، و8 جنود. والجيش الأسود مثل جيشك تمامًا."

  - id: count-the-army
    kind: sort
    teaches: [army]
    text: كم قطعة من كل نوع في جيشك؟ ضع كل بطاقة عند عددها.
    groups:
      one: [king, queen]
      two: [rook, bishop, knight]
      eight: [pawn]
    labels:
      one: قطعة واحدة
      two: قطعتان
      eight: 8 قطع
    hints:
      - "تذكّر صورة جيشك: أيّ القطع تملأ صفًّا كاملًا؟ وأيّها لا تتكرر؟"
    success: ملك ووزير، وقلعتان وفيلان وحصانان، و8 جنود. في كل جيش 16 قطعة، وفي الجيشين معًا 32 قطعة.

  - id: from-the-corners-in
    kind: explain
    teaches: [setup]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    arrows: [a3c3, h3f3]
    text: "هذه [[initial-position|وضعية البداية]]. ابدأ من كل زاوية نحو الوسط: **قلعة، ثم حصان، ثم فيل**، وفي الوسط الملك والوزير. يقف الجنود أمامهم: البيض في الصف 2، والسود في الصف 7."

  - id: three-latecomers
    kind: setup
    teaches: [setup]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQK3 w - - 0 1
    target: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
    text: تأخرت ثلاث قطع بيضاء عن الطابور! ضع كل واحدة في مكانها.
    hints:
      - ابدأ من الزاوية. القطع التي في الجانب الآخر من جيشك تدلّك على الترتيب.
    success: القلعة في الزاوية، وبجانبها الحصان، ثم الفيل.

  - id: queen-likes-own-colour
    kind: explain
    teaches: [queen-on-her-colour]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    marks: [d1, d8]
    text: بين الفيلين مربعان، فأيهما للوزير؟ **الوزير يحب لونه!** يبدأ الوزير الأبيض على المربع الفاتح d1، والأسود على المربع الداكن d8. ويقف كل ملك بجانب وزيره.

  - id: white-king-and-queen
    kind: setup
    teaches: [queen-on-her-colour, setup]
    fen: 8/8/8/8/8/8/PPPPPPPP/RNB2BNR w - - 0 1
    target: 8/8/8/8/8/8/PPPPPPPP/RNBQKBNR
    text: الجيش الأبيض ينتظر ملكه ووزيره. ضعهما في مكانيهما.
    hints:
      - ابدأ بالوزير. أيّ المربعين الفارغين في الصف 1 لونه مثل لون الوزير؟
    success: الوزير الأبيض على المربع الفاتح d1، والملك بجانبه في e1.

  - id: black-army
    kind: setup
    teaches: [queen-on-her-colour, setup]
    fen: r1b3nr/pppppppp/8/8/8/8/8/8 w - - 0 1
    orientation: black
    target: rnbqkbnr/pppppppp/8/8/8/8/8/8
    text: أنت الآن قائد الجيش الأسود، وتنقصك أربع قطع. ضعها في أماكنها.
    hints:
      - "قل من الزاوية: قلعة، حصان، فيل. ثم ابحث لوزيرك عن مربع من لونه."
    success: الوزير الأسود على المربع الداكن d8. صار عن يمين ملكه، لأنك تنظر من الجهة الأخرى.

  - id: inspect-the-armies
    kind: squares
    teaches: [setup, queen-on-her-colour, board]
    fen: rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RBNQKBNR w - - 0 1
    find: b1 c1 d8 e8
    text: رتّب سامي الجيشين بسرعة، فوضع أربع قطع في غير أماكنها. اخترها!
    hints:
      - افحص كل جيش من الزاويتين نحو الوسط، ثم انظر إلى لون المربع تحت كل وزير.
    success: تبادل الحصان والفيل مكانيهما عند الأبيض، وتبادل الملك والوزير مكانيهما عند الأسود.
