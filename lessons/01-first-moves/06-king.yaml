format: 1
id: first-king
language: ar
title: هيّا يا ملك!
summary: الملك بطيء، لكنّه أهمّ قطعة.
steps:
  - id: one-step
    kind: collect
    teaches: [king]
    fen: 8/8/8/8/3K4/8/8/8 w - - 0 1
    stars: [d5]
    dots: true
    hand: true
    text: هذا هو الملك. حرّكه إلى النجمة.
    hints:
      - اضغط على الملك، ثم على النجمة.
    success: الملك يمشي خطوةً واحدةً.

  - id: stroll
    kind: collect
    teaches: [king]
    fen: 8/8/8/8/8/8/2K5/8 w - - 0 1
    stars: [d3, e3, f4]
    dots: true
    hand: true
    text: اجمع النجوم، خطوةً خطوةً.
    hints:
      - ابحث عن نجمة بجانب الملك.
    success: خطوة واحدة، في أي اتّجاه.

  - id: take
    kind: collect
    teaches: [king]
    fen: 8/8/5k2/4N3/8/8/8/8 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ الحصان بملكك الأسود.
    hints:
      - الحصان بجانب الملك.
    success: الملك يأخذ القطع أيضًا.

  - id: danger
    kind: explain
    fen: 4r3/8/8/8/3K4/8/8/8 w - - 0 1
    arrows: [e8e1]
    marks: [e3, e4, e5]
    text: هنا خطر! الملك لا يدخل طريق القلعة.

  - id: keep-safe
    kind: collect
    teaches: [king-safety]
    fen: 8/8/8/4p3/8/3K4/8/8 w - - 0 1
    stars: [d5]
    dots: true
    hand: true
    text: اذهب إلى النجمة، وابتعد عن الخطر.
    hints:
      - الدوائر تدلّك على الأماكن الآمنة.
    success: وصل الملك سالمًا.

  - id: safe-bite
    kind: goal
    teaches: [king-capture-unprotected]
    fen: 8/8/2p5/3n1n2/4K3/8/8/8 w - - 0 1
    goal: safe-capture
    dots: true
    hand: true
    text: خذ الحصان الّذي لا يحميه أحد.
    hints:
      - الجندي يحمي أحد الحصانين.
    success: الآن تعرف القطع الستّ كلها!
