format: 1
id: dead-position
language: ar
title: الوضعية الميتة
summary: لا أحد يستطيع أن يحقّق كش مات؟ إنه تعادل.
steps:
  - id: two-kings
    kind: explain
    teaches: [dead-position]
    fen: 8/8/4k3/8/8/3K4/8/8 w - - 0 1
    text: بقي الملكان وحدهما، ولا يستطيع ملك أن يقترب ليهاجم الآخر. إذا صار كش مات **مستحيلًا للاعبَين** مهما لعبا، فهذه [[dead-position|وضعية ميتة]]، وتنتهي المباراة فورًا بالتعادل.

  - id: lone-bishop-tries
    kind: goal
    teaches: [dead-position]
    fen: 7k/8/6K1/8/8/8/3B4/8 w - - 0 1
    goal: mate
    impossible: true
    text: الملك الأسود في الزاوية. حقّق كش مات بنقلة واحدة، أو اضغط «مستحيل».
    hints:
      - جرّب الكش، ثم انظر هل بقي للملك مربع يهرب إليه.
    success: يهرب الملك من الكش إلى g8. الملك والفيل لا يحقّقان كش مات على ملك وحيد أبدًا.

  - id: not-enough-pieces
    kind: explain
    teaches: [dead-position]
    fen: k7/2N5/1K6/8/8/8/8/8 b - - 0 1
    orientation: white
    arrows: [a8b8]
    text: "والحصان كالفيل: يبقى للملك مهرب دائمًا. فإذا لم يبقَ مع الملكين إلا **فيل واحد أو حصان واحد**، تعادل اللاعبان [[insufficient-material|لعدم كفاية القطع]]. أما القلعة فتكفي للفوز، وكذلك الوزير."

  - id: only-a-pawn
    kind: arbiter
    teaches: [dead-position, promotion]
    fen: 8/8/2k5/8/8/4K3/5P2/8 w - - 0 1
    reasons: [playing, stalemate, insufficient-material]
    text: لم يبقَ مع الملكين إلا جندي، والدور للأبيض. ما حال المباراة؟
    hints:
      - هل يبقى الجندي جنديًّا إلى الأبد؟
    success: قد يترقّى الجندي إلى وزير، فما زال كش مات ممكنًا، والمباراة مستمرة.

  - id: enough-or-not
    kind: sort
    teaches: [dead-position]
    text: لخصمك ملك وحيد، ولك ملك وقطعة واحدة. هل كش مات ممكن؟ ضع كل قطعة في مكانها.
    groups:
      mate-possible: [one-rook, one-pawn, one-queen]
      dead: [one-bishop, one-knight]
    labels:
      mate-possible: كش مات ممكن
      dead: وضعية ميتة
      one-rook: قلعة
      one-pawn: جندي
      one-queen: وزير
      one-bishop: فيل
      one-knight: حصان
    hints:
      - فكّر في القطع الخفيفة والثقيلة، ولا تنسَ الترقية.
    success: القطعة الثقيلة تكفي، والجندي قد يصير وزيرًا. أما قطعة خفيفة واحدة فلا تكفي.

  - id: take-the-last-pawn
    kind: line
    teaches: [dead-position]
    fen: 8/1KP5/8/8/5b2/8/6k1/8 b - - 0 1
    text: اقترب الجندي الأبيض من الترقية. العب نقلة تنهي المباراة بالتعادل فورًا.
    moves: |
      1... Bxc7
    hints:
      - لا تخف على فيلك. هل يستطيع الأبيض أن يفوز دون جنديه؟
    success: ذهب آخر جندي، ولم يبقَ مع الملكين إلا فيل. الوضعية ميتة، فنجوت.

  - id: a-wall-of-pawns
    kind: explain
    teaches: [dead-position]
    fen: 8/8/3k4/1p1p1p1p/1P1P1P1P/8/3K4/8 w - - 0 1
    marks: [a4, c4, e4, g4]
    text: قد تكون الوضعية ميتة وفيها جنود! هنا لا يستطيع أي جندي أن يتقدم أو يأسر. والجنود يهاجمون كل الفتحات، فلن يعبر أي ملك هذا الجدار. كش مات مستحيل، فالنتيجة تعادل.

  - id: gaps-in-the-wall
    kind: choice
    teaches: [dead-position, draws]
    fen: 8/4k3/8/p2p2p1/P2P2P1/8/4K3/8 w - - 0 1
    text: الدور للأبيض، وبين الجنود فتحات واسعة. ما حال المباراة؟
    options:
      - id: goes-on
        text: مستمرة، فالملك سيعبر
        why: الجنود السود يهاجمون b4 وc4 وe4 وf4 وh4. والجنود البيض يمنعون الملك الأسود كذلك.
      - id: dead
        text: تعادل، فالوضعية ميتة
        correct: true
      - id: stalemate
        text: تعادل بالجمود
        why: للملك الأبيض نقلات قانونية، فليس هذا جمودًا.
    hints:
      - ابحث في الصف الرابع عن مربع آمن للملك الأبيض، وفي الخامس عن مربع آمن للأسود.
    success: لا نقلة للجنود، وكل الفتحات محروسة. لن يعبر أي ملك، فكش مات مستحيل.

  - id: knight-against-queen
    kind: line
    teaches: [dead-position, knight]
    fen: 8/8/2k5/4n3/7Q/8/8/6K1 b - - 0 1
    text: حصان ضد وزير! ابدأ بكش، وحقّق التعادل في نقلتين.
    moves: |
      1... Nf3+ 2. Kg2 { هرب الملك وهاجم حصانك. أكمل خطتك. } 2... Nxh4+
    hints:
      - ابحث عن مربع يهاجم منه حصانك قطعتين معًا.
    success: أسرت الوزير فنجوت. وحصانك وحده لا يكفي للفوز، فالنتيجة تعادل.

  - id: his-own-pawn
    kind: goal
    teaches: [dead-position, checkmate]
    fen: K7/P1k5/8/3n4/8/8/8/8 b - - 0 1
    goal: mate
    text: لك حصان، وللأبيض جندي. حقّق كش مات بنقلة واحدة، أو اضغط «مستحيل».
    hints:
      - الملك الأبيض ليس وحيدًا هذه المرة. هل يساعده جنديه أم يسدّ طريقه؟
    success: سدّ الجندي مهرب ملكه، فكفى الحصان. انظر إلى قطع الجيشين قبل أن تقول إن الوضعية ميتة.
