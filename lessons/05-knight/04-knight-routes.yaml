format: 1
id: knight-routes
language: ar
title: رحلات الحصان
summary: خطّط لطريق حصانك، واحذر حصان خصمك.
steps:
  - id: start-from-the-star
    kind: explain
    teaches: [knight]
    fen: 8/8/8/8/8/8/1N6/8 w - - 0 1
    arrows: [b2d3, d3f4]
    marks: [f4]
    text: "كيف يصل الحصان إلى f4؟ فكّر من النهاية: تخيّل حصانًا آخر على f4، وابحث عن مربع يصل إليه الحصانان كلاهما. إنه d3! هذه محطتك: اقفز إليها، ومنها إلى هدفك."

  - id: find-the-stations
    kind: squares
    teaches: [knight]
    fen: 8/8/8/8/8/5N2/8/8 w - - 0 1
    marks: [f7]
    find: e5 g5
    text: يريد الحصان أن يصل إلى f7 بنقلتين. اختر المربعين اللذين يصلح كل منهما محطة له.
    hints:
      - تخيّل زهرة حول الحصان، وأخرى حول f7. أين تلتقيان؟
    success: يصل الحصان إلى e5 أو g5 بنقلة، ثم إلى f7 بنقلة ثانية.

  - id: one-station
    kind: collect
    teaches: [knight]
    fen: 8/6n1/8/8/8/8/8/8 b - - 0 1
    stars: [c5]
    text: أوصِل الحصان الأسود إلى النجمة، وحاول أن تكتفي بنقلتين.
    hints:
      - ارسم حرف L من النجمة نحو حصانك. هل يصل حصانك إلى ذلك المربع؟
    success: وجدتَ المحطة e6، وهي المحطة الوحيدة بين الحصان والنجمة.

  - id: near-but-far
    kind: explain
    teaches: [knight, knight-changes-colour]
    fen: 8/8/8/8/3N4/8/8/8 w - - 0 1
    marks: [d5]
    text: القريب قد يكون بعيدًا على الحصان! هذا الحصان يحتاج إلى ثلاث نقلات ليصل إلى d5، مع أن هذا المربع أمامه مباشرة.
    moves: |
      1. Nf5 { يبتعد أولًا. [%cal Gd4f5] [%csl Gd5] }
      2. Ne3 { ثم يهبط على مربع بينه وبين هدفه حرف L. [%cal Gf5e3] [%csl Gd5] }
      3. Nd5 { وصل! لعب ثلاث نقلات ليتقدم مربعًا واحدًا. [%cal Ge3d5] }

  - id: out-of-the-corner
    kind: collect
    teaches: [knight, knight-changes-colour]
    fen: 8/8/8/8/8/8/8/N7 w - - 0 1
    stars: [b2]
    text: ما أقرب هذه النجمة! أوصِل الحصان إليها. هل تكفيك أربع نقلات؟
    hints:
      - ابتعد عن الزاوية أولًا. من أي المربعات يقفز الحصان إلى النجمة؟
    success: النجمة قريبة جدًّا، لكن أقصر طريق إليها من الزاوية أربع نقلات!

  - id: past-rook-and-bishop
    kind: collect
    teaches: [knight, rook, bishop]
    fen: 8/8/7b/8/r7/8/8/6N1 w - - 0 1
    stars: [d7]
    safe: true
    text: أوصِل الحصان إلى النجمة، ولا تهبط على مربع يستطيع الأسود أن يأسره عليه.
    hints:
      - تتبّع خطوط القلعة والفيل. يمكنك أن تقفز فوقها، لكن لا تهبط عليها.
    success: قفز الحصان من f3 إلى e5 فوق صف القلعة، ولم يهبط على مربع خطر.

  - id: beware-of-the-knight
    kind: explain
    teaches: [knight, knight-jumps]
    fen: 8/8/5n2/8/8/8/8/3R4 w - - 0 1
    text: لخصمك حصان أيضًا، وخطره لا يأتي على خط مستقيم. قبل كل نقلة، تخيّل الزهرة حوله.
    moves: |
      1. Rd5 { نسيت القلعة الحصان، فوقفت على مربع يصل إليه. [%cal Rf6d5] }
      1... Nxd5 { فأسرها! لو وقفت على d4 لكانت آمنة. [%csl Gd4] }

  - id: danger-for-the-queen
    kind: squares
    teaches: [knight, knight-jumps, queen]
    fen: 8/8/2np4/2p5/8/8/8/4Q3 w - - 0 1
    marks: [a5, e7, e4, e6, e8, c3]
    find: a5 e7
    text: إلى أين يذهب وزيرك؟ انظر إلى المربعات التي عليها علامة، واختر كل مربع يستطيع الحصان أن يأسر الوزير عليه.
    hints:
      - ارسم حرف L من الحصان في كل اتجاه، ولا تنسَ أنه يقفز فوق جنوده.
    success: يصل الحصان إلى a5 وe7، ولا يمنعه الجنديان. أما بقية المربعات التي عليها علامة فلا يصل إليها بنقلة.

  - id: rook-between-knights
    kind: collect
    teaches: [knight, rook]
    fen: 7r/8/8/2N5/8/8/5N2/8 b - - 0 1
    stars: [b1]
    safe: true
    text: أوصِل قلعتك إلى النجمة، ولا تقف على مربع يستطيع حصان أن يأسرها عليه.
    hints:
      - للقلعة طريقان قصيران. افحص المربع الذي تغيّر عنده اتجاهها في كل منهما.
    success: الطريق عبر b8 آمن. لو وقفت قلعتك على h1 لأسرها الحصان الذي في f2.

  - id: capture-and-stay-safe
    kind: goal
    teaches: [knight, capture]
    fen: 8/4n3/8/1n1n4/8/2N5/8/8 w - - 0 1
    goal: safe-capture
    text: خذ حصانًا أسود، بشرط ألّا يستطيع الأسود أن يأسر حصانك بعد ذلك مباشرة.
    hints:
      - يمكنك أن تأسر أحد حصانين. تخيّل حصانك مكان كل منهما، وابحث عن حصان أسود يصل إليه.
    success: حصانك آمن على b5. لو هبط على d5 لأسره الحصان الذي في e7.

  - id: the-whole-team
    kind: collect
    teaches: [knight, knight-jumps, rook, bishop, queen, no-jumping]
    fen: r2q1b2/4n3/8/5P2/7P/P5P1/P7/8 b - - 0 1
    capture: all
    text: التحدي الأخير! خذ الجنود الخمسة بقطعك الأربع. هل تكفيك خمس نقلات؟
    hints:
      - لا تحرّك قطعة إلا لتأسر بها. ما الخطوط التي تنفتح حين يقفز الحصان؟
    success: خمسة أسرى بخمس نقلات! قفز الحصان إلى f5، ففتح قطرًا للوزير وآخر للفيل.
