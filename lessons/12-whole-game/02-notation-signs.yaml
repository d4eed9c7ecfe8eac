format: 1
id: notation-signs
language: ar
title: علامات التدوين
summary: كيف نكتب الأسر والكش والتبييت والترقية ونتيجة المباراة.
steps:
  - id: capture-check-mate
    kind: explain
    teaches: [notation]
    fen: rnbqkbnr/ppp2ppp/3p4/4P3/8/8/PPPPP1PP/RNBQKBNR w KQkq - 0 3
    text: للأسر نكتب x قبل المربع. وفي آخر النقلة نكتب «+» إن كان فيها كش، و«#» إن كان فيها كش مات.
    moves: |
      3. exd6 { إذا أسر الجندي بدأنا بحرف عموده: exd6 تعني أن جندي العمود e يأسر في d6. }
      3... Bxd6 { الفيل يأسر في d6، فنكتب Bxd6. }
      4. Nc3?? Qh4+ { الوزير إلى h4 مع كش، فنكتب Qh4+ [%cal Rh4e1] }
      5. g3 Qxg3+ { أسر وكش معًا: Qxg3+ }
      6. hxg3 Bxg3# { أسر وكش مات: Bxg3# [%cal Rg3e1] }

  - id: which-pawn-captures
    kind: line
    teaches: [notation]
    fen: r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4
    after: 4. Bxc6
    dictated: true
    text: "أسر الأبيض حصانك. ردّ عليه بهذه النقلة: dxc6"
    moves: |
      4... dxc6
      (4... bxc6? { أسرت بجندي العمود b، وهذه النقلة تُكتب bxc6. })
    hints: [جنديان يستطيعان الأسر. الحرف الأول يخبرك من أي عمود يأتي الجندي.]
    success: جندي العمود d يأسر في c6. بالحرف الأول عرفت أي الجنديين تحرّك.

  - id: write-all-the-signs
    kind: choice
    teaches: [notation, check]
    fen: rn1qkbnr/pp1bpppp/3p4/1Bp5/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 2 4
    arrows: [b5d7]
    text: كيف نكتب نقلة السهم بعلاماتها كلها؟
    options:
      - id: capture-only
        text: Bxd7
        why: كتبت الأسر، لكن انظر إلى الملك الأسود بعد النقلة.
      - id: capture-and-check
        text: Bxd7+
        correct: true
      - id: check-only
        text: Bd7+
        why: في d7 فيل أسود، فأين علامة الأسر؟
      - id: mate
        text: Bxd7#
        why: ليس هذا كش مات، فالأسود يستطيع أن يأسر الفيل.
    hints: ["اسأل: هل في النقلة أسر؟ وهل فيها كش؟ وهل ينجو الملك؟"]
    success: الفيل يأسر ويهاجم الملك. لكن الملك يستطيع أن ينجو، فهذا كش وليس كش مات.

  - id: castling-and-promotion
    kind: explain
    teaches: [notation]
    fen: r3k3/ppp3P1/8/8/8/8/PP5P/4K2R w Kq - 0 30
    text: "[[short-castling|التبييت القصير]] يُكتب O-O، والطويل O-O-O. وفي [[promotion|الترقية]] نكتب المربع، ثم «=»، ثم حرف القطعة الجديدة."
    moves: |
      30. O-O { قطعت القلعة مربعين، فنكتب دائرتين: O-O }
      30... O-O-O { وهذه قطعت ثلاثة مربعات، فنكتب ثلاث دوائر: O-O-O }
      31. Rf8 Kd7 32. g8=Q { وصل الجندي إلى g8 وصار وزيرًا: g8=Q }

  - id: count-the-circles
    kind: line
    teaches: [notation, castle-long]
    fen: r2q1rk1/pp1bppbp/2np1np1/8/2BNP3/2N1BP2/PPPQ2PP/R3K2R w KQ - 5 10
    dictated: true
    text: "اقرأ نقلة الأبيض والعبها: O-O-O"
    moves: |
      10. O-O-O
      (10. O-O? { هذا هو التبييت القصير، ويُكتب بدائرتين فقط. })
    hints: [عُدّ الدوائر في النقلة المكتوبة. أي قلعة تقطع هذا العدد من المربعات حين تبيّت معها؟]
    success: ثلاث دوائر للتبييت الطويل، وفيه تقطع القلعة ثلاثة مربعات.

  - id: read-a-promotion
    kind: line
    teaches: [notation, underpromotion]
    fen: 3r2k1/5pp1/7p/8/8/6P1/2Qp1PKP/4R3 b - - 0 34
    dictated: true
    text: "اقرأ هذه النقلة علامةً علامة، ثم العبها: dxe1=N+"
    moves: |
      34... dxe1=N+
      (34... dxe1=Q? { هذه تُكتب dxe1=Q. انظر إلى الحرف الذي بعد «=». })
    hints: [من يأسر؟ وأين؟ وأي قطعة يدل عليها الحرف الكبير؟]
    success: أسر الجندي القلعة وصار حصانًا، فهاجم الملك والوزير معًا.

  - id: two-pieces-one-square
    kind: explain
    teaches: [notation]
    fen: 6k1/1pp2ppp/5n2/R7/8/5N2/1PP2PPP/RN4K1 w - - 0 20
    arrows: [b1d2, a1a3]
    text: الحصانان يصلان إلى d2، فأيهما نقصد؟ نضيف حرف العمود، فنكتب Nbd2 للحصان الذي في b1. وإن كانت القطعتان على عمود واحد أضفنا رقم الصف، فنكتب R1a3 للقلعة التي في a1.

  - id: which-rook
    kind: line
    teaches: [notation]
    fen: r4rk1/pp2qppp/2n1pn2/2p5/2P5/2N1PN2/PP2QPPP/R4RK1 b - - 0 13
    dictated: true
    text: "قلعتاك تصلان إلى المربع نفسه. العب النقلة المكتوبة: Rfd8"
    moves: |
      13... Rfd8
      (13... Rad8? { هذه قلعة العمود a، ونقلتها تُكتب Rad8. })
    hints: [آخر حرف ورقم هما مربع الوصول. فعلى ماذا يدل الحرف الصغير الذي قبلهما؟]
    success: الحرف f يختار القلعة التي على العمود f، وd8 هو مربع وصولها.

  - id: the-result
    kind: explain
    teaches: [notation]
    text: |
      بعد آخر نقلة نكتب النتيجة. للفائز نقطة، وفي [[draw|التعادل]] لكل لاعب نصف نقطة. ورقم الأبيض على اليسار دائمًا:

      - فاز الأبيض: **1-0**
      - فاز الأسود: **0-1**
      - تعادل اللاعبان: **½-½**

  - id: sort-the-results
    kind: sort
    teaches: [notation, stalemate]
    text: كيف انتهت كل مباراة؟ ضعها عند نتيجتها.
    groups:
      white-wins: [white-mates]
      black-wins: [black-mates]
      drawn: [no-move, bare-kings]
    labels:
      white-wins: 1-0
      black-wins: 0-1
      drawn: ½-½
      white-mates: لعب الأبيض Qg7#
      black-mates: لعب الأسود Re1#
      no-move: وقع الأسود في الجمود
      bare-kings: بقي الملكان وحدهما
    hints: [اعرف الفائز أولًا، إن كان هناك فائز. ثم تذكّر أن رقم الأبيض على اليسار.]
    success: من حقّق كش مات كسب النقطة كلها، وفي التعادل يكسب كل لاعب نصفها.

  - id: replay-a-famous-mate
    kind: line
    teaches: [notation, checkmate]
    fen: r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq - 1 6
    dictated: true
    text: |
      العب نقلات الأبيض، ولا تخف على وزيرك:

      6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5#
    moves: 6. Nxe5 Bxd1 7. Bxf7+ Ke7 8. Nd5#
    hints: [بعد كل رقم نقلتك، ثم ردّ الأسود. ابدأ كل نقلة بقراءة حرفها الكبير.]
    success: تركت وزيرك، وحقّقت كش مات بثلاث قطع خفيفة. النتيجة 1-0.
