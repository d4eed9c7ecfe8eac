format: 1
id: pinned-pieces
language: ar
title: القطعة المثبَّتة
summary: القطعة التي تسدّ الطريق إلى ملكها لا يجوز أن تكشفه.
steps:
  - id: what-a-pin-is
    kind: explain
    teaches: [pin]
    fen: r1bqkbnr/ppp2ppp/2np4/1B2p3/3PP3/5N2/PPP2PPP/RNBQK2R b - - 2 4
    arrows: [b5e8]
    marks: [c6]
    text: لا يجوز أن تكشف ملكك للكش. الحصان الذي في c6 يسدّ طريق الفيل إلى الملك، ولو ابتعد لصار الملك في كش. نقول إن الحصان **مثبَّت**، واسم هذه الحالة [[pin|التثبيت]].

  - id: find-the-pinned-piece
    kind: squares
    teaches: [pin]
    fen: rnbqk1nr/ppp2ppp/4p3/3p4/1b1PP3/2N5/PPP2PPP/R1BQKBNR w - - 2 4
    find: c3
    text: اختر القطعة البيضاء المثبَّتة.
    hints:
      - ابحث عن قطعة تقف وحدها بين الملك الأبيض ومهاجِم أسود.
    success: الحصان الذي في c3 يقف وحده بين الفيل والملك، فلا يستطيع أن يتحرك.

  - id: tempting-queen
    kind: arbiter
    teaches: [pin]
    fen: 4k2r/pp3ppp/4n3/8/3Q4/8/PP3PPP/4R1K1 b - - 0 1
    move: e6d4
    reasons: [knight-shape, check-unanswered, pinned]
    text: يريد الحصان أن يأسر الوزير الأبيض. هل تسمح له؟
    hints:
      - تخيّل أن الحصان ترك مربعه، ثم انظر إلى ملكه.
    success: الحصان يسدّ طريق القلعة إلى ملكه، فلا يترك مكانه ولو ليأسر وزيرًا.

  - id: queen-behind-the-knight
    kind: arbiter
    teaches: [pin]
    fen: r1bqkb1r/pppn1ppp/5n2/3N2B1/3P4/8/PP2PPPP/R2QKBNR b - - 0 6
    move: f6d5
    reasons: [knight-shape, check-unanswered, pinned]
    text: الفيل يهاجم الحصان الذي في f6، وهذا الحصان يريد أن يأسر في d5. ما حُكمك؟
    hints:
      - أي قطعة تقف خلف الحصان على قطر الفيل؟
    success: خلف الحصان وزيره لا ملكه. القانون يسمح بكشف الوزير، ويمنع كشف الملك.

  - id: sliding-along-the-pin
    kind: explain
    teaches: [pin]
    fen: 4rk2/5ppp/8/8/4R3/8/5PPP/4K3 w - - 0 1
    arrows: [e8e1]
    text: يجوز للقطعة المثبَّتة أن تتحرك **على خط التثبيت** إن استطاعت، لأنها تظل تسدّ الطريق إلى ملكها.
    moves: |
      1. Re2 { رجعت القلعة وبقيت على العمود e، فالملك آمن. }
      1... g6 2. Rxe8+ { ويجوز لها أيضًا أن تأسر القطعة التي تثبّتها! }
      2... Kxe8 { ردّ الملك بالأسر: قلعة مقابل قلعة. }

  - id: pinned-bishops-squares
    kind: squares
    teaches: [pin, bishop]
    fen: 6k1/5ppp/8/b7/8/8/3B1PPP/4K3 w - - 0 1
    find: moves-of d2
    text: اختر كل مربع يُسمح للفيل الأبيض بالانتقال إليه، ولو بالأسر.
    hints:
      - للفيل قطران. على أيهما يظل يسدّ الطريق إلى ملكه؟
    success: يسير الفيل إلى c3 أو b4، أو يأسر في a5. أما القطر الآخر فيكشف الملك.

  - id: take-the-pinner
    kind: goal
    teaches: [pin, capture]
    fen: 4k3/5ppp/1N2r3/8/8/8/4QPPP/6K1 b - - 0 1
    goal: safe-capture
    text: قلعتك تهاجم قطعتين. خذ القطعة التي يسمح القانون بأسرها.
    hints:
      - تخيّل قلعتك مكان كل قطعة منهما. هل يبقى ملكك آمنًا؟
    success: بقيت القلعة على خط التثبيت وأسرت الوزير. أما أسر الحصان فيكشف ملكك.

  - id: pinned-but-dangerous
    kind: explain
    teaches: [pinned-still-attacks]
    fen: 4r3/5pk1/6p1/8/4N3/8/5PP1/4K3 b - - 0 1
    arrows: [e8e1, e4f6]
    marks: [f6]
    text: "**القطعة المثبَّتة تظل تهاجم**: تعطي كشًّا، وتحمي قطع جيشها، وتمنع ملك الخصم من المربعات التي تهاجمها. هذا الحصان مثبَّت، ومع ذلك لا يستطيع الملك الأسود أن يذهب إلى f6."

  - id: pinned-bishop-guards
    kind: arbiter
    teaches: [pinned-still-attacks, king-safety]
    fen: 6k1/p4pbp/8/8/8/3K4/P4P1P/6R1 w - - 0 1
    move: d3d4
    reasons: [king-shape, kings-adjacent, king-into-check]
    text: "يقول الأبيض: «الفيل مثبَّت، فلا خوف على ملكي». ما حُكمك على نقلته؟"
    hints:
      - تتبّع القطر الطويل الذي عليه الفيل. هل يغيّر التثبيت ما يهاجمه؟
    success: الفيل يهاجم d4 وإن كان مثبَّتًا، فلا يدخله الملك.

  - id: pinned-rook-checks
    kind: arbiter
    teaches: [pinned-still-attacks, check]
    fen: 6k1/p4rpp/8/8/8/1B6/P5PP/5K2 w - - 0 1
    reasons: [playing, check, checkmate]
    text: الفيل يثبّت القلعة السوداء، والدور للأبيض. ما حال المباراة؟
    hints:
      - انظر إلى العمود الذي يقف عليه الملك الأبيض.
    success: القلعة المثبَّتة تعطي كشًّا على العمود f، وعلى الأبيض أن يتخلص منه.

  - id: two-pawns-leave-the-rank
    kind: arbiter
    teaches: [pin, en-passant]
    fen: 8/2p3k1/8/KP5r/8/8/8/3R4 b - - 0 1
    after: c5
    move: b5c6
    reasons: [pawn-backward, en-passant-unavailable, en-passant-exposes-king]
    text: تقدّم الجندي الأسود مربعين. هل تسمح للأبيض بالأخذ بالمرور؟
    hints:
      - بعد هذا الأسر يغادر جنديان الصف الخامس. من يبقى عليه؟
    success: لو غادر الجنديان الصف لهاجمت القلعة الملك. حتى الأخذ بالمرور ممنوع إذا كشف ملكك.
