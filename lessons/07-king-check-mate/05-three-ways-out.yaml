format: 1
id: three-ways-out-of-check
language: ar
title: ثلاث طرق للنجاة
summary: جاءك كش؟ اهرب، أو خذ المهاجِم، أو غطِّ الكش.
steps:
  - id: way-one-flee
    kind: explain
    teaches: [check-flee]
    fen: 4r1k1/5ppp/8/8/8/4K3/5PPP/R7 w - - 0 1
    arrows: [e8e3]
    marks: [d2, d3, d4, f3, f4]
    text: "للنجاة من [[check|الكش]] ثلاث طرق. الأولى **الهرب**: انقل ملكك إلى مربع آمن، كالمربعات التي عليها علامة. ولا تتراجع إلى e2، فالقلعة ستظل تهاجمه هناك."

  - id: flee-from-the-bishop
    kind: goal
    teaches: [check-flee]
    fen: 5rk1/pp4pp/8/8/2B5/8/PP3PPP/4R1K1 b - - 0 1
    goal: flee
    text: ملكك في كش. اهرب به إلى مربع آمن.
    hints:
      - اعرف الخط الذي يأتي منه الكش، ثم اخرج منه.
    success: في الزاوية خرج ملكك من قطر الفيل، فزال الكش.

  - id: running-along-the-line
    kind: arbiter
    teaches: [check-flee, king-safety]
    fen: 8/5p2/6p1/R3k3/8/6P1/1r3PK1/8 b - - 0 1
    move: e5f5
    reasons: [king-shape, kings-adjacent, king-into-check]
    text: يبتعد الملك الأسود عن القلعة خطوة. ما حُكمك؟
    hints:
      - تخيّل أن الملك ترك مربعه. إلى أين يصل هجوم القلعة؟
    success: المربع f5 على صف القلعة أيضًا. الابتعاد على الخط نفسه لا ينقذ الملك.

  - id: way-two-capture
    kind: explain
    teaches: [check-capture]
    fen: 6k1/pp3ppp/8/8/8/1B6/PP3PPP/3r2K1 w - - 0 1
    arrows: [d1g1]
    text: "الطريقة الثانية **الأسر**: خذ القطعة التي تعطي الكش. ويستطيع ملكك أن يأسرها بنفسه إن كانت بجواره وغير محمية."
    moves: |
      1. Bxd1 { أسر الفيل القلعة، فزال الكش معها. }

  - id: take-the-knight
    kind: goal
    teaches: [check-capture]
    fen: r5k1/pp3ppp/8/1B6/8/8/PP2nPPP/3R2K1 w - - 0 1
    goal: capture-checker
    text: انتظر، لا تهرب! تخلّص من الكش بأسر القطعة المهاجِمة.
    hints:
      - ابحث عن القطعة التي تعطي الكش، ثم عن قطعة من جيشك تهاجمها.
    success: رجع فيلك وأسر الحصان، فأنقذتَ الملك وربحتَ قطعة.

  - id: way-three-block
    kind: explain
    teaches: [check-block]
    fen: rnbqkbnr/ppp2ppp/4p3/3p4/Q1PP4/8/PP2PPPP/RNB1KBNR b - - 1 3
    arrows: [a4e8]
    text: "الطريقة الثالثة [[block-check|تغطية الكش]]: ضع قطعة بين ملكك والمهاجِم. كش الحصان لا يُغطّى، لأنه يقفز."
    moves: |
      3... Bd7 { وقف الفيل في طريق الوزير، فزال الكش. [%csl Gd7] }

  - id: block-the-rook
    kind: goal
    teaches: [check-block]
    fen: R5k1/5ppp/3b4/8/8/7P/1r3PP1/6K1 b - - 0 1
    goal: block
    text: لا مهرب لملكك. غطِّ الكش.
    hints:
      - انظر إلى المربعات التي بين القلعة وملكك. من يصل إلى أحدها؟
    success: وقفت قطعتك بين القلعة والملك، فانقطع خط الهجوم.

  - id: ways-against-a-knight
    kind: choice
    teaches: [check-flee, check-capture, check-block]
    fen: 5r1k/pp3Npp/8/8/8/8/PP3PPP/4R1K1 b - - 0 1
    text: كيف ينجو الأسود من هذا الكش؟ اختر كل الطرق الممكنة.
    options:
      - id: flee
        text: يهرب بالملك
        correct: true
      - id: block
        text: يغطّي الكش
        why: الحصان يقفز فوق القطع، فلا يوقفه حاجز.
      - id: capture
        text: يأسر الحصان
        correct: true
    hints:
      - جرّب الطرق الثلاث واحدة واحدة، وتذكّر كيف يسير الحصان.
    success: يهرب الملك إلى g8، أو تأسر القلعة الحصان. أما التغطية فلا تنفع مع الحصان.

  - id: the-only-way-out
    kind: goal
    teaches: [check-block]
    fen: rnb1kbnr/pppp1ppp/8/4P3/7q/8/PPPPP1PP/RNBQKBNR w - - 1 3
    goal: escape-check
    text: نقلة واحدة فقط تنقذ ملكك من الكش. ابحث عنها.
    hints:
      - "اسأل بالترتيب: هل أهرب؟ هل آخذ المهاجِم؟ هل أغطّي؟"
    success: لا هرب ولا أسر، لكن الجندي غطّى الكش، وهاجم الوزير أيضًا!

  - id: take-the-checker-in-passing
    kind: goal
    teaches: [check-capture, en-passant]
    fen: 4b3/1p3k2/6p1/P7/2K5/6P1/5B2/8 b - - 0 1
    after: b5+
    goal: capture-checker
    text: تقدّم الجندي الأسود مربعين وأعطاك كشًّا. خذ هذا الجندي دون أن تحرّك ملكك.
    hints:
      - وقف الجندي بجانب جنديك. أي نقلة خاصة تستطيع أن تلعب الآن؟
    success: الأخذ بالمرور أزال الجندي المهاجِم، فزال الكش.
