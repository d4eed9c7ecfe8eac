format: 1
id: back-rank-mate
language: ar
title: كش مات في الصف الأخير
summary: فاجئ الملك المحبوس خلف جنوده، وافتح لملكك نافذة.
steps:
  - id: trapped-by-his-pawns
    kind: explain
    teaches: [back-rank-mate]
    fen: 6k1/1p3ppp/p7/8/8/1P5P/r4PP1/3R2K1 w - - 0 1
    marks: [f7, g7, h7]
    text: |
      الجنود يحمون ملكهم، لكنهم قد يحبسونه! إذا جاءه كش على [[back-rank|الصف الأخير]] ولم يجد نجاة، فهذا [[back-rank-mate|كش مات في الصف الأخير]].
    moves: |
      1. Rd8# { كش مات! القلعة تهاجم الصف، والجنود يسدّون طريق الهرب. [%cal Rd8g8] [%csl Rf8,Rh8] }

  - id: rook-to-the-last-rank
    kind: goal
    teaches: [back-rank-mate]
    fen: 6k1/p4ppp/1p6/8/1n6/7P/P4PP1/4R1K1 w - - 0 1
    goal: mate
    text: الملك الأسود محبوس خلف جنوده. حقّق كش مات بنقلة واحدة.
    hints:
      - لا يستطيع الملك أن يتقدم. من أين تهاجمه وتهاجم المربعين اللذين بجانبه معًا؟
    success: هاجمت قلعتك الصف الأخير، ولم يترك الجنود لملكهم مخرجًا.

  - id: queen-on-the-first-rank
    kind: goal
    teaches: [back-rank-mate]
    fen: 6k1/Q4pp1/4q2p/8/8/8/PPP5/1K6 b - - 0 1
    goal: mate
    text: ابتعد الوزير الأبيض عن ملكه. حقّق كش مات بنقلة واحدة.
    hints:
      - الملك الأبيض في الصف الأول، وهو الصف الأخير من جهتك. أي عمود يوصلك إليه؟
    success: الوزير يهاجم على الصف كما تفعل القلعة، فهو أيضًا يحقّق كش مات في الصف الأخير.

  - id: is-it-over
    kind: arbiter
    teaches: [back-rank-mate, check-block]
    fen: 6k1/pp3ppp/8/2b5/8/7P/Pr3PP1/3R2K1 w - - 0 1
    after: Rd8+
    reasons: [playing, check, checkmate, stalemate]
    orientation: white
    text: وصلت القلعة البيضاء إلى الصف الثامن. ما حال المباراة؟
    hints:
      - "جرّب طرق النجاة الثلاث: الهرب، وأسر القطعة المهاجِمة، وتغطية الكش."
    success: يستطيع الفيل أن يرجع إلى f8 ويغطّي الكش. انظر دائمًا إلى المدافعين البعيدين.

  - id: find-the-unguarded-door
    kind: goal
    teaches: [back-rank-mate]
    fen: 1k6/ppp3p1/5n2/8/6r1/P7/1PP5/1K1RR3 w - - 0 1
    goal: mate
    text: لقلعتيك بابان إلى الصف الأخير. اختر الباب الذي يحقّق كش مات بنقلة واحدة.
    hints:
      - أي مربع في الصف الثامن يحرسه الحصان الأسود؟
    success: الحصان يحرس e8، لكنه لا يصل إلى d8، ولا يستطيع أن يغطّي الكش.

  - id: count-the-guards
    kind: explain
    teaches: [back-rank-mate]
    fen: 2r3k1/pp3ppp/1r6/8/8/7P/PP2RPP1/4R1K1 w - - 0 1
    arrows: [e2e8, c8e8]
    text: |
      هل للصف الأخير حارس؟ عُدَّ المهاجمين والمدافعين. هنا قلعتان تهاجمان e8 وقلعة واحدة تحرسه، فيأتي كش مات بنقلتين.
    moves: |
      1. Re8+ { تدخل القلعة الأولى، وأختها تحميها من الخلف. }
      1... Rxe8 { لا نجاة للأسود إلا بأسرها. }
      2. Rxe8# { تأسر القلعة الثانية الحارس. كش مات! }

  - id: two-against-one
    kind: goal
    teaches: [back-rank-mate]
    fen: 3r2k1/p2r1ppp/1p6/8/8/2R5/PP3PPP/2R3K1 b - - 0 1
    goal: mate
    within: 2
    text: للصف الأول حارس واحد. حقّق كش مات بنقلتين.
    hints:
      - قلعتاك على عمود واحد. إذا أُسرت الأولى، فماذا تفعل الثانية؟
    success: "مهاجمان ضد مدافع واحد: أسر الحارس قلعتك الأولى، فأسرته الثانية."

  - id: open-a-window
    kind: choice
    teaches: [back-rank-mate]
    fen: 4r1k1/pR3pp1/7p/8/8/8/P4PPP/6K1 w - - 0 1
    arrows: [e8e1]
    text: الأسود يهددك بكش مات في صفك الأول. أي نقلة تنقذك؟
    options:
      - id: take-a-pawn
        text: آخذ الجندي الذي في a7
        why: تربح جنديًّا وتخسر المباراة، فالقلعة السوداء تصل إلى e1 وتحقّق كش مات.
      - id: hide
        text: أنقل الملك إلى h1
        why: يبقى ملكك محبوسًا خلف جنوده، وتحقّق القلعة كش مات من e1.
      - id: window
        text: أقدّم الجندي إلى h3
        correct: true
    hints:
      - ملكك بحاجة إلى [[escape-square|مربع هروب]] خارج الصف الأول.
    success: فتحت لملكك نافذة. إن جاء الكش من e1 هرب إلى h2.

  - id: promote-on-the-back-rank
    kind: goal
    teaches: [back-rank-mate, promotion]
    fen: 2r3k1/1P3ppp/8/8/8/6P1/5PKP/8 w - - 0 1
    goal: mate
    text: ليس معك قلعة ولا وزير، ومع ذلك تستطيع الفوز. حقّق كش مات بنقلة واحدة.
    hints:
      - تذكّر كيف يأسر الجندي، وماذا يصير حين يصل إلى الصف الأخير.
    success: أسر جنديك الحارس، وصار قطعة ثقيلة تهاجم الصف الأخير.
