format: 1
id: capturing
language: ar
title: الأسر
summary: خذ قطع الخصم أمامك وخلفك، ولا تأخذ قطعك أبدًا.
steps:
  - id: how-to-capture
    kind: explain
    teaches: [capture]
    fen: 8/8/3b4/8/8/8/3R4/8 w - - 0 1
    arrows: [d2d6]
    text: "إذا كانت في طريقك قطعة للخصم، فيمكنك أن [[capture|تأسرها]]: تُخرجها من الرقعة، وتضع قطعتك مكانها. شاهد القلعة."
    moves: |
      1. Rxd6 { خرج الفيل، ووقفت القلعة على مربعه. هنا تنتهي النقلة، فلا يمكنك أن تأسر قطعتين معًا. }

  - id: first-capture
    kind: collect
    teaches: [capture, rook]
    fen: 8/8/8/8/1R4p1/8/8/8 w - - 0 1
    capture: all
    text: خذ [[pawn|الجندي]] الأسود بقلعتك. لا تقلق، لن يتحرك!
    hints:
      - انقل القلعة إلى مربع الجندي، كما كنت تنقلها إلى النجمة.
    success: هذا هو الأسر! خرج الجندي من الرقعة، ووقفت القلعة مكانه.

  - id: bishop-takes-two
    kind: collect
    teaches: [capture, bishop]
    fen: 2b5/8/8/8/6P1/8/4P3/8 b - - 0 1
    capture: all
    text: خذ الجنديين الأبيضين بفيلك.
    hints:
      - "يأسر الفيل كما يسير: على القطر. أي الجنديين على قطره الآن؟"
    success: "أخذتَ جنديًّا في كل نقلة: وقف الفيل مكان الجندي الأول، ومنه وصل إلى الثاني."

  - id: capturing-backward
    kind: explain
    teaches: [capture, moving-backward]
    fen: 8/3p4/8/3Q2p1/8/1p6/8/8 w - - 0 1
    arrows: [d5d7, d5g5, d5b3]
    text: القلعة والفيل والوزير تأسر في كل اتجاه تسير فيه، حتى إلى الخلف. هذا الوزير يستطيع أن يأخذ الجندي الذي أمامه، أو الذي بجانبه، أو الذي خلفه. ويمكنك ألّا تأسر، فالأسر ليس إجباريًّا.

  - id: look-behind-you
    kind: line
    teaches: [capture, moving-backward, queen]
    fen: 8/3p4/5Q2/7b/8/8/1r6/8 w - - 0 1
    text: يستطيع وزيرك أن يأسر قطعة واحدة فقط. خذها بنقلة واحدة.
    moves: |
      1. Qxb2
    hints:
      - تتبّع اتجاهات الوزير الثمانية، ولا تنسَ ما وراءه.
    success: كانت القلعة خلف الوزير على قطره، والأسر إلى الخلف مسموح.

  - id: only-the-first-enemy
    kind: explain
    teaches: [capture, own-piece]
    fen: 8/2p5/2B5/8/8/2R1p1p1/8/8 w - - 0 1
    arrows: [c3e3]
    marks: [c6]
    text: انظر إلى أول قطعة في طريقك. إن كانت للخصم فيمكنك أن تأسرها، مثل الجندي الذي في e3. وإن كانت من جيشك، مثل الفيل، فلا تأسرها أبدًا. وما وراء القطعة الأولى لا تصل إليه في هذه النقلة.

  - id: friend-or-foe
    kind: squares
    teaches: [capture, own-piece, no-jumping, moving-backward]
    fen: 8/3p4/1p1B4/8/1Q1R1p1p/8/8/3b4 w - - 0 1
    find: f4 d1
    text: اختر كل قطعة تستطيع القلعة أن تأسرها بنقلة واحدة.
    hints:
      - "ابحث في كل اتجاه عن أول قطعة، ثم اسأل: أهي لي أم لخصمي؟"
    success: تأسر القلعة الجندي الذي في f4 أو الفيل الذي في d1. أما الوزير والفيل الأبيضان فمن جيشها.

  - id: bishop-takes-a-friend
    kind: arbiter
    teaches: [own-piece, capture, bishop]
    fen: 6q1/5R2/2p5/8/8/1B6/8/8 w - - 0 1
    move: b3f7
    reasons: [bishop-shape, path-blocked, own-piece]
    text: "يقول الأبيض: «يأسر فيلي أول قطعة في طريقه». ما حُكمك على نقلته؟"
    hints:
      - لمن القطعة التي ينتهي عندها السهم؟
    success: القلعة بيضاء مثل الفيل. لا تأسر أول قطعة في طريقك إلا إذا كانت للخصم.

  - id: rook-turns-back
    kind: arbiter
    teaches: [capture, moving-backward, rook]
    fen: 8/4B3/7b/8/8/8/4r3/1R6 b - - 0 1
    move: e2e7
    reasons: [rook-shape, path-blocked, own-piece]
    text: تريد القلعة السوداء أن تأسر الفيل الأبيض. هل تسمح لها؟
    hints:
      - "اسأل ثلاثة أسئلة: هل تسير القلعة هكذا؟ هل الطريق مفتوح؟ ما لون القطعة في آخره؟"
    success: العمود مفتوح والفيل للخصم، والقلعة تأسر إلى الخلف كما تأسر إلى الأمام.

  - id: two-at-once
    kind: arbiter
    teaches: [capture, no-jumping, queen]
    fen: 8/4b3/8/8/Q2p2r1/8/8/8 w - - 0 1
    move: a4g4
    reasons: [queen-shape, path-blocked, own-piece]
    text: يريد الوزير أن يأسر القلعة. ما قرارك؟
    hints:
      - ما أول قطعة يلقاها الوزير على هذا الصف؟
    success: الجندي الذي في d4 يسدّ الصف. يستطيع الوزير أن يأسره، لكنه لا يكمل طريقه في النقلة نفسها.

  - id: queen-sweeps-up
    kind: collect
    teaches: [capture, queen, moving-backward]
    fen: 4q3/8/1P6/4P2P/8/8/1P2P3/8 b - - 0 1
    capture: all
    text: خذ الجنود الخمسة بالوزير الأسود. حاول أن تأسر جنديًّا في كل نقلة.
    hints:
      - جندي واحد فقط يوصلك إلى الجندي الذي في b6. اترك هذين الجنديين للنهاية.
    success: خمسة أسرى بخمس نقلات! كل جندي أسرتَه أوصلك إلى الذي بعده.

  - id: capturing-team
    kind: collect
    teaches: [capture, own-piece, bishop-one-colour]
    fen: 8/1p6/p4p1p/8/8/5B2/8/5R2 w - - 0 1
    capture: all
    text: خذ الجنود الأربعة بالقلعة والفيل، بأقل عدد من النقلات.
    hints:
      - الفيل يسدّ عمود القلعة. هل يستطيع أن يبتعد ويأسر في النقلة نفسها؟
    success: أسر الفيل الجندي الذي في b7 ففتح العمود للقلعة، ثم أسرتَ جنديًّا في كل نقلة.
