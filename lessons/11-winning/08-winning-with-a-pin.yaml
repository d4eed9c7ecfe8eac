format: 1
id: winning-with-a-pin
language: ar
title: اربح بالتثبيت
summary: امنع قطعة خصمك من الهرب، ثم اربحها.
steps:
  - id: pin-to-win
    kind: explain
    teaches: [pin-tactic]
    fen: r3k3/ppp2ppp/2q2n2/8/P7/8/1PP2PPP/R1B2BK1 w - - 0 1
    text: |
      تعرف أن القطعة التي تسدّ الطريق إلى ملكها لا تغادر خطها. اجعل [[pin|التثبيت]] سلاحك: ثبّت قطعة غالية بقطعة أرخص منها!
    moves: |
      1. Bb5 { الوزير مثبَّت أمام ملكه، والجندي يحمي الفيل. [%cal Rb5e8,Ga4b5] }
      1... Qxb5 { لا مهرب للوزير، فيأسر ما يستطيع. }
      2. axb5 { ربح الأبيض وزيرًا مقابل فيل. }

  - id: pin-the-queen
    kind: goal
    teaches: [pin-tactic]
    fen: r3k3/ppp2ppp/8/4q3/8/2N5/PPP2PPP/R4RK1 w - - 0 1
    goal: pin
    text: ثبّت الوزير الأسود أمام ملكه بنقلة واحدة.
    hints:
      - الوزير والملك على عمود واحد. أي قطعك تهاجم على الأعمدة؟
    success: لا يستطيع الوزير أن يغادر العمود، وقلعتك تحميها أختها. ستربح وزيرًا مقابل قلعة.

  - id: pin-and-collect
    kind: line
    teaches: [pin-tactic]
    fen: 5bk1/pp3ppp/8/8/3R4/8/PP4PP/6K1 b - - 0 1
    text: ثبّت القلعة البيضاء، ثم خذها.
    moves: |
      1... Bc5 2. Kf1 Bxd4
    hints:
      - ما الخط الذي يجمع القلعة وملكها؟ ضع عليه قطعة من جيشك.
    success: القلعة لا تسير على الأقطار، فلم تستطع أن تهرب ولا أن تأسر فيلك.

  - id: along-the-line
    kind: arbiter
    teaches: [pin-tactic, pin]
    fen: 4k3/pp2rppp/8/8/8/8/PP3PPP/4RK2 b - - 0 1
    move: Re6
    reasons: [pinned, rook-shape, path-blocked]
    text: يريد الأسود أن ينقل قلعته إلى e6. ما حكمك؟
    hints:
      - تخيّل القلعة في مكانها الجديد. هل يصير ملكها في كش؟
    success: القطعة المثبَّتة تستطيع أن تسير على خط التثبيت، لأنها ما زالت تسدّ الطريق إلى ملكها.

  - id: attack-it-again
    kind: explain
    teaches: [pin-tactic]
    fen: 4k2r/pp3ppp/3p4/4n3/8/1B6/PP3PPP/4R1K1 w - - 0 1
    arrows: [e1e8]
    text: |
      الحصان مثبَّت، لكنه محمي، وأسره بالقلعة تبادل خاسر. لا تتعجّل: هاجمه مرة ثانية بقطعة أرخص، فهو لا يستطيع الهرب.
    moves: |
      1. f4 { الجندي يهاجم الحصان المثبَّت. [%cal Rf4e5] }
      1... f6 { زيادة الحماية لا تنقذه من الجندي. }
      2. fxe5 fxe5 { ربح الأبيض حصانًا مقابل جندي. }

  - id: bring-the-pawn
    kind: line
    teaches: [pin-tactic]
    fen: 2r3k1/1p2bppp/p7/8/2N5/1P6/P4PPP/2K4R b - - 0 1
    text: الحصان الأبيض مثبَّت. هاجمه مرة ثانية، ثم خذه بأرخص قطعة.
    moves: |
      1... b5
      (1... Rxc4+? 2. bxc4 { أعطيت قلعة مقابل حصان. هاجمه أولًا بقطعة أرخص. })
      2. Kd2 bxc4
    hints:
      - الحصان يحميه جندي، فلا تعطِ قلعتك مقابله. ما أرخص قطعة تستطيع أن تهاجمه؟
    success: منعت قلعتك الحصان من الهرب، فأسره جنديك.

  - id: pinned-to-the-queen
    kind: explain
    teaches: [pin-tactic]
    fen: 3q2k1/pp3pp1/5n1p/8/7B/8/PPQ2PPP/6K1 b - - 0 1
    arrows: [h4d8]
    orientation: white
    text: |
      قد يكون خلف القطعة المثبَّتة وزير، لا ملك. في هذه الحالة يسمح لها القانون بأن تتحرك، لكن الثمن كبير!
    moves: |
      1... Nh5? { نقلة قانونية، لكنها تكشف الوزير. [%cal Rh4d8] }
      2. Bxd8 { فيأسره الفيل. }

  - id: rook-before-the-queen
    kind: goal
    teaches: [pin-tactic]
    fen: 3q3k/pp4pp/2n2r2/8/8/2P2N1P/PPQ2PP1/2B3K1 w - - 0 1
    goal: pin
    text: ثبّت قطعة سوداء أمام وزيرها بنقلة واحدة.
    hints:
      - ابحث عن قطعة تقف مع الوزير على قطر واحد، ثم هاجمها من مربع آمن.
    success: إن بقيت القلعة أسرها فيلك، وإن ابتعدت انكشف الوزير.

  - id: find-the-pinned
    kind: squares
    teaches: [pin-tactic]
    fen: r2qk2r/ppp2ppp/2nb1n2/1B1p2B1/3P4/2N5/PPP2PPP/R2Q1RK1 b - - 0 1
    find: [c6, f6]
    text: أنت الأسود. اختر كل قطعة من جيشك مثبَّتة أمام ملكك أو وزيرك.
    hints:
      - تتبّع قطر كل فيل أبيض. ما أول قطعة يهاجمها؟ وماذا خلفها؟
    success: الحصان الذي في c6 مثبَّت أمام الملك، والذي في f6 مثبَّت أمام الوزير.

  - id: a-guard-that-cannot-take
    kind: goal
    teaches: [pin-tactic, mate-in-two]
    fen: 6k1/pb3ppp/1p2q3/8/8/1P5P/P4PP1/2Q2R1K b - - 0 1
    goal: mate
    within: 2
    text: أحد جنود الأبيض مثبَّت. استفد من ذلك، وحقّق كش مات بنقلتين.
    hints:
      - تتبّع قطر فيلك إلى الملك. أي جندي يبدو محميًّا، وحاميه لا يستطيع أن يأسر؟
    success: ثبّت فيلك الجندي الذي في g2 فلم يأسر وزيرك، ثم حمى الفيل الوزير الذي حقّق كش مات.
