format: 1
id: little-queen-mates
language: ar
title: الوزير يفوز
summary: يحتاج الوزير إلى صديق يساعده.
steps:
  - id: pawn-helps
    kind: goal
    teaches: [checkmate]
    fen: 6k1/5p1p/5PpQ/8/8/8/6PP/6K1 w - - 0 1
    goal: mate
    dots: true
    hand: true
    text: اقترب بالوزير من الملك، وحقّق كش مات.
    hints:
      - قف حيث يحميك جنديّك.
    success: للوزير حارس، فلا يأخذه الملك.

  - id: king-helps
    kind: goal
    teaches: [checkmate]
    fen: 8/8/8/8/8/5k2/1q6/7K b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات. ملكك سيحمي الوزير.
    hints:
      - ضع الوزير بين الملكين.
    success: الملك والوزير فريق قويّ.

  - id: from-afar
    kind: goal
    teaches: [checkmate]
    fen: k7/8/1K6/8/8/8/8/6Q1 w - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات من بعيد.
    hints:
      - حرّك الوزير مثل القلعة.
    success: ملكك حبس، ووزيرك هاجم.

  - id: bishop-helps
    kind: goal
    teaches: [checkmate]
    fen: 1k6/ppb5/8/8/7q/8/5PPP/5RK1 b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات. فيلك سيحمي الوزير.
    hints:
      - أين يلتقي طريق الفيل وطريق الوزير؟
    success: حمى الفيل الوزير من بعيد.

  - id: knight-helps
    kind: goal
    teaches: [checkmate]
    fen: 5rk1/5ppp/8/6N1/8/3Q4/5PPP/6K1 w - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات. حصانك سيحمي الوزير.
    hints:
      - ابحث عن قطعة يهاجمها الحصان والوزير معًا.
    success: قطعتان معًا أقوى من قطعة.

  - id: rook-helps
    kind: goal
    teaches: [checkmate]
    fen: 1r4k1/5ppp/5q2/8/8/8/PPP5/1KR5 b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات. قلعتك ستحمي الوزير.
    hints:
      - انظر إلى القطعة الّتي أمام الملك.
    success: وقف الوزير أمام الملك، ومعه حارسه.

  - id: along-the-edge
    kind: goal
    teaches: [checkmate]
    fen: 8/8/8/7k/8/2Q5/8/1K4R1 w - - 0 1
    goal: mate
    dots: true
    text: القلعة تحبس الملك. حقّق كش مات!
    hints:
      - اذهب إلى الحافة الّتي عليها الملك.
    success: أغلق الوزير الحافة كلها.

  - id: on-the-slant
    kind: goal
    teaches: [checkmate]
    fen: 6k1/5ppp/8/1q6/8/8/7P/6BK b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات في خط مائل.
    hints:
      - هاجم الملك كما يهاجم الفيل.
    success: سدّ أصدقاء الملك طريقه!

  - id: another-game
    kind: explain
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    game: chess
    text: هيّا نلعب مباراةً! هل تحقّق كش مات؟
