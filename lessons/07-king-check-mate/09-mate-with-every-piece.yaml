format: 1
id: mate-with-every-piece
language: ar
title: كش مات بكلّ قطعة
summary: الحصان والفيل والجندي تفوز أيضًا بنقلة واحدة.
steps:
  - id: look-for-checks
    kind: explain
    fen: 6rk/5Npp/8/8/8/8/8/6K1 b - - 0 1
    arrows: [f7h8]
    orientation: white
    text: "ليس كش مات للوزير والقلعة وحدهما. ابحث عن كل كش، ثم اسأل: هل ينجو الملك منه؟"

  - id: knight-in-the-corner
    kind: goal
    teaches: [checkmate]
    fen: 2k5/ppp5/8/8/3n4/8/PP4PP/KR6 b - - 0 1
    goal: mate
    text: أنت الأسود. حقّق كش مات بالحصان.
    hints:
      - للحصان كشّان. بعد أيّهما لا يأخذه أحد؟
    success: قطع الملك تحيط به، وكش الحصان لا يغطّى.

  - id: two-bishops
    kind: goal
    teaches: [checkmate]
    fen: 7k/p6p/4B3/6B1/8/8/6PP/6K1 w - - 0 1
    goal: mate
    text: حقّق كش مات بأحد الفيلين.
    hints:
      - أي الفيلين يمشي على لون الزاوية؟
    success: فيل يهاجم الملك، وفيل يحرس g8.

  - id: crossed-bishops
    kind: goal
    teaches: [checkmate]
    fen: 2k5/ppp1b3/8/5b2/8/2P5/P2N1PPP/2KR4 b - - 0 1
    goal: mate
    text: أنت الأسود. حقّق كش مات بنقلة واحدة.
    hints:
      - الفيل الّذي في f5 يحبس الملك. حرّك الفيل الآخر.
    success: تقاطع طريقا الفيلين مثل المقصّ، فلم يبق مهرب.

  - id: little-pawn
    kind: goal
    teaches: [checkmate]
    fen: 6bk/7p/5KP1/8/8/8/8/8 w - - 0 1
    goal: mate
    text: حقّق كش مات بأصغر قطعة.
    hints:
      - لا تأخذ شيئًا. من أين يهاجم جنديّك الزاوية؟
    success: خطوة صغيرة أنهت المباراة، وملكك يحمي صاحبها.

  - id: pawn-opens-the-way
    kind: goal
    teaches: [checkmate]
    fen: 8/4b1k1/8/6pp/8/6PK/6PP/8 b - - 0 1
    goal: mate
    text: أنت الأسود. حقّق كش مات بجنديّ.
    hints:
      - بعد الكش، من يحرس h4؟
    success: تقدّم الجندي بكش، وفتح طريق الفيل إلى h4.

  - id: new-piece
    kind: goal
    teaches: [checkmate]
    fen: 6k1/2P2ppp/8/8/8/8/r4PPP/6K1 w - - 0 1
    goal: mate
    text: خصمك يهدّدك بكش مات، فاسبقه وحقّقه أنت!
    hints:
      - تحتاج إلى قطعة جديدة تهاجم الصفّ الأخير.
    success: القطعة الجديدة تهاجم منذ لحظة الترقية.

  - id: step-aside
    kind: goal
    teaches: [checkmate]
    fen: 8/8/8/8/8/8/5kPP/r4b1K b - - 0 1
    goal: mate
    text: أنت الأسود. حقّق كش مات دون أن تحرّك القلعة.
    hints:
      - أي قطعة تقف في الطريق؟
    success: ابتعد الفيل، فجاء الكش من خلفه.

  - id: knight-and-bishop
    kind: goal
    teaches: [checkmate]
    fen: 5rk1/5p1p/5Bp1/3N4/8/8/5PPP/6K1 w - - 0 1
    goal: mate
    text: حقّق كش مات بنقلة واحدة.
    hints:
      - الفيل يحرس g7 وh8، فلا ينقصك إلا الكش.
    success: حبس الفيل الملك، وأكمل الحصان العمل.

  - id: rook-and-bishop
    kind: goal
    teaches: [checkmate]
    fen: 2k4r/ppp5/2b5/8/8/6P1/PP3P2/5RK1 b - - 0 1
    goal: mate
    text: أنت الأسود. حقّق كش مات بمساعدة الفيل.
    hints:
      - اتبع طريق الفيل إلى آخره.
    success: الفيل يحمي h1، ويحرس g2 أيضًا.

  - id: bishop-closes-the-door
    kind: goal
    teaches: [checkmate]
    fen: 7k/p6p/7B/8/8/r7/6PP/5RK1 w - - 0 1
    goal: mate
    text: أمامك كشّان، وأحدهما كش مات. العبه!
    hints:
      - الفيل يحرس g7، فاتركه في مكانه.
    success: أغلق الفيل باب الهروب الوحيد.
