format: 1
id: pawn-races
language: ar
title: السباق إلى الترقية
summary: عُدّ النقلات، واحذر جنود خصمك، وافتح الطريق لجنديّك.
steps:
  - id: count-first
    kind: explain
    teaches: [promotion]
    fen: 8/8/8/1P6/6p1/8/8/8 w - - 0 1
    arrows: [b5b8, g4g1]
    text: من يترقى أولًا؟ عُدّ النقلات التي يحتاج إليها كل جندي. فإن تساوى العددان، سبق [[to-move|صاحب النقلة]].
    moves: |
      1. b6 { يحتاج كل جندي إلى ثلاث نقلات، والأبيض هو الذي بدأ. }
      1... g3 2. b7 g2 3. b8=Q { سبق الأبيض بنقلة واحدة! }

  - id: who-arrives-first
    kind: choice
    teaches: [pawn-double-step, promotion]
    fen: 8/8/7p/8/8/8/P7/8 w - - 0 1
    text: الدور للأبيض، وكل جندي يسرع قدر ما يستطيع. من يترقى أولًا؟
    options:
      - id: white-first
        text: الجندي الأبيض
        correct: true
      - id: black-first
        text: الجندي الأسود
        why: الأسود أقرب بمربع، لكن الأبيض ما زال على مربع بدايته. عُدّ من جديد.
      - id: together
        text: يصلان معًا
        why: يلعب اللاعبان واحدًا بعد الآخر، فلا بد أن يسبق أحدهما.
    hints:
      - عُدّ النقلات لا المربعات. هل يملك أحدهما خطوة المربعين؟
    success: بخطوة المربعين تكفي الأبيض خمس نقلات، مثل الأسود. والدور له، فيسبق.

  - id: clear-road
    kind: explain
    teaches: [promotion, pawn-capture]
    fen: 8/6p1/8/2P4P/8/8/8/8 w - - 0 1
    arrows: [c5c8, g7h6]
    marks: [c5]
    text: "[[passed-pawn|الجندي السالك]] ليس أمامه جندي للخصم، لا على عموده ولا على عمود مجاور. الجندي الذي في c5 سالك، فلا جندي يوقفه. أما الذي في h5 فينتظره جندي أسود ليأسره على h6."

  - id: find-the-runners
    kind: squares
    teaches: [promotion, pawn-capture, pawn-never-back]
    fen: 8/6p1/8/2Pp1p1P/P4P2/1p6/8/8 w - - 0 1
    find: a4 c5
    text: اختر كل جندي أبيض سالك.
    hints:
      - انظر أمام كل جندي، على عموده وعلى جانبيه. جندي الخصم الذي خلفه أو بجانبه لن يرجع إليه.
    success: الجنديان في a4 وc5 سالكان. أما الذي في f4 فطريقه مسدود، والذي في h5 ينتظره جندي في g7.

  - id: send-the-runner
    kind: goal
    teaches: [promotion, pawn-capture]
    fen: 8/8/8/8/p4P1p/4p3/1P2P3/8 b - - 0 1
    goal: promote
    within: 3
    text: أوصِل جنديًّا إلى الترقية في ثلاث نقلات، مهما فعل الأبيض. أي جندي سترسل؟
    hints:
      - الأقرب ليس الأسرع دائمًا. ابحث عن الجندي السالك.
    success: كان جندي العمود h سالكًا، فلم يستطع أي جندي أبيض أن يسدّ طريقه أو يأسره.

  - id: mind-the-pawns
    kind: explain
    teaches: [pawn-capture]
    fen: 8/8/2p5/3p4/3R4/8/8/8 w - - 0 1
    arrows: [c6d5]
    marks: [c4, e4]
    text: احذر الجنود حين تحرّك قطعك! القلعة آمنة أمام الجندي، لكنه يأسرها على c4 أو e4. والجنود يتعاونون، فلو أسرَت القلعةُ الجندي الذي في d5 لأسرها زميله الذي في c6.

  - id: queen-picks-carefully
    kind: goal
    teaches: [pawn-capture, queen]
    fen: 8/8/3q3P/8/1P1P4/P3P1P1/5P2/8 b - - 0 1
    goal: safe-capture
    text: خذ جنديًّا بوزيرك، بشرط ألّا يستطيع الأبيض أن يأسر الوزير بعدها.
    hints:
      - "قبل أن تأسر جنديًّا، انظر: هل يقف زميل له خلفه مباشرة على القطر؟"
    success: كان الجندي في h6 وحيدًا، فلا زميل له يأسر وزيرك. وكان أقرب الجنود إلى الترقية أيضًا!

  - id: breaking-through
    kind: explain
    teaches: [promotion, pawn-capture]
    fen: 8/p7/P7/1P6/8/8/8/8 w - - 0 1
    text: ليس عندك جندي سالك؟ اصنع واحدًا! قد تترك خصمك يأسر جنديًّا، لينفتح الطريق أمام جندي آخر.
    moves: |
      1. b6 { يتقدم الجندي عمدًا. إن لم يأسره الأسود، تابع سيره وترقّى. [%cal Ra7b6] }
      1... axb6 { أسره الأسود، فغادر العمود a. [%cal Ga6a8] }
      2. a7 b5 3. a8=Q { خسر الأبيض جنديًّا، وربح وزيرًا! }

  - id: open-a-gate
    kind: goal
    teaches: [promotion, pawn-capture]
    fen: 8/7p/8/8/3p4/2p1p3/2P1P2P/8 b - - 0 1
    goal: promote
    within: 3
    text: ليس لك جندي سالك بعد. افتح الطريق، وأوصِل جنديًّا إلى الترقية في ثلاث نقلات.
    hints:
      - إذا أسر جندي أبيض شيئًا، غادر عموده. كيف تجعله يأسر؟
    success: تقدّمتَ إلى d3 فاحتار الأبيض. إن أسر انفتح عمود، وإن لم يأسر تابع جنديّك طريقه.

  - id: three-against-three
    kind: line
    extra: true
    teaches: [promotion, pawn-capture]
    fen: 8/ppp5/8/PPP5/8/8/8/8 w - - 0 1
    text: اصنع جنديًّا سالكًا في ثلاث نقلات. ابدأ بالجندي الأوسط، ولا تخف من خسارة جنديين.
    moves: |
      1. b6 axb6
      (1... cxb6 2. a6 bxa6 3. c6)
      2. c6 bxc6 3. a6
    hints:
      - بعد الأسر الأول، يبقى الجندي الذي في b7 حارسًا. قدّم له جنديًّا يأسره، ليمرّ جنديّك الآخر.
    success: أبعدتَ جنديين أسودين عن الطريق. بقي لك جندي واحد، لكنه سالك وسيسبق الجميع!

  - id: knight-lends-a-hand
    kind: goal
    teaches: [promotion, pawn-capture, knight, own-piece]
    fen: 3r4/3P1pp1/2N5/8/8/8/6P1/8 w - - 0 1
    goal: promote
    within: 3
    text: القلعة تسدّ طريق جنديّك. ساعد الجندي بالحصان، وأوصِله إلى الترقية في ثلاث نقلات.
    hints:
      - الجندي لا يأسر ما أمامه، لكن غيره يستطيع. ثم تذكّر أن قطعتك أيضًا تسدّ الطريق.
    success: أسر الحصان القلعة، ثم ترك المربع للجندي. هكذا تساعد القطعُ الجنود.
