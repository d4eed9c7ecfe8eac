format: 1
id: first-checkmate
language: ar
title: كش مات!
summary: هكذا تفوز في الشطرنج.
steps:
  - id: what-mate-is
    kind: explain
    fen: R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1
    arrows: [a8g8]
    marks: [f8, h8]
    orientation: white
    text: كش، ولا نجاة للملك. هذا كش مات!

  - id: first-mate
    kind: goal
    teaches: [checkmate]
    fen: 1k6/ppp5/8/8/8/8/8/2K3R1 w - - 0 1
    goal: mate
    dots: true
    hand: true
    text: دورك! حقّق كش مات بالقلعة.
    hints:
      - اذهب إلى آخر الطريق.
    success: كش مات! هذا أول فوز لك!

  - id: queen-too
    kind: goal
    teaches: [checkmate]
    fen: 7k/6pp/8/8/8/2Q5/6PP/7K w - - 0 1
    goal: mate
    dots: true
    text: والآن حقّق كش مات بالوزير.
    hints:
      - الملك محبوس خلف جنديّيه.
    success: لا مكان يهرب إليه الملك.

  - id: as-black
    kind: goal
    teaches: [checkmate]
    fen: 3r2k1/8/8/8/8/8/PP6/K7 b - - 0 1
    goal: mate
    dots: true
    text: حقّق كش مات بالقلعة السوداء.
    hints:
      - هاجم الملك من الجانب.
    success: كش مات في الزاوية!

  - id: first-whole-game
    kind: explain
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    game: chess
    text: أنت جاهز! هيّا نلعب مباراةً كاملةً.
