format: 1
id: mate-in-two
language: ar
title: كش مات بنقلتين
summary: توقّع ردّ خصمك، وتعلّم التضحية والنقلة الهادئة.
steps:
  - id: see-one-move-ahead
    kind: explain
    teaches: [mate-in-two]
    fen: r1bqr1k1/pp2bppp/2n1p3/3p3Q/3P4/2PB1N2/PP1N1PPP/R4RK1 w - - 0 1
    text: |
      لتجد كش مات بنقلتين، فكّر قبل أن تلمس قطعة: ماذا ألعب؟ بماذا يردّ خصمي؟ وأين كش مات؟ جرّب كل كش أولًا، فالردود عليه قليلة.
    moves: |
      1. Qxh7+ { نقلتي: كش، والفيل يحمي الوزير. [%cal Gd3h7] }
      1... Kf8 { ردّه: ليس له غير هذا المربع. }
      2. Qh8# { كش مات! قطع الأسود تسدّ طريق ملكها. [%csl Re7,Re8,Rf7] }

  - id: pawn-helps-the-queen
    kind: goal
    teaches: [mate-in-two]
    fen: r2q2k1/ppp2pp1/8/8/2P5/1P4p1/P1Q3P1/5R1K b - - 0 1
    goal: mate
    within: 2
    text: جنديك قريب من الملك الأبيض. حقّق كش مات بنقلتين.
    hints:
      - ابدأ بكش. ثم ابحث عن مربع بجانب الملك يحمي فيه الجندي وزيرك.
    success: لم يكن للأبيض إلا ردّ واحد، ثم وصل وزيرك إلى h2 في حماية الجندي.

  - id: three-light-pieces
    kind: goal
    teaches: [mate-in-two]
    fen: rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5
    goal: mate
    within: 2
    after: Bxd1
    text: أسر الأسود وزيرك، لكنه نسي ملكه! حقّق كش مات بنقلتين.
    hints:
      - أي جندي بجانب الملك تهاجمه قطعتان من قطعك؟ تخيّل أنك أسرته، فأين يهرب الملك؟
    success: أخرج الفيل الملك من مكانه، ثم أكمل الحصانان الحصار. كش مات أغلى من الوزير!

  - id: give-to-win
    kind: explain
    teaches: [mate-in-two]
    fen: 2r3k1/pp3ppp/1q6/8/8/7P/PP2QPP1/4R1K1 w - - 0 1
    text: |
      [[sacrifice|التضحية]] أن تعطي قطعة عمدًا لتربح ما هو أهم. لا تقدّم تضحية إلا بعد أن ترى النقلات حتى آخرها.
    moves: |
      1. Qe8+ { الوزير أمام القلعة السوداء! هل أخطأ الأبيض؟ }
      1... Rxe8 { الأسود مضطر إلى أسره. }
      2. Rxe8# { كش مات في الصف الأخير. ذهب الوزير، وجاء الفوز. }

  - id: pull-the-guard-away
    kind: goal
    teaches: [mate-in-two, arabian-mate]
    fen: 7k/ppq3rp/5N2/8/8/3Q4/PP5P/6RK w - - 0 1
    goal: mate
    within: 2
    text: قدّم تضحية، وحقّق كش مات بنقلتين.
    hints:
      - القلعة السوداء تسدّ العمود g. أي كش يجبرها على تركه؟
    success: أبعدت التضحية القلعة السوداء عن العمود g، فانفتح طريق كش مات العربي.

  - id: smother-the-king
    kind: goal
    teaches: [mate-in-two]
    fen: 6k1/pp3pp1/7p/2q5/8/1Q5n/PP4PP/3R3K b - - 0 1
    goal: mate
    within: 2
    text: اجعل قطع الأبيض تحبس ملكها، وحقّق كش مات بنقلتين.
    hints:
      - للملك مربع هروب واحد. أجبر قطعة بيضاء على الوقوف فيه، ولو بتضحية.
    success: أسرت القلعة وزيرك فسدّت آخر مربع لملكها، وكش الحصان لا يُغطّى.

  - id: the-quiet-move
    kind: explain
    teaches: [mate-in-two]
    fen: r1q2rk1/pp3p1p/2n2Pp1/8/8/4Q3/PPP3PP/1K1R3R w - - 0 1
    text: |
      لم ينفع أي كش؟ ابحث عن نقلة هادئة: ليس فيها كش ولا أسر، لكن فيها [[threat|تهديدًا]] بكش مات لا يُمنع.
    moves: |
      1. Qh6 { الوزير يهدد بكش مات في g7، ولا قطعة سوداء تستطيع منعه. [%cal Gh6g7,Gf6g7] }
      1... Ne5 { مهما لعب الأسود، فالنتيجة واحدة. }
      2. Qg7# { كش مات في حماية الجندي. }

  - id: creep-closer
    kind: goal
    teaches: [mate-in-two]
    fen: r4rk1/ppp2ppp/4q3/8/N7/1P3bP1/P1P2P1P/RQ3RK1 b - - 0 1
    goal: mate
    within: 2
    text: ابدأ بنقلة هادئة، وحقّق كش مات بنقلتين.
    hints:
      - أي مربع أمام الملك يحرسه فيلك؟ ارسم لوزيرك طريقًا إليه.
    success: هدّد وزيرك بكش مات في g2 بمساعدة الفيل، ولم يجد الأبيض دفاعًا.

  - id: answer-every-reply
    kind: line
    teaches: [mate-in-two, arabian-mate]
    fen: r5k1/3R4/p3P1p1/1p6/4N3/7P/1r3PP1/6K1 w - - 0 1
    text: حقّق كش مات بنقلتين. للأسود ردّان، وستجد كش مات بعد كل منهما.
    moves: |
      1. Nf6+ Kh8
      (1... Kf8 2. Rf7#)
      2. Rh7#
    hints:
      - تذكّر مكان الحصان في كش مات العربي. ومن يحمي القلعة إن هرب الملك إلى الجهة الأخرى؟
    success: "بعد كل ردّ كش مات: في h7 يحمي الحصان القلعة، وفي f7 يحميها الجندي."

  - id: two-bishops-cross
    kind: goal
    teaches: [mate-in-two]
    fen: 2kr1b1r/pp1nqppp/2p1pn2/8/3P1B2/2NB1Q2/PPP2PPP/2KR3R w - - 0 1
    goal: mate
    within: 2
    text: فيلك الذي في f4 يحرس مربعَي الهروب. حقّق كش مات بنقلتين.
    hints:
      - لو ابتعد الجندي الذي في b7، لأعطى فيلك الآخر كشًّا. كيف تجبر الجندي على الابتعاد؟
    success: ضحّيت بالوزير فانفتح القطر. أحد الفيلين يعطي كشًّا، والآخر يمنع الهرب.
