format: 1
id: pawn-captures
language: ar
title: كيف يأسر الجندي؟
summary: يسير على العمود، ويأسر على القطر، ويقف إذا سُدّ طريقه.
steps:
  - id: on-the-slant
    kind: explain
    teaches: [pawn-capture]
    fen: 8/8/8/2r1n3/3P4/8/8/8 w - - 0 1
    arrows: [d4c5, d4e5]
    text: "الجندي لا [[capture|يأسر]] كما يسير! إنه يأسر على [[diagonal|القطر]]: مربعًا واحدًا إلى الأمام، يمينًا أو يسارًا."
    moves: |
      1. dxe5 { اختار الجندي الحصان ووقف مكانه. صار على العمود e، وسيتابع سيره عليه. }

  - id: first-prisoner
    kind: line
    teaches: [pawn-capture, pawn-never-back]
    fen: 8/8/8/4b3/5Pr1/4n3/8/8 w - - 0 1
    dots: true
    text: حول جنديّك ثلاث قطع، ولا يستطيع أن يأسر إلا واحدة. خذها.
    moves: |
      1. fxe5
    hints:
      - لا يأسر الجندي ما بجانبه ولا ما خلفه.
    success: الفيل وحده كان أمام الجندي على القطر. القلعة كانت بجانبه، والحصان خلفه.

  - id: staircase
    kind: collect
    teaches: [pawn-capture]
    fen: 8/2p5/3N4/4B3/3R4/2P5/8/8 b - - 0 1
    capture: all
    dots: true
    text: خذ القطع الأربع بجنديّك، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - قبل أن تتقدم على العمود، انظر إلى المربعين اللذين يأسر عليهما جنديّك.
    success: صعد الجندي كأنه على سلّم، وغيّر عموده كلما أخذ قطعة.

  - id: road-closed
    kind: explain
    teaches: [pawn-capture]
    fen: 8/8/8/4p3/4P3/8/8/8 w - - 0 1
    marks: [d5, f5]
    text: إذا وقفت قطعة أمام الجندي مباشرة، سدّت طريقه، فلا يأسرها ولا يقفز فوقها. ولا يسير على القطر إلا ليأسر. المربعان اللذان عليهما علامة خاليان، فليس للجندي الأبيض أي نقلة الآن.

  - id: pawn-in-a-crowd
    kind: squares
    teaches: [pawn-capture, pawn-double-step, own-piece]
    fen: 8/8/8/8/2r5/1n1B4/2P5/1b6 w - - 0 1
    find: moves-of c2
    text: اختر كل مربع يصل إليه الجندي بنقلة واحدة، بالسير أو بالأسر.
    hints:
      - على العمود ابحث عن مربع خالٍ، وعلى القطر ابحث عن قطعة للخصم.
    success: يتقدم إلى c3 أو يأسر على b3. والقلعة تحرمه من خطوة المربعين.

  - id: face-to-face
    kind: arbiter
    teaches: [pawn-capture]
    fen: 8/5pp1/3q4/3P4/8/8/5PP1/8 w - - 0 1
    move: d5d6
    reasons: [pawn-backward, pawn-double-step, pawn-blocked]
    text: يريد الجندي الأبيض أن يأسر الوزير. هل تسمح له؟
    hints:
      - هل السهم على عمود أم على قطر؟
    success: الوزير أمام الجندي على عموده، فهو يسدّ طريقه، والجندي لا يأسره.

  - id: around-the-wall
    kind: arbiter
    teaches: [pawn-capture]
    fen: 8/6p1/p7/1p6/1P6/8/6P1/2B5 w - - 0 1
    move: b4c5
    reasons: [pawn-backward, own-piece, pawn-no-capture]
    text: وجد الجندي الأبيض طريقه مسدودًا، فاتجه إلى c5. ما حُكمك؟
    hints:
      - متى يستطيع الجندي أن يغادر عموده؟
    success: المربع c5 خالٍ، والجندي لا يسير على القطر إلا ليأسر.

  - id: small-takes-big
    kind: arbiter
    teaches: [pawn-capture]
    fen: 8/5p2/8/6p1/6PQ/8/2P5/8 b - - 0 1
    move: g5h4
    reasons: [pawn-backward, pawn-blocked, pawn-no-capture]
    text: وهذا جندي أسود طريقه مسدود، ويريد أن يأسر الوزير. ما قرارك؟
    hints:
      - انظر إلى اتجاه السهم، وإلى ما يقف عند آخره.
    success: العمود مسدود، لكن الأسر على القطر ممكن. والجندي الصغير يأسر حتى الوزير!

  - id: behind-the-knight
    kind: collect
    teaches: [pawn-capture]
    fen: 8/5p2/8/7B/5N2/4P3/8/8 b - - 0 1
    stars: [f2]
    impossible: true
    text: أوصِل جنديّك إلى النجمة، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - لا يغيّر الجندي عموده إلا بالأسر. هل يجد في طريقه قطعة يأسرها؟
    success: الحصان يسدّ العمود، ولا يجد الجندي ما يأسره ليدور حوله.

  - id: pick-your-file
    kind: collect
    teaches: [pawn-capture, pawn-double-step]
    fen: 8/8/3p4/3bpn2/8/8/4P3/8 w - - 0 1
    stars: [f6]
    text: النجمة على عمود آخر. اجمعها، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - لا يغيّر الجندي عموده إلا بالأسر. أي قطعة تقف على عمود النجمة؟
    success: تقدم الجندي مربعين، ثم أسر الحصان، فصار على عمود النجمة.

  - id: bishops-partner
    kind: collect
    teaches: [pawn-capture, bishop-one-colour]
    fen: 8/3r4/8/1p6/5n2/4p3/3P4/5B2 w - - 0 1
    capture: all
    text: خذ القطع الأربع بالفيل والجندي، أو اضغط «مستحيل» إن لم يكن ذلك ممكنًا.
    hints:
      - فيلك لا يصل إلى المربعات الداكنة. فمن يأسر القطع الواقفة عليها؟
    success: أسر الفيل القطعتين على المربعات الفاتحة، وأسر الجندي القطعتين على الداكنة.
