format: 1
id: opening-principles
language: ar
title: كيف تبدأ المباراة؟
summary: ضع جنديًّا في المركز، وأخرج قطعك، وبيّت. ثم شاهد مباراة كاملة.
steps:
  - id: take-the-centre
    kind: explain
    teaches: [opening-principles]
    marks: [d4, e4, d5, e5]
    arrows: [e2e4, d2d4]
    text: "[[opening|الافتتاح]] هو أول المباراة، وله ثلاث نصائح. الأولى: ضع جنديًّا في [[centre|المركز]]، وهو هذه المربعات الأربعة. من المركز يصل جيشك إلى كل مكان، وحين يتقدّم الجندي ينفتح طريق الفيل."

  - id: a-safe-centre-pawn
    kind: line
    teaches: [opening-principles, hanging-pieces]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
    after: 1. Nf3
    dictated: true
    text: ضع جنديًّا في المركز، على مربع لا يهاجمه الأبيض.
    moves: |
      1... d5
      (1... e5? { هذا المربع في المركز، لكن الحصان يهاجمه. } 2. Nxe5)
    hints: [يصل جنودك إلى مربعين من المركز. أيهما يهاجمه الحصان الأبيض؟]
    success: جنديك في المركز يحميه الوزير، وقد انفتح طريق الفيل الذي في c8.

  - id: develop-your-pieces
    kind: explain
    teaches: [opening-principles]
    fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
    text: "النصيحة الثانية هي [[development|التطوير]]: أخرج الحصانين والفيلين نحو المركز، قطعةً جديدة في كل نقلة."
    moves: |
      2. Nf3 { من هنا يهاجم الحصان مربعين في المركز. ولو ذهب إلى الحافة لما هاجم أيًّا منهما. [%csl Gd4,Ge5] }
      2... Nc6 { طوّر الأسود حصانه، وحمى به جنديه. [%cal Gc6e5] }
      3. Bc4 { لا يحرّك الأبيض حصانه مرة ثانية دون سبب، بل يُخرج قطعة جديدة. }
      3... Bc5 { خرجت لكل لاعب قطعتان. أما الوزير فينتظر، لأنه إن خرج مبكرًا طاردته قطع الخصم. }

  - id: still-asleep
    kind: squares
    teaches: [opening-principles, light-pieces]
    fen: r1bqkbnr/1pp2pp1/p1np3p/4p3/2BPP3/2N1BN2/PPP2PPP/R2QK2R b KQkq - 2 6
    find: [c8, f8, g8]
    text: أضاع الأسود وقته في تحريك جنود الأطراف. اختر كل قطعة خفيفة سوداء لم يطوّرها بعد.
    hints: [القطع الخفيفة هي الحصانان والفيلان. أيها ما زال على مربع البداية؟]
    success: ثلاث قطع خفيفة ما زالت نائمة، أما الأبيض فأخرج قطعه الخفيفة الأربع.

  - id: chase-the-early-queen
    kind: line
    teaches: [opening-principles]
    fen: rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2
    after: 2... Qxd5
    dictated: true
    text: خرج الوزير الأسود مبكرًا. طوّر قطعة خفيفة تهاجمه، دون أن تخسرها.
    moves: |
      3. Nc3
      (3. Bc4? { الفيل يهاجم الوزير، لكنّ فيلك دون حماية. } 3... Qxc4)
      3... Qd8
    hints: [أي قطعة تستطيع أن تهاجم الوزير دون أن يهاجمها؟]
    success: أخرجت قطعة جديدة، وأضاع الأسود نقلته في الهرب بوزيره.

  - id: castle-early
    kind: explain
    teaches: [opening-principles]
    fen: r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5
    arrows: [e1g1]
    text: "النصيحة الثالثة: بيّت مبكرًا، واترك الجنود أمام ملكك ليحموه. وتذكّر أن النصائح وحدها لا تكفي، فاسأل قبل كل نقلة: بماذا يهددني خصمي؟"

  - id: develop-then-castle
    kind: line
    teaches: [opening-principles, castle-short]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N2N2/PP2PPPP/R1BQKB1R b KQkq - 3 4
    dictated: true
    text: "اجعل ملكك آمنًا في نقلتين: طوّر قطعة إلى مربع لا تخسرها فيه، ثم بيّت."
    moves: |
      4... Be7
      (4... Bb4 5. e3 O-O)
      (4... Bd6 5. Bg5 O-O)
      (4... Bc5? { انفتح طريق التبييت، لكن الجندي يأسر فيلك. } 5. dxc5)
      (4... Ba3? { انفتح طريق التبييت، لكن الجندي يأسر فيلك. } 5. bxa3)
      5. Bf4 O-O
    hints: [في أي جهة لم تبقَ إلا قطعة واحدة بين ملكك وقلعته؟]
    success: جندي في المركز، وقطعتان خرجتا، وملك آمن. لقد عملت بالنصائح الثلاث.

  - id: pick-the-useful-move
    kind: choice
    teaches: [opening-principles]
    fen: r1bqk2r/pppp1ppp/2n2n2/1Bb1p3/4P3/5N2/PPPP1PPP/RNBQ1RK1 w kq - 6 5
    text: الدور للأبيض. أي نقلة تتبع نصائح الافتتاح؟
    options:
      - id: rim
        text: Na3
        why: خرج الحصان، لكنه على الحافة، فلا يهاجم أي مربع في المركز.
      - id: shelter
        text: g4
        why: هذا الجندي يحمي ملكك، فاتركه في مكانه.
      - id: same-piece
        text: Be2
        why: هذا الفيل خرج من قبل ولا أحد يهدده. أخرج قطعة جديدة.
      - id: develop
        text: Nc3
        correct: true
    hints: [تخيّل كل نقلة على الرقعة. هل تُخرج قطعة جديدة؟ وإلى أين؟]
    success: قطعة جديدة تتجه نحو المركز، وتحمي الجندي الذي في e4 أيضًا.

  - id: the-opera-game
    kind: explain
    teaches: [opening-principles]
    text: تابع مباراة كاملة لعبها البطل مورفي بالأبيض في باريس سنة 1858. راقب من يُخرج قطعه أسرع.
    moves: |
      1. e4 e5 { لكل لاعب جندي في المركز. }
      2. Nf3 { يطوّر مورفي حصانه ويهاجم جنديًّا. [%cal Gf3e5] }
      2... d6 3. d4 Bg4 4. dxe5 Bxf3 { بادل الأسود القطعة الوحيدة التي أخرجها. }
      5. Qxf3 dxe5 6. Bc4 { قطعة جديدة، وتهديد بكش مات في f7. [%cal Rf3f7,Rc4f7] }
      6... Nf6 7. Qb3 { يحرّك وزيره مرة ثانية لسبب قوي: إنه يهدد جنديين معًا. [%csl Rb7,Rf7] }
      7... Qe7 { حمى الوزير f7، لكنه سدّ طريق فيله. [%csl Rf8] }
      8. Nc3 { يترك مورفي الجندي، ويفضّل أن يطوّر قطعة. }
      8... c6 9. Bg5 { خرجت قطعه الخفيفة كلها، وهذا الفيل يثبّت الحصان. [%cal Gg5e7] }
      9... b5 { نقلة جندي أخرى، والملك الأسود لم يبيّت بعد. }
      10. Nxb5 { هذه [[sacrifice|تضحية]]: يعطي حصانه عمدًا ليفتح الطريق إلى الملك. }
      10... cxb5 11. Bxb5+ Nbd7 12. O-O-O { بالتبييت احتمى الملك، ودخلت القلعة الهجوم. [%cal Gd1d7] }
      12... Rd8 13. Rxd7 Rxd7 14. Rd1 { جاءت آخر قطعة بيضاء. أما فيل الأسود وقلعته التي في الزاوية فلم يتحركا. [%csl Rf8,Rh8] }
      14... Qe6 15. Bxd7+ Nxd7 16. Qb8+ { يضحّي بالوزير ليبعد الحصان عن العمود d. }
      16... Nxb8 17. Rd8# { كش مات، والنتيجة 1-0. قطع الأسود أكثر، لكن الفوز لمن أخرج قطعه. [%cal Gg5d8] }

  - id: punish-the-uncastled-king
    kind: line
    teaches: [opening-principles, pin-tactic]
    fen: rnb1kbnr/pppp1ppp/8/4p3/2BPq3/5N2/PPP2PPP/RNBQ1RK1 b kq - 0 5
    after: 5... exd4
    dictated: true
    moves: |
      6. Re1
      (6. Qe2? { هذا تثبيت، لكنك ستعطي وزيرًا مقابل وزير. اختر قطعة أرخص. } 6... Qxe2)
    text: انشغل الأسود بأسر الجنود ولم يبيّت. ثبّت وزيره لتربحه.
    hints: [الوزير والملك على عمود واحد. أي قطعة جهّزها تبييتك للعمل؟]
    success: الوزير مثبَّت أمام ملكه، وستربحه مقابل قلعة. هذا ثمن نسيان التطوير والتبييت.
