format: 1
id: little-rook-mates
language: ar
title: القلعة تفوز
summary: كش مات بنقلة واحدة، ثماني مرّات.
steps:
  - id: two-rooks
    kind: goal
    teaches: [checkmate]
    fen: 4k3/R7/8/8/8/8/7R/1K6 w - - 0 1
    goal: mate
    dots: true
    hand: true
    text: قلعة تحبس الملك. حقّق كش مات بالأخرى.
    hints:
      - اترك القطعة القريبة من الملك مكانها.
    success: قطعة تحبس، وقطعة تهاجم.

  - id: two-black-rooks
    kind: goal
    teaches: [checkmate]
    fen: 1k6/8/8/5r2/8/8/7r/2K5 b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات بإحدى القلعتين.
    hints:
      - أي قطعة تحبس الملك؟ لا تحرّكها.
    success: الطريقان مغلقان أمام الملك.

  - id: on-the-side
    kind: goal
    teaches: [checkmate]
    fen: 8/8/8/k7/8/8/7R/1R4K1 w - - 0 1
    goal: mate
    dots: true
    text: الملك على الحافة. حقّق كش مات!
    hints:
      - اذهب إلى الحافة الّتي عليها الملك.
    success: الحيلة نفسها تنجح على كل حافة.

  - id: king-helps
    kind: goal
    teaches: [checkmate]
    fen: 5k2/8/5K2/8/8/8/1R6/8 w - - 0 1
    goal: mate
    dots: true
    hand: true
    text: ملكك يسدّ الطريق. حقّق كش مات!
    hints:
      - هاجم الملك من الجانب.
    success: الملك لا يقف بجانب ملك أبدًا.

  - id: cornered
    kind: goal
    teaches: [checkmate]
    fen: 8/2r5/8/8/8/6k1/8/7K b - - 0 1
    goal: mate
    dots: true
    text: الملك الأبيض في الزاوية. حقّق كش مات!
    hints:
      - أمامك كشّان. أيّهما لا يترك مهربًا؟
    success: ساعد ملكك قلعته.

  - id: take-and-mate
    kind: goal
    teaches: [checkmate]
    fen: 2n3k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1
    goal: mate
    dots: true
    text: خذ قطعةً، وحقّق كش مات بالنقلة نفسها.
    hints:
      - هل للحصان حارس؟
    success: ربحت الحصان والمباراة!

  - id: knight-helps
    kind: goal
    teaches: [checkmate]
    fen: 1k1r4/pp6/8/8/8/8/4nPP1/5R1K b - - 0 1
    goal: mate
    dots: true
    text: حصانك يحبس الملك. حقّق كش مات!
    hints:
      - الطريق أمام الملك الأبيض مفتوح.
    success: جاء الكش من بعيد، ولا مهرب.

  - id: which-rook
    kind: goal
    teaches: [checkmate]
    fen: 1k6/ppp2b2/8/8/8/8/PPP5/1K1RR3 w - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات، وانتبه للفيل!
    hints:
      - لا تقف في طريق الفيل.
    success: اخترت المكان الّذي لا يحرسه الفيل.
