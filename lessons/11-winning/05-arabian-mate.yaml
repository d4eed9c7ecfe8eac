format: 1
id: arabian-mate
language: ar
title: كش مات العربي
summary: قلعة وحصان يحاصران الملك في الزاوية.
steps:
  - id: rook-and-knight
    kind: explain
    teaches: [arabian-mate]
    fen: 7k/1R6/5N2/6p1/8/8/r7/6K1 w - - 0 1
    text: |
      [[arabian-mate|كش مات العربي]] من أقدم صور كش مات، ونجده في كتب الشطرنج العربية القديمة. فيه تحاصر القلعة والحصان ملكًا في الزاوية.
    moves: |
      1. Rh7# { القلعة تعطي كشًّا وتحرس g7. والحصان يحميها ويحرس g8. [%cal Gf6h7,Gf6g8,Gh7g7] }

  - id: what-the-knight-guards
    kind: squares
    teaches: [arabian-mate, knight]
    fen: k7/8/2N5/5p2/8/7r/8/3R2K1 w - - 0 1
    find: [a7, b8]
    text: حول الملك الأسود ثلاثة مربعات. اختر منها كل مربع يهاجمه الحصان.
    hints:
      - "اقفز بالحصان في خيالك نحو الزاوية: مربعان في اتجاه، ثم مربع إلى الجانب."
    success: يحرس الحصان a7 وb8. إذا وصلت القلعة إلى أحدهما، فلن يستطيع الملك أسرها.

  - id: up-the-open-file
    kind: goal
    teaches: [arabian-mate]
    fen: 7k/pp5p/5N2/8/8/2r5/PP5P/6RK w - - 0 1
    goal: mate
    text: حصانك في مكانه الصحيح. حقّق كش مات العربي بنقلة واحدة.
    hints:
      - ضع القلعة بجانب الملك، على مربع يحرسه الحصان.
    success: الحصان يحمي القلعة في g8، وهي تعطي كشًّا وتحرس g7.

  - id: through-the-pawn
    kind: goal
    teaches: [arabian-mate]
    fen: 6k1/5pp1/7p/8/1P6/2n5/P3r3/K6R b - - 0 1
    goal: mate
    text: اختبأ الملك الأبيض خلف جنديه. حقّق كش مات بنقلة واحدة.
    hints:
      - أي مربعين بجانب الملك يحرسهما حصانك؟ تذكّر أن القلعة تستطيع الأسر أيضًا.
    success: أسرت القلعة الجندي في حماية الحصان، والحصان يمنع الهرب إلى b1.

  - id: may-the-king-take
    kind: arbiter
    teaches: [arabian-mate, king-capture-unprotected]
    fen: 6k1/p4p1p/8/8/8/P4n2/1R5P/6rK w - - 0 1
    move: Kxg1
    reasons: [king-shape, king-takes-protected, kings-adjacent]
    text: يريد الأبيض أن يأسر القلعة بملكه. ما حكمك؟
    hints:
      - تخيّل الملك في مكان القلعة. هل تهاجمه هناك قطعة سوداء؟
    success: الحصان يحمي القلعة، والملك لا يأسر قطعة محمية. إنه كش مات العربي!

  - id: knight-comes-first
    kind: explain
    teaches: [arabian-mate]
    fen: 5bk1/p1R5/1p4p1/3N4/8/1P5P/r5PK/8 w - - 0 1
    marks: [f6]
    text: |
      الحصان أبطأ من القلعة، فأحضره أولًا. مكانه على قطر الزاوية، وبينه وبينها مربع واحد.
    moves: |
      1. Nf6+ { يصل الحصان بكش، والقلعة تغلق الصف السابع. [%cal Gc7h7] }
      1... Kh8 { الفيل يشغل f8، فلم تبقَ إلا الزاوية. }
      2. Rh7# { اكتمل كش مات العربي. }

  - id: drive-him-to-the-corner
    kind: goal
    teaches: [arabian-mate]
    fen: 1kb2r2/p6R/1p6/8/1P1N4/8/P4PPP/6K1 w - - 0 1
    goal: mate
    within: 2
    text: ادفع الملك إلى الزاوية، وحقّق كش مات بنقلتين.
    hints:
      - أين يقف الحصان إذا كانت الزاوية a8؟ ابحث عن مربع يعطي منه كشًّا.
    success: دفع الحصان الملك إلى الزاوية، ثم حمى القلعة حين أسرت الجندي.

  - id: knight-without-check
    kind: goal
    teaches: [arabian-mate]
    fen: 6k1/5pp1/1N5p/P3n3/1P6/8/4r3/7K b - - 0 1
    goal: mate
    within: 2
    text: الملك الأبيض في الزاوية. حقّق كش مات العربي بنقلتين.
    hints:
      - الكش الآن يُخرج الملك من الزاوية. جهّز أولًا من يحمي القلعة.
    success: حرس حصانك g1 وh2، فلم يستطع الأبيض أن يمنع القلعة من الوصول.

  - id: one-move-too-soon
    kind: arbiter
    teaches: [arabian-mate, stalemate]
    fen: k7/6R1/8/8/1N6/8/5K2/8 w - - 0 1
    after: Nc6
    reasons: [playing, check, checkmate, stalemate]
    orientation: white
    text: وضع الأبيض حصانه في c6 ليجهّز كش مات العربي. ما حال المباراة؟
    hints:
      - الدور للأسود. هل ملكه في كش؟ وهل له نقلة قانونية؟
    success: لا كش ولا نقلة، فهذا جمود. قبل أن تحاصر الملك، تأكد أن لخصمك نقلة يلعبها.
