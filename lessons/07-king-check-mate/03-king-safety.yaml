format: 1
id: king-safety
language: ar
title: سلامة الملك
summary: لا يذهب الملك إلى مربع يهاجمه الخصم أبدًا.
steps:
  - id: never-into-attack
    kind: explain
    teaches: [king-safety]
    fen: 3r2k1/5p2/8/8/8/4K3/5P2/8 w - - 0 1
    arrows: [d8d1]
    marks: [d2, d3, d4]
    text: "للملك قاعدة خاصة: **لا يذهب إلى مربع يهاجمه الخصم**. القلعة تهاجم العمود d، فلا يدخل الملك المربّعات الّتي عليها علامة. النقلة إلى أحدها [[illegal-move|غير قانونية]]."

  - id: bishop-closes-two-squares
    kind: squares
    teaches: [king-safety, attack]
    fen: 8/5p2/4k3/8/8/6B1/5P2/6K1 b - - 0 1
    find: moves-of e6
    text: اختر كل مربع يُسمح للملك الأسود بالانتقال إليه.
    hints:
      - تتبّع قطر الفيل، واترك المربعات التي يمر بها.
    success: الفيل يهاجم e5 وd6، والجندي يقف في f7، فبقيت للملك خمسة مربعات.

  - id: a-pawn-stops-a-king
    kind: arbiter
    teaches: [king-safety, pawn-capture]
    fen: 8/6p1/2k5/5p2/8/3K2P1/5P2/8 w - - 0 1
    move: d3e4
    reasons: [king-shape, own-piece, king-into-check]
    text: أنت الحَكَم. هل تسمح للملك الأبيض بهذه الخطوة؟
    hints:
      - "انظر إلى آخر السهم: هل تهاجمه قطعة سوداء، ولو صغيرة؟"
    success: الجندي الذي في f5 يهاجم e4. حتى الجندي الصغير يوقف الملك!

  - id: between-the-guards
    kind: collect
    teaches: [king-safety]
    fen: 8/8/8/b3n3/8/8/8/3K4 w - - 0 1
    stars: [d5]
    text: أوصِل الملك إلى النجمة بأقل عدد من النقلات. احذر الفيل والحصان!
    hints:
      - قبل كل خطوة، افحص قطر الفيل وقفزات الحصان.
    success: الفيل يهاجم d2 والحصان يهاجم d3، فدار ملكك حولهما.

  - id: only-unprotected-pieces
    kind: explain
    teaches: [king-capture-unprotected]
    fen: 6k1/8/8/1p6/2pKp3/8/5P2/8 w - - 0 1
    arrows: [d4e4, b5c4]
    marks: [c4]
    text: "**يأسر الملك القطعة غير المحمية فقط.** الجندي الذي في e4 بلا حارس، فيجوز أسره. أما الذي في c4 [[protection|فيحميه]] زميله، ولو أسره الملك لوقف على مربع يهاجمه الخصم."

  - id: knight-or-pawn
    kind: goal
    teaches: [king-capture-unprotected]
    fen: 8/pp6/8/8/3kN3/3P4/P7/6K1 b - - 0 1
    goal: safe-capture
    text: بجوار ملكك قطعتان للخصم. خذ القطعة التي يُسمح له بأسرها.
    hints:
      - إحدى القطعتين تحمي الأخرى. أيهما بلا حارس؟
    success: الجندي كان يحمي الحصان، ولم يكن أحد يحمي الجندي.

  - id: guard-from-afar
    kind: arbiter
    teaches: [king-capture-unprotected, protection]
    fen: 2r3k1/5ppp/8/8/8/2n5/3K1PPP/7R w - - 0 1
    move: d2c3
    reasons: [king-shape, own-piece, king-takes-protected]
    text: يريد الملك الأبيض أن يأسر الحصان. ما حُكمك؟
    hints:
      - قد يقف الحارس في الطرف الآخر من الرقعة.
    success: القلعة تحمي الحصان عبر العمود c، فلا يأسره الملك.

  - id: king-takes-a-rook
    kind: arbiter
    teaches: [king-capture-unprotected]
    fen: 6k1/1b3ppp/8/8/8/8/4rPPP/R4K2 w - - 0 1
    move: f1e2
    reasons: [king-shape, own-piece, king-takes-protected]
    text: اقتربت القلعة السوداء من الملك الأبيض. هل تسمح له بأسرها؟
    hints:
      - تتبّع قطرَي الفيل الأسود. هل يصل أحدهما إلى e2؟
    success: لا شيء يحمي القلعة. الملك لا يذهب إلى المربعات الفارغة فقط، بل يأسر أيضًا.

  - id: kings-never-touch
    kind: explain
    teaches: [kings-apart]
    fen: 8/8/4k3/8/4K3/8/4P3/8 w - - 0 1
    marks: [d5, e5, f5]
    text: كل ملك يهاجم المربعات التي حوله، ولذلك **لا يتجاور الملكان أبدًا**. يبقى بينهما مربع واحد على الأقل. هنا لا يدخل أيّ منهما المربّعات الّتي عليها علامة.

  - id: corner-to-corner
    kind: arbiter
    teaches: [kings-apart]
    fen: 8/8/1p3k2/1P6/6K1/8/8/8 b - - 0 1
    move: f6f5
    reasons: [king-shape, own-piece, kings-adjacent]
    text: يتقدم الملك الأسود خطوة. هل نقلته قانونية؟
    hints:
      - تخيّل الملك في آخر السهم. من يكون بجواره؟
    success: المربع f5 يجاور g4 على القطر، والملكان لا يتجاوران في أي اتجاه.

  - id: three-rules-together
    kind: squares
    teaches: [king-safety, king-capture-unprotected, kings-apart]
    fen: 8/8/4k3/6p1/3pKp2/8/6P1/8 w - - 0 1
    find: moves-of e4
    text: اختر كل مربع يُسمح للملك الأبيض بالانتقال إليه، ولو بالأسر.
    hints:
      - "افحص المربعات الثمانية: أيها يهاجمه جندي؟ وأيها يجاور الملك الأسود؟"
    success: يذهب الملك إلى d3 أو f3، أو يأسر في d4. أما الجندي الذي في f4 فمحمي.

  - id: guards-first
    kind: collect
    teaches: [king-capture-unprotected, protection, knight]
    fen: 8/8/8/3k4/3P4/2P5/4N3/8 b - - 0 1
    capture: all
    text: خذ القطع الثلاث بملكك، بأقل عدد من النقلات.
    hints:
      - ابدأ بالقطعة التي لا يحميها أحد، وإن كانت الأبعد.
    success: "أسرتَ الحصان، ثم الجنديين في c3 وd4: الحارس أولًا، ثم من كان يحرسه."
