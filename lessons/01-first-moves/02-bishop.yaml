format: 1
id: first-bishop
language: ar
title: هيّا يا فيل!
summary: الفيل يمشي في خط مائل.
steps:
  - id: slant
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/8/8/8/2B5/8 w - - 0 1
    stars: [g6]
    dots: true
    hand: true
    text: هذا هو الفيل. حرّكه إلى النجمة.
    hints:
      - اضغط على الفيل، ثم على النجمة.
    success: الفيل يمشي في خط مائل.

  - id: other-slant
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/8/8/8/5B2/8 w - - 0 1
    stars: [b6]
    dots: true
    hand: true
    text: والآن إلى النجمة في الجهة الأخرى.
    hints:
      - الدوائر الصغيرة تدلّك على الطريق.
    success: يميل الفيل يمينًا، ويميل يسارًا.

  - id: up-and-down
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/8/8/8/1B6/8 w - - 0 1
    stars: [e5, h2]
    dots: true
    hand: true
    text: اصعد ثم انزل، واجمع النجمتين.
    hints:
      - الفيل يرجع في خط مائل أيضًا.
    success: صعد الفيل الجبل، ثم نزل!

  - id: take
    kind: collect
    teaches: [bishop]
    fen: 8/8/8/1r6/8/8/4B3/8 w - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القلعة السوداء بفيلك.
    hints:
      - ضع قطعتك مكان القطعة السوداء.
    success: الفيل يأخذ كما يمشي.

  - id: black-bishop
    kind: collect
    teaches: [bishop]
    fen: 5b2/8/8/8/8/8/8/8 b - - 0 1
    stars: [c5, f2, h4]
    dots: true
    hand: true
    text: اجمع النجوم بالفيل الأسود.
    hints:
      - ابحث عن نجمة في خط مائل.
    success: بقي الفيل على لون واحد!

  - id: take-three
    kind: collect
    teaches: [bishop]
    fen: 2b5/8/8/8/6P1/8/P7/3R4 b - - 0 1
    capture: all
    dots: true
    hand: true
    text: خذ القطع البيضاء كلها.
    hints:
      - قف في مكان فارغ إذا احتجت.
    success: لم تبق أي قطعة بيضاء!
