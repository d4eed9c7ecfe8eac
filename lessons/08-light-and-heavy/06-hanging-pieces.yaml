format: 1
id: hanging-pieces
language: ar
title: القطع المعلّقة
summary: خذ ما تركه خصمك دون حماية، ولا تترك له شيئًا.
steps:
  - id: attacked-and-alone
    kind: explain
    teaches: [hanging-pieces]
    fen: 3r2k1/pp3ppp/2n5/8/2R3b1/2N5/PP3PPP/5BK1 w - - 0 1
    arrows: [c4g4, c4c6, b7c6]
    marks: [g4]
    text: |
      [[hanging-piece|القطعة المعلّقة]] قطعة يهاجمها الخصم ولا [[protection|يحميها]] أحد. القلعة البيضاء تهاجم حصانًا وفيلًا. الحصان يحميه جندي، أما الفيل فمعلّق، وتستطيع القلعة أن تأسره دون مقابل.

  - id: spot-the-hanging-piece
    kind: squares
    teaches: [hanging-pieces]
    fen: 2r3k1/5ppp/4p3/b2n4/8/7P/5PP1/R2R2K1 w - - 0 1
    find: [a5]
    text: يهاجم الأبيض بقلعتيه قطعتين للأسود. اختر المعلّقة منهما.
    hints: [تخيّل أن القلعة أسرت القطعة. هل يستطيع الأسود أن يردّ بأسر القلعة؟]
    success: لا أحد يحمي الفيل، فهو معلّق. أما الحصان فيحميه الجندي الذي في e6.

  - id: take-the-gift
    kind: goal
    teaches: [hanging-pieces]
    fen: 2kr1b1r/ppp1pppp/2nq1n2/3p1b2/3P4/2NBPN1P/PPP2PP1/R1BQK2R w KQ - 3 8
    goal: safe-capture
    text: ترك الأسود قطعة معلّقة. خذها.
    hints: [ابحث عن القطع التي تستطيع أسرها. أي واحدة منها لا يحميها أحد؟]
    success: لم يكن للفيل من يحميه، فربحت 3 نقاط دون مقابل.

  - id: queen-picks-safely
    kind: goal
    teaches: [hanging-pieces]
    fen: r1b1kb1r/pp1p1ppp/4pn2/qB6/4P3/2PP4/P3NPPP/R1BQK2R b KQkq - 0 9
    goal: safe-capture
    text: تستطيع أن تأسر أكثر من قطعة، لكن واحدة منها فقط معلّقة. خذها.
    hints: [قبل أن تأسر، تأكد أن قطعتك لن تؤسر في مكانها الجديد.]
    success: الفيل وحده كان معلّقًا. أما الجنود الذين كنت تهاجمهم فلكل منهم من يحميه.

  - id: look-far-away
    kind: goal
    teaches: [hanging-pieces]
    fen: r2q1rk1/pp3ppp/2p5/3n3b/8/2N4P/PPB2PP1/R2Q1RK1 w - - 0 1
    goal: safe-capture
    text: خذ قطعة سوداء دون أن يستطيع خصمك الردّ بأسر قطعتك.
    hints: [لا تنظر إلى وسط الرقعة وحده. القطعة البعيدة عن جيشها كثيرًا ما تبقى دون حماية.]
    success: كان الفيل معلّقًا على طرف الرقعة، ووزيرك يصل إليه على القطر.

  - id: save-your-own
    kind: explain
    teaches: [hanging-pieces]
    fen: 3r2k1/pp2bppp/8/8/3N4/8/PPP2PPP/R5K1 w - - 0 1
    arrows: [d8d4]
    moves: |
      1. c3 { صار الجندي يحمي الحصان. لو أسرته القلعة لخسر الأسود 5 نقاط مقابل 3. [%cal Gc3d4] }
      (1. Nf3 { وهذا حل آخر: هرب الحصان إلى مربع آمن. })
    text: |
      بعد كل نقلة لخصمك اسأل: بماذا [[threat|يهددني]]؟ إن وجدت لك قطعة معلّقة، مثل هذا الحصان، فاحمِها أو أبعِدها.

  - id: spot-your-own
    kind: squares
    teaches: [hanging-pieces]
    fen: 2r1r1k1/pp3ppp/8/8/2B1N3/7P/PP3PP1/R2R2K1 w - - 0 1
    find: [c4, e4]
    text: أنت الأبيض. اختر كل قطعة معلّقة من جيشك.
    hints: [اسأل عن كل قطعة سؤالين. هل يهاجمها الخصم؟ وهل يحميها أحد؟]
    success: تهاجم القلعتان فيلك وحصانك، ولا أحد يحمي الفيل ولا الحصان.

  - id: protect-the-bishop
    kind: goal
    teaches: [hanging-pieces, protection]
    fen: r5k1/pp3ppp/8/2b5/8/5N1P/PP3PP1/2R3K1 b - - 0 1
    goal: protect
    square: c5
    text: فيلك معلّق. احمِه بقطعة أخرى دون أن تحرّكه.
    hints: [لو أسرت القلعة فيلك، فمن سيأسرها؟ جهّز قطعة لهذه المهمة.]
    success: صار فيلك محميًّا. إن أسره الأبيض خسر قلعته، أي 5 نقاط مقابل 3.

  - id: find-it-and-protect-it
    kind: goal
    teaches: [hanging-pieces, protection]
    fen: 4r1k1/pp3ppp/1b6/8/4N3/7P/PP3PP1/2R2K2 w - - 0 1
    goal: protect
    square: e4
    text: عندك قطعة معلّقة. ابحث عنها، ثم احمِها وهي في مكانها.
    hints: [تتبّع خطوط القطع السوداء لتعرف ما تهاجمه. ثم ابحث عن نقلة تحرس ذلك المربع.]
    success: لم يعد حصانك معلّقًا، ولن تأسره القلعة إلا بتبادل خاسر.

  - id: protection-is-not-enough
    kind: choice
    teaches: [hanging-pieces, trades]
    fen: r5k1/pp3ppp/2n5/4p3/3R4/2P1B2P/PP3PP1/6K1 w - - 0 1
    arrows: [e5d4]
    text: الجندي الأسود يهاجم قلعتك، وهي محمية. ماذا تفعل؟
    options:
      - id: move-away
        text: أُبعدها إلى مربع آمن
        correct: true
      - id: leave-it
        text: أتركها لأنها محمية
        why: سيأسرها الجندي، وحتى لو أسرته بعدها فستخسر 5 نقاط مقابل نقطة.
      - id: add-a-guard
        text: أزيد حمايتها
        why: كثرة المدافعين لا تنفع هنا، فالأسود يسعده أن يعطي جنديًّا مقابل قلعة.
    hints: [احسب التبادل. ماذا تخسر إن أسر الجندي قلعتك، وماذا تأسر في المقابل؟]
    success: إذا هاجمت قطعتَك قطعةٌ أرخص منها، فالحماية وحدها لا تكفي.

  - id: king-takes-the-hanging-piece
    kind: goal
    teaches: [hanging-pieces, king-capture-unprotected]
    fen: r7/pp3ppp/4k3/3N1B2/2P5/8/PP3PPP/6K1 b - - 0 1
    goal: safe-capture
    text: ملكك في كش، وبجانبه قطعتان للأبيض. خذ المعلّقة منهما.
    hints: [لا يأسر الملك قطعة محمية. انظر إلى ما يحرسه الجنود البيض.]
    success: كان الفيل معلّقًا، فأسره ملكك ونجا من الكش. أما الحصان فيحميه جندي.
