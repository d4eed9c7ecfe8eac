format: 1
id: save-the-king
language: ar
title: إنقاذ الملك
summary: ثلاث طرق للنجاة من الكش.
steps:
  - id: run
    kind: goal
    teaches: [check-flee]
    fen: 3r2k1/8/8/8/8/8/3K4/8 w - - 0 1
    goal: flee
    dots: true
    hand: true
    text: ملكك في خطر. اهرب به!
    hints:
      - اخرج من طريق القلعة.
    success: هرب الملك ونجا.

  - id: run-again
    kind: goal
    teaches: [check-flee]
    fen: 6k1/7p/8/8/2B5/8/P7/1K6 b - - 0 1
    goal: flee
    dots: true
    text: اهرب بملكك من الفيل.
    hints:
      - اخرج من الخطّ المائل.
    success: لا يصل الفيل إلى ملكك الآن.

  - id: take
    kind: goal
    teaches: [check-capture]
    fen: 7k/7p/8/8/8/1B6/5PPP/3r2K1 w - - 0 1
    goal: capture-checker
    dots: true
    hand: true
    text: لا مهرب! خذ القطعة الّتي تهاجم ملكك.
    hints:
      - فيلك يستطيع أن يساعد.
    success: أنقذ الفيل ملكه.

  - id: take-again
    kind: goal
    teaches: [check-capture]
    fen: 6k1/4Nppp/3b4/8/8/8/5PPP/6K1 b - - 0 1
    goal: capture-checker
    dots: true
    text: الحصان يهاجم ملكك. خذه!
    hints:
      - أي قطعة تصل إلى الحصان؟
    success: ذهب الحصان، وذهب الخطر.

  - id: cover
    kind: goal
    teaches: [check-block]
    fen: 6k1/8/8/1B6/8/8/5PPP/r5K1 w - - 0 1
    goal: block
    dots: true
    hand: true
    text: ضع فيلك بين القلعة وملكك.
    hints:
      - ارجع بالفيل إلى جانب الملك.
    success: غطّى الفيل الكش، مثل الدرع.

  - id: cover-again
    kind: goal
    teaches: [check-block]
    fen: 1k6/pp1pp3/8/8/5B2/8/PP6/1K6 b - - 0 1
    goal: block
    dots: true
    text: ضع جنديًّا بين الفيل وملكك.
    hints:
      - انظر إلى الخطّ المائل بينهما.
    success: صار طريق الفيل مسدودًا.

  - id: your-way
    kind: goal
    teaches: [check]
    fen: 6k1/5ppp/8/8/8/5n2/5PPP/3R2K1 w - - 0 1
    goal: escape-check
    dots: true
    text: كش! أنقذ ملكك بأيّ طريقة.
    hints:
      - اهرب، أو خذ الحصان.
    success: ملكك في أمان.
