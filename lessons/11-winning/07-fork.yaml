format: 1
id: fork
language: ar
title: الشوكة
summary: هاجم قطعتين بنقلة واحدة، واربح إحداهما.
steps:
  - id: two-at-once
    kind: explain
    teaches: [fork]
    fen: 2q3k1/pp3ppp/8/3N4/8/7P/PP3PP1/3R2K1 w - - 0 1
    text: |
      [[fork|الشوكة]] أن تهاجم بقطعة واحدة قطعتين معًا. ينقذ خصمك واحدة، فتأسر الأخرى. والحصان أشهر من يصنعها!
    moves: |
      1. Ne7+ { الحصان يهاجم الملك والوزير معًا. [%cal Re7g8,Re7c8] }
      1... Kf8 { لا بد من إنقاذ الملك أولًا. }
      2. Nxc8 { فيربح الأبيض الوزير. }

  - id: king-and-rook
    kind: goal
    teaches: [fork]
    fen: 6k1/pp1r1p1p/6p1/8/4N3/8/PP3PPP/5K2 w - - 0 1
    goal: fork
    text: "اصنع شوكة بحصانك: هاجم الملك والقلعة بنقلة واحدة."
    hints:
      - ابحث عن مربع بينه وبين كل من القطعتين قفزة حصان.
    success: على الأسود أن يحرّك ملكه، وبعدها يأسر حصانك القلعة.

  - id: fork-and-collect
    kind: line
    teaches: [fork]
    fen: 6k1/pp3ppp/8/3n4/8/PP4P1/2K4P/5R2 b - - 0 1
    text: "اربح القلعة بنقلتين: شوكة، ثم أسر."
    moves: |
      1... Ne3+ 2. Kd2 Nxf1+
    hints:
      - الملك والقلعة على مربعين فاتحين. من أي مربع داكن يهاجمهما الحصان معًا؟
    success: انشغل الأبيض بالكش، فربحت قلعة دون مقابل.

  - id: every-piece-can-fork
    kind: explain
    teaches: [fork]
    fen: 6k1/6pp/8/8/8/5B2/r4PPP/6K1 w - - 0 1
    text: |
      كل قطعة تستطيع أن تصنع شوكة. اختر لها مربعًا آمنًا، وهاجم الملك، أو قطعة أغلى منها، أو قطعة دون حماية.
    moves: |
      1. Bd5+ { الفيل يهاجم الملك على قطر، والقلعة على قطر آخر. [%cal Rd5g8,Rd5a2] }
      1... Kf8 2. Bxa2 { ربح الفيل قلعة. }

  - id: the-little-pawn
    kind: goal
    teaches: [fork]
    fen: r1bq1rk1/ppp2ppp/2nbpn2/8/3PP3/2N2N2/PP2BPPP/R1BQK2R w - - 0 1
    goal: fork
    text: اصنع شوكة تهاجم بها قطعتين خفيفتين.
    hints:
      - الجندي يهاجم مربعين معًا. ابحث عن قطعتين على صف واحد بينهما مربع.
    success: جنديك المحمي يهاجم الفيل والحصان، فتربح قطعة خفيفة مقابل جندي.

  - id: is-the-square-safe
    kind: choice
    teaches: [fork, check-capture]
    fen: r3k3/pp3ppp/3b4/3N4/8/8/PP3PPP/2B3K1 w - - 0 1
    arrows: [d5c7]
    text: يريد الأبيض أن يصنع شوكة بحصانه من c7. هل تنجح؟
    options:
      - id: wins
        text: نعم، ويربح القلعة
        why: الأسود ليس مضطرًّا إلى تحريك ملكه. ابحث عن طريقة أخرى للنجاة من الكش.
      - id: king-takes
        text: لا، فالملك يأسر الحصان
        why: الملك بعيد عن c7، وهو لا يأسر إلا ما بجانبه.
      - id: bishop-takes
        text: لا، فالفيل يأسر الحصان
        correct: true
    hints:
      - "قبل أن تقفز، انظر: هل تحرس قطعة سوداء ذلك المربع؟"
    success: الفيل يحرس c7. لا تنفع الشوكة إذا أُسرت القطعة التي تصنعها.

  - id: rook-between-two
    kind: goal
    teaches: [fork]
    fen: 8/pb2nppk/1p5p/8/8/7P/PP3PP1/3R2K1 w - - 0 1
    goal: fork
    text: للأسود قطعتان خفيفتان دون حماية. هاجمهما معًا بشوكة.
    hints:
      - القلعة تهاجم عن يمينها وعن يسارها في وقت واحد.
    success: وقفت قلعتك بين الفيل والحصان، ولن يستطيع الأسود إنقاذهما معًا.

  - id: queen-fork-in-the-opening
    kind: line
    teaches: [fork, hanging-pieces]
    fen: rnbqkb1r/pp1ppppp/2p2n2/6B1/3P4/8/PPP1PPPP/RN1QKBNR w KQkq - 0 3
    after: e3
    text: ترك الأبيض فيلًا دون حماية. اصنع شوكة، ثم خذ الفيل.
    moves: |
      3... Qa5+ 4. c3 Qxg5
    hints:
      - ابحث عن كش بوزيرك. ماذا يهاجم الوزير أيضًا من ذلك المربع؟
    success: هاجم وزيرك الملك على القطر والفيل على الصف، فغطّى الأبيض الكش وخسر الفيل.

  - id: lure-him-into-the-fork
    kind: line
    teaches: [fork, trades]
    fen: 6k1/pp3pp1/3q2p1/6N1/8/8/PP3PP1/1K5R w - - 0 1
    text: "اربح الوزير بثلاث نقلات: تضحية، ثم شوكة، ثم أسر."
    moves: |
      1. Rh8+ Kxh8 { صار الملك في الزاوية. أين الشوكة؟ }
      2. Nxf7+ Kg8 3. Nxd6
    hints:
      - من f7 يهاجم حصانك الوزير. أين يجب أن يقف الملك ليهاجمه الحصان أيضًا؟
    success: جذبت التضحية الملك إلى الشوكة، فربحت وزيرًا وجنديًّا مقابل قلعة.
