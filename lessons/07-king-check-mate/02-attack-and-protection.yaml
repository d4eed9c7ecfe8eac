format: 1
id: attack-and-protection
language: ar
title: الهجوم والحماية
summary: اعرف من يهاجم قطعك، ومن يحميها.
steps:
  - id: what-attack-means
    kind: explain
    teaches: [attack]
    fen: 8/2p5/3n4/8/8/8/3R4/8 w - - 0 1
    arrows: [d2d6, d2a2, d2h2, d2d1]
    text: "[[attack|تهاجم]] القطعة كل مربع تستطيع أن تأسر فيه، ولو كان فارغًا الآن. هذه القلعة تهاجم صفها، وتهاجم عمودها حتى الحصان. وهي تهاجم الحصان نفسه، مع أنه يستطيع الهرب."

  - id: what-a-pawn-attacks
    kind: squares
    teaches: [attack, pawn-capture]
    fen: 8/8/8/4p3/8/8/8/8 b - - 0 1
    find: attacked-by e5
    text: اختر كل مربع يهاجمه الجندي الأسود.
    hints:
      - الجندي يهاجم حيث يأسر، لا حيث يسير.
    success: يهاجم الجندي المربعين d4 وf4 وإن كانا فارغين. أما e4 فيسير إليه ولا يهاجمه.

  - id: three-attackers
    kind: squares
    teaches: [attack]
    fen: r1b1k1nr/pppp1ppp/2n2q2/2b5/3NP3/4B3/PPP2PPP/RN1QKB1R w - - 3 6
    find: attackers-of d4
    marks: [d4]
    text: اختر كل قطعة سوداء تهاجم الحصان الأبيض الذي في d4.
    hints:
      - "اسأل عن كل قطعة سوداء: لو كان الدور لها، فهل تستطيع أسره؟"
    success: "ثلاث قطع تهاجمه معًا: الفيل والوزير على قطرين، والحصان بقفزة."

  - id: attacked-though-it-can-run
    kind: choice
    teaches: [attack]
    fen: r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b - - 3 3
    orientation: white
    text: هل يهاجم الفيلُ الأبيض الحصانَ الذي في c6؟
    options:
      - id: can-run
        text: لا، فالحصان يستطيع الهرب
        why: يستطيع الهرب حقًّا، لكن الفيل يهاجمه ما دام في c6.
      - id: can-retake
        text: لا، فالأسود سيأسر الفيل بعدها
        why: ما يحدث بعد الأسر لا يلغي الهجوم. المهم أن الفيل يصل إلى c6.
      - id: yes
        text: نعم، فهو يستطيع أسره
        correct: true
    hints:
      - لو بقي الحصان في مكانه، فهل يستطيع الفيل أسره؟
    success: يكفي أن يستطيع الفيل أسره. هذا هجوم، وإن كان الأسود يستطيع الدفاع.

  - id: what-protection-means
    kind: explain
    teaches: [protection]
    fen: r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w - - 2 3
    arrows: [c6e5]
    text: قطعتك [[protection|محمية]] إذا كنت تستطيع أن تأسر من يأسرها. الحصان الأسود هنا يحمي الجندي الذي في e5. شاهد ما يحدث.
    moves: |
      3. Nxe5?? { أسر الأبيض جنديًّا محميًّا. [%cal Gc6e5] }
      3... Nxe5 { ردّ الحارس، فخسر الأبيض حصانه! }

  - id: three-guards
    kind: squares
    teaches: [protection]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/2PP4/2N2N2/PP2PPPP/R1BQKB1R b - - 3 4
    find: d8 e6 f6
    marks: [d5]
    text: اختر كل قطعة سوداء تحمي الجندي الذي في d5.
    hints:
      - تخيّل قطعة بيضاء على d5. أي القطع السوداء تستطيع أسرها؟
    success: يحميه الجندي من e6، والحصان من f6، والوزير من بعيد على العمود d.

  - id: protect-the-centre-pawn
    kind: goal
    teaches: [protection]
    fen: r4rk1/ppp2ppp/5n2/4p3/4P3/8/PPP2PPP/RN3RK1 w - - 0 1
    goal: protect
    square: e4
    arrows: [f6e4]
    text: الحصان يهاجم جنديك الذي في e4. احمِ الجندي دون أن تحرّكه.
    hints:
      - تخيّل أن الحصان أسر جنديك. أين تضع قطعة لتأسره بعدها؟
    success: "صار للجندي حارس: إن أسره الحصان أسرتَ الحصان."

  - id: protect-from-the-rook
    kind: goal
    teaches: [protection, attack]
    fen: r5k1/p4pp1/7p/1p6/8/7P/P4PP1/1R4K1 b - - 0 1
    goal: protect
    square: b5
    text: القلعة البيضاء تهاجم أحد جنودك. ابحث عنه، ثم احمِه دون أن تحرّكه.
    hints:
      - تتبّع عمود القلعة البيضاء، ثم ابحث عن حارس لأول قطعة تلقاها.
    success: صار جنديك الذي في b5 محميًّا، فإن أسرَته القلعة خسرها الأبيض.

  - id: take-the-unguarded-one
    kind: goal
    teaches: [protection, capture]
    fen: 6k1/5pp1/4p2p/3n4/b7/7P/5PP1/3Q2K1 w - - 0 1
    goal: safe-capture
    text: وزيرك يهاجم قطعتين. خذ القطعة غير المحمية.
    hints:
      - "قبل أن تأسر، اسأل: من يستطيع أن يأسر وزيري هناك؟"
    success: الفيل كان بلا حارس، أما الحصان فيحميه الجندي الذي في e6.

  - id: rook-avoids-attack
    kind: collect
    teaches: [attack, rook]
    fen: 7r/8/8/8/4B3/3N4/8/8 b - - 0 1
    stars: [a1]
    safe: true
    text: أوصِل القلعة إلى النجمة بأقل عدد من النقلات، دون أن تقف على مربع يهاجمه الأبيض.
    hints:
      - الفيل يهاجم الزاويتين a8 وh1. ابحث عن طريق من ثلاث نقلات.
    success: الفيل يحرس أقصر طريقين، فاخترتَ طريقًا أطول، لكنه آمن.
