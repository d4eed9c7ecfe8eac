format: 1
id: trades
language: ar
title: التبادل الرابح
summary: قبل أن تأسر، احسب ما ستربحه وما ستخسره.
steps:
  - id: give-and-take
    kind: explain
    teaches: [trades]
    fen: r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4
    moves: |
      4. Bxc6 { أسر الأبيض حصانًا يساوي 3 نقاط. لكن الحصان كان محميًّا. [%cal Rd7c6] }
      4... dxc6 { وأسر الأسود فيلًا يساوي 3 نقاط. إنه تبادل عادل، لم يربح فيه أحد. }
    text: |
      تأسر قطعة، فيردّ خصمك ويأسر قطعتك: هذا هو [[exchange|التبادل]]. وهو **عادل** إذا تساوت القيمتان. تابع النقلتين.

  - id: take-back
    kind: goal
    teaches: [trades]
    fen: rnbqk2r/pppp1ppp/4pn2/8/1bPP4/P1N5/1P2PPPP/R1BQKBNR b KQkq - 0 4
    after: Bxc3+
    goal: best-capture
    text: أسر الفيل الأسود حصانك. أكمل التبادل واسترجع نقاطك.
    hints: [أي قطعة من جيشك كانت تحمي الحصان؟]
    success: خسرت حصانًا وأسرت فيلًا. 3 نقاط مقابل 3، فالتبادل عادل.

  - id: good-and-bad
    kind: explain
    teaches: [trades]
    fen: r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3
    moves: |
      3. Qxe5+?? { أسر الأبيض جنديًّا يساوي نقطة، ونسي أن الحصان يحميه. [%cal Rc6e5] }
      3... Nxe5 { ضاع الوزير! 9 نقاط مقابل نقطة: تبادل خاسر للأبيض، ورابح للأسود. }
    text: |
      التبادل **رابح** إذا كان ما تأسره أغلى مما تخسره، **وخاسر** إذا كان أرخص منه. شاهد ما جرى لهذا الوزير المتسرّع.

  - id: judge-the-trades
    kind: sort
    teaches: [trades, piece-values]
    text: قارن بين ما تأخذه وما تخسره، ثم ضع كل تبادل في مكانه.
    groups:
      winning: [rook-for-knight, bishop-for-pawn]
      even: [knight-for-bishop, rook-for-rook]
      losing: [rook-for-queen, pawn-for-knight]
    labels:
      winning: رابح
      even: عادل
      losing: خاسر
      rook-for-knight: آخذ قلعة وأخسر حصانًا
      bishop-for-pawn: آخذ فيلًا وأخسر جنديًّا
      knight-for-bishop: آخذ حصانًا وأخسر فيلًا
      rook-for-rook: آخذ قلعة وأخسر قلعة
      rook-for-queen: آخذ قلعة وأخسر وزيرًا
      pawn-for-knight: آخذ جنديًّا وأخسر حصانًا
    hints: [ضع مكان كل قطعة قيمتها، ثم قارن بين العددين.]
    success: لا يكفي أن تأسر قطعة غالية. المهم أن تكون أغلى من القطعة التي تخسرها.

  - id: pawn-for-a-bishop
    kind: goal
    teaches: [trades]
    fen: r1bqkb1r/pp2pppp/2n2n2/3p4/2pP4/2NBPN2/PPP2PPP/R1BQ1RK1 b kq - 1 6
    goal: best-capture
    text: ابدأ تبادلًا رابحًا، تأسر فيه قطعة أغلى من قطعتك.
    hints: [لا تخف من القطعة المحمية إذا كنت ستأسرها بقطعة أرخص منها.]
    success: أسرت فيلًا يساوي 3 نقاط. وإن أُسر جنديك بعده، بقيت رابحًا نقطتين.

  - id: light-for-heavy
    kind: goal
    teaches: [trades]
    fen: r4rk1/pp3ppp/2n2n2/8/8/B1P2N2/P4PPP/R4RK1 w - - 0 1
    goal: best-capture
    text: اربح نقطتين بتبادل تعطي فيه قطعة خفيفة مقابل قطعة ثقيلة.
    hints: [تتبّع خطوط قطعك إلى آخرها، فقد يكون الربح في الجهة الأخرى من الرقعة.]
    success: تأخذ قلعة وتخسر فيلًا، أي 5 نقاط مقابل 3. يسمّى هذا الربح [[the-exchange|فرق التبادل]].

  - id: look-before-taking
    kind: choice
    teaches: [trades]
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
    arrows: [c4f7]
    text: يفكّر الأبيض في أن يأسر بفيله الجندي الذي في f7. ما نتيجة ذلك؟
    options:
      - id: free-pawn
        text: يربح جنديًّا دون مقابل
        why: الجندي محمي. انظر إلى من يقف بجانبه!
      - id: even
        text: تبادل عادل
        why: الفيل يساوي 3 نقاط، والجندي يساوي نقطة واحدة.
      - id: loses-two
        text: تبادل خاسر للأبيض
        correct: true
    hints: [تخيّل الفيل على f7. هل يستطيع أحد أن يأسره هناك؟]
    success: سيأسر الملك الفيل، فيخسر الأبيض 3 نقاط مقابل نقطة واحدة.

  - id: take-with-the-cheaper
    kind: goal
    teaches: [trades]
    fen: 3r2k1/pp3ppp/1b6/8/3R4/2P3NP/PP3PP1/6K1 b - - 0 1
    goal: best-capture
    text: قطعتان من جيشك تهاجمان القلعة البيضاء. خذها بالقطعة التي تجعل ربحك أكبر.
    hints: [الجندي يحمي القلعة، وسيأسر قطعتك. أي القطعتين تفضّل أن تخسر؟]
    success: أسرت بالفيل لأنه أرخص من قلعتك. إذا كانت قطعة الخصم محمية، فابدأ بقطعتك الأرخص.

  - id: dearest-is-not-best
    kind: goal
    teaches: [trades]
    fen: 5nk1/p4pp1/1p2p2p/3r4/6b1/4N1P1/PP3P1P/2R3K1 w - - 0 1
    goal: best-capture
    text: يهاجم حصانك قلعة وفيلًا. خذ القطعة التي تربح بأسرها نقاطًا أكثر بعد ردّ خصمك.
    hints: [أي القطعتين محمية؟ إن كنت ستخسر حصانك، فاطرح قيمته من ربحك.]
    success: ربحت 3 نقاط دون مقابل. أما القلعة فمحمية، وكنت ستربح بأسرها نقطتين فقط.

  - id: count-both-sides
    kind: explain
    teaches: [trades]
    fen: 6k1/pb3ppp/1p6/3n4/8/1BN5/PP3PPP/6K1 w - - 0 1
    arrows: [c3d5, b3d5, b7d5]
    moves: |
      1. Nxd5 { أسر الأبيض حصانًا: 3 نقاط. }
      1... Bxd5 { ردّ الأسود بأسر حصان: 3 نقاط مقابل 3. لكن للأبيض مهاجمًا ثانيًا. [%cal Gb3d5] }
      2. Bxd5 { الأسر الأخير للأبيض! أسر قطعتين خفيفتين وخسر واحدة، فربح 3 نقاط. }
    text: |
      قد يطول التبادل، فعُدّ المهاجمين والمدافعين واحسب قيمهم. هنا قطعتان تهاجمان الحصان الأسود، وقطعة واحدة تحميه.

  - id: two-against-one
    kind: line
    dictated: true
    teaches: [trades]
    fen: 3r2k1/pp3pp1/1b5p/8/3N4/7P/PP3PP1/3R2K1 b - - 0 1
    text: خذ الحصان، ثم أكمل التبادل إلى آخره لتخرج منه رابحًا.
    moves: |
      1... Bxd4
      (1... Rxd4 2. Rxd4 { أسر الأبيض قلعتك. أكمل التبادل! } 2... Bxd4)
      2. Rxd4 { أسر الأبيض فيلك. أكمل التبادل! } 2... Rxd4
    hints: [عُدّ قطعك التي تهاجم d4، ثم القطع البيضاء التي تحميه. لمن الأسر الأخير؟]
    success: أسرت حصانًا وقلعة وخسرت قطعة واحدة، لأن لك مهاجمَين وللأبيض مدافعًا واحدًا.

  - id: the-guard-is-pinned
    kind: goal
    teaches: [trades, pin]
    fen: r5k1/pp3ppp/5n2/2q5/8/5QRP/PP3PP1/5BK1 w - - 0 1
    goal: best-capture
    text: اربح 3 نقاط بأسر قطعة تبدو محمية، لكن حاميها لا يستطيع أن يردّ.
    hints: ["ابحث عن قطعة سوداء [[pin|مثبَّتة]] أمام ملكها. أي قطعة تعتمد على حمايتها؟"]
    success: قلعتك تثبّت الجندي الذي في g7، فلا يجوز له أن يأسر وزيرك. ربحت حصانًا دون مقابل.
