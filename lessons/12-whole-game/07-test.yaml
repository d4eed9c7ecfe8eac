format: 1
id: whole-game-test
role: test
language: ar
title: اختبار المباراة الكاملة
summary: عشرة تمارين من الافتتاح إلى آخر جندي، ثم تلعب مباراة كاملة.
steps:
  - id: before-you-start
    kind: explain
    teaches: [notation, opening-principles, pawn-endings]
    text: هذا آخر اختبار! ستقرأ النقلات، وتبدأ المباراة بداية سليمة، وتحمي ملكك، ثم تقوده في نهاية اللعب. فكّر على مهل قبل كل نقلة.

  - id: two-rooks-on-a-file
    kind: line
    teaches: [notation]
    fen: 3r2k1/pp3pp1/7p/8/8/1P4P1/P2r1PKP/2R1R3 b - - 0 27
    dictated: true
    text: "اقرأ نقلة الأسود والعبها: R8d7"
    moves: |
      27... R8d7
      (27... R2d7? { هذه قلعة الصف الثاني، ونقلتها تُكتب R2d7. })
    hints: [القلعتان على عمود واحد. على ماذا يدل الرقم الذي بعد حرف القطعة؟]
    success: الرقم 8 يختار القلعة التي على الصف الثامن، وd7 هو مربع وصولها.

  - id: write-the-last-move
    kind: choice
    teaches: [notation]
    fen: r1b1kbnr/pppp1Npp/8/8/3nq3/8/PPPPBP1P/RNBQKR2 b Qkq - 1 7
    arrows: [d4f3]
    text: سيلعب الأسود نقلة السهم. كيف يكتبها؟
    options:
      - id: mate
        text: Nf3#
        correct: true
      - id: check
        text: Nf3+
        why: هل ينجو الملك حقًّا؟ الفيل الذي في e2 مثبَّت، فلا يأسر الحصان.
      - id: capture
        text: Nxf3#
        why: المربع f3 فارغ، فلا أسر في هذه النقلة.
      - id: king
        text: Kf3#
        why: الحرف K للملك، وللحصان حرف آخر.
    hints: [اكتب حرف القطعة والمربع، ثم ابحث عن نجاة للملك الأبيض.]
    success: الملك محاصَر بقطعه، وفيله مثبَّت، فهو كش مات دون أسر.

  - id: good-and-bad-habits
    kind: sort
    teaches: [opening-principles]
    text: ماذا تفعل في الافتتاح، وماذا تتجنّب؟ ضع كل بطاقة في مكانها.
    groups:
      good: [centre-pawn, minor-pieces, castle]
      bad: [early-queen, same-piece, king-walk]
    labels:
      good: أفعله
      bad: أتجنّبه
      centre-pawn: وضع جندي في المركز
      minor-pieces: إخراج الحصانين والفيلين
      castle: التبييت مبكرًا
      early-queen: إخراج الوزير أولًا
      same-piece: اللعب بقطعة واحدة
      king-walk: السير بالملك إلى المركز
    hints: [فكّر فيما يُخرج جيشك كله بسرعة، ويُبقي ملكك آمنًا.]
    success: المركز، والتطوير، والتبييت. أما خروج الملك فموعده نهاية اللعب.

  - id: one-move-three-jobs
    kind: line
    teaches: [opening-principles]
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/2P2N2/PP1P1PPP/RNBQK2R b KQkq - 0 4
    dictated: true
    text: طوّر قطعة خفيفة جديدة، وهاجم بها جنديًّا في المركز.
    moves: |
      4... Nf6
      (4... Nge7? { طوّرت الحصان، لكنه من هنا لا يهاجم أي جندي. })
    hints: [أي قطعك الخفيفة لم تخرج بعد؟ وأي جندي أبيض يقف في المركز؟]
    success: خرج حصانك وهاجم e4، وانفتح طريق التبييت. ثلاث فوائد في نقلة واحدة!

  - id: stop-it-and-chase
    kind: line
    teaches: [scholars-mate]
    fen: rnbqk1nr/pppp1ppp/8/2b1p3/4P3/2NP4/PPP2PPP/R1BQKBNR b KQkq - 0 3
    after: 3... Qh4
    dictated: true
    text: امنع كش مات وهاجم الوزير الأسود بنقلة واحدة، دون أن تحرّك وزيرك.
    moves: |
      4. g3
      (4. Nf3? { هاجمت الوزير، لكن طريقه إلى f2 ما زال مفتوحًا. } 4... Qxf2#)
    hints: [على أي مربع يهدد الأسود بكش مات؟ ضع قطعة في طريق وزيره إليه.]
    success: سدّ جنديك القطر وهاجم الوزير، ففشلت خطة نابليون.

  - id: raid-with-the-king
    kind: line
    teaches: [active-king]
    fen: 8/8/4k3/1p5p/pP5P/P7/5K2/8 b - - 0 42
    dictated: true
    text: اهجم بملكك، وخذ الجندي الذي في a3 في أربع نقلات.
    moves: 42... Kd5 43. Ke3 Kc4 44. Ke4 Kb3 45. Kd3 Kxa3
    hints: [أقصر طريق هنا يبدأ على قطر. لا تضيّع أي نقلة.]
    success: عبر ملكك المركز قبل خصمه، وأسر الجندي الذي كان يحمي زميله.

  - id: who-outruns-the-king
    kind: squares
    teaches: [pawn-endings]
    fen: 8/8/7P/P3k3/1P4P1/8/8/2K5 w - - 0 50
    find: [a5, h6]
    text: الدور للأبيض. اختر كل جندي يسبق الملك الأسود إلى الترقية لو انطلق وحده الآن.
    hints: [قدّم كل جندي خطوة في خيالك. هل يدخل الملك بعدها مربعه الكبير؟]
    success: الجنديان اللذان في a5 وh6 يسبقان الملك، لأنه لا يستطيع دخول المربع الكبير لأي منهما.

  - id: name-the-result
    kind: choice
    teaches: [pawn-endings, notation]
    fen: 6k1/8/8/6K1/8/8/7P/8 w - - 0 52
    text: الدور للأبيض. ما النتيجة إذا لم يخطئ أي من اللاعبين؟
    options:
      - id: white-wins
        text: 1-0
        why: الملك الأبيض أمام جنديه، لكن انظر على أي عمود يقف هذا الجندي.
      - id: drawn
        text: ½-½
        correct: true
      - id: black-wins
        text: 0-1
        why: هذا فوز للأسود، والملك وحده لا يحقّق كش مات.
    hints: [أين يترقّى الجندي؟ وهل يمكن إبعاد الملك الأسود عن ذلك المربع؟]
    success: إنه جندي قلعة، والملك الأسود بجانب الزاوية، فالنتيجة تعادل.

  - id: win-the-ending
    kind: play
    teaches: [pawn-endings, active-king]
    fen: 8/5k2/8/8/8/2K5/2P5/8 w - - 0 46
    goal: promote
    within: 22
    text: أوصِل جنديك الأخير إلى الترقية سالمًا، في 22 نقلة أو أقل.
    hints: [لا تستعجل تحريك الجندي. من الذي يفتح له الطريق؟]
    success: حرس ملكك طريق الجندي حتى آخره. بجندي واحد تُكسب مباراة!

  - id: save-the-ending
    kind: play
    teaches: [pawn-endings]
    fen: 8/8/2p5/2k5/8/8/3K4/8 w - - 0 57
    goal: draw
    within: 14
    text: "لم يبقَ لك إلا ملكك. أنقذ المباراة: حقّق التعادل، أو العب 14 نقلة دون أن تخسر."
    hints: [الملك الأسود أمام جنديه. كيف تمنعه من أن يتقدّم أكثر؟]
    success: كسبت التقابل في أول نقلة، ثم حرست طريق الجندي، فحقّقت التعادل.

  - id: your-first-game
    kind: explain
    teaches: [opening-principles, active-king]
    game: chess
    text: |
      الآن تعرف كيف تلعب المباراة من أولها إلى آخرها! ضع جنديًّا في المركز، وطوّر قطعك، وبيّت. واسأل قبل كل نقلة: بماذا يهددني خصمي؟

      اضغط «العب»، وواجه الحاسوب أو صديقًا. وإن خسرت فلا تحزن، فكل بطل خسر مباريات كثيرة وتعلّم منها.
