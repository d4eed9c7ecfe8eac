format: 1
id: draws-test
language: ar
role: test
title: اختبار التعادل
summary: عشرة تمارين تحكم فيها، وتفوز، وتنجو من الخسارة.
steps:
  - id: before-you-start
    kind: explain
    teaches: [draws]
    text: |
      عرفت أهم أسباب التعادل، فأظهر مهارتك! ستكون حَكَمًا مرة، ولاعبًا مرة. إن كنت الأقوى فاحذر التعادل، وإن كنت الأضعف فابحث عنه.

  - id: when-is-it-a-draw
    kind: choice
    teaches: [draws]
    text: أي هذه الحالات تنهي المباراة بالتعادل؟
    options:
      - id: empty-board
        text: أن تُؤسر القطع كلها، حتى الملكان
        why: الملك لا يُؤسر أبدًا، فلا تخلو الرقعة من الملكين.
      - id: agreed
        text: أن يقبل خصمك عرض التعادل، والقطع كثيرة
        correct: true
      - id: lone-king
        text: أن يبقى لك ملك وحيد، ولخصمك ملك وقلعة
        why: القلعة تكفي لتحقيق كش مات، فتستمر المباراة.
      - id: two-kings
        text: أن يبقى الملكان وحدهما
        correct: true
    hints:
      - ليس للتعادل سبب واحد. وتذكّر القطعة التي لا تغادر الرقعة أبدًا.
    success: قد يقع التعادل والقطع كثيرة أو قليلة، والملكان على الرقعة دائمًا.

  - id: a-crowded-corner
    kind: arbiter
    teaches: [draws, stalemate, pin]
    fen: 2Q2bnr/4p1pq/5pkr/7p/7P/4P3/PPPP1PP1/RNB1KBNR w KQ - 1 10
    after: Qe6
    reasons: [playing, check, checkmate, stalemate]
    text: للأسود قطع كثيرة، والدور له. ما حال المباراة؟
    hints:
      - جرّب قطع الأسود واحدة واحدة، وانتبه للتثبيت.
    success: الجندي الذي في f6 مثبَّت، وبقية الجيش محبوسة، ولا كش. إنه جمود على رقعة مزدحمة!

  - id: win-without-greed
    kind: goal
    teaches: [stalemate, checkmate]
    fen: 8/8/8/8/4n2Q/1K6/8/k7 w - - 0 1
    goal: mate
    text: لا تضيّع فوزك بالجمود. حقّق كش مات بنقلة واحدة.
    hints:
      - اترك الأسر، وابحث عن كش لا يستطيع الحصان أن يغطيه.
    success: الوزير يهاجم الملك ويحرس b1. ولو أسرت الحصان لوقع الجمود.

  - id: the-knight-remains
    kind: arbiter
    teaches: [dead-position]
    fen: 8/8/4k3/3r4/8/2N5/5K2/8 w - - 0 1
    after: Nxd5
    reasons: [playing, stalemate, insufficient-material, fifty-moves]
    text: أسر الأبيض القلعة، وصار الدور للأسود. ما حُكمك؟
    hints:
      - انظر إلى ما بقي على الرقعة. هل يستطيع أحد أن يفوز به؟
    success: لم يبقَ مع الملكين إلا حصان، فانتهت المباراة بالتعادل فورًا.

  - id: asked-or-automatic
    kind: sort
    extra: true
    teaches: [draws, repetition, fifty-moves, agreement]
    text: كيف يقع التعادل؟ ضع كل بطاقة في مكانها.
    groups:
      at-once: [no-move, five-times, seventy-five]
      on-claim: [three-times, fifty]
      by-consent: [offer]
    labels:
      at-once: فورًا، دون طلب
      on-claim: بطلب من لاعب واحد
      by-consent: بموافقة اللاعبَين
      no-move: الجمود
      five-times: التكرار الخماسي
      seventy-five: قاعدة 75 نقلة
      three-times: التكرار الثلاثي
      fifty: قاعدة 50 نقلة
      offer: عرض التعادل
    hints:
      - للتكرار عددان، ولعدّ النقلات عددان. ماذا يحدث عند الأصغر؟ وماذا يحدث عند الأكبر؟
    success: عند 3 مرات أو 50 نقلة تطلب التعادل، وعند 5 مرات أو 75 نقلة يقع دون طلب.

  - id: choose-the-new-piece
    kind: goal
    teaches: [underpromotion]
    fen: 8/8/8/8/5b2/5k1K/4p3/8 b - - 0 1
    goal: mate
    within: 2
    text: اختر ترقيتك بعناية، وحقّق كش مات في نقلتين.
    hints:
      - للملك الأبيض مربع آمن واحد. اتركه له في نقلتك الأولى.
    success: لو اخترتَ وزيرًا لوقع الجمود. أما القلعة فتركت للملك المربع h4، ثم هاجمت العمود كله.

  - id: the-rook-chases-the-king
    kind: arbiter
    teaches: [repetition]
    fen: 6k1/2R5/6p1/7p/7P/6P1/r7/6K1 w - - 0 1
    after: Rb7 Ra1+ Kg2 Ra2+ Kg1 Ra1+ Kg2 Ra2+ Kg1
    reasons: [stalemate, threefold-repetition, fivefold-repetition]
    text: تتبّع النقلات من أولها، وعُدّ مرات ظهور الوضعية الأخيرة. ما حُكمك؟
    hints:
      - ابدأ العدّ بعد نقلة الأبيض الأولى، وانظر لمن الدور في كل مرة.
    success: ظهرت الوضعية 3 مرات والدور للأسود، فيستطيع أن يطلب التعادل.

  - id: count-for-each-player
    kind: arbiter
    teaches: [fifty-moves]
    fen: 8/8/2k5/8/5q2/8/4K3/8 w - - 50 86
    reasons: [playing, stalemate, fifty-moves, seventy-five-moves]
    text: منذ آخر أسر أو نقلة جندي، لعب الأبيض 25 نقلة والأسود 25. ما حُكمك؟
    hints:
      - هل نجمع نقلات اللاعبَين، أم نعدّ لكل لاعب نقلاته؟
    success: يجب أن يلعب كل لاعب 50 نقلة، وقد لعب كل منهما نصفها فقط.

  - id: one-move-saves-you
    kind: line
    teaches: [stalemate]
    fen: 7k/p4p1p/8/2b5/6R1/7p/r6P/7K w - - 0 1
    text: أنت قريب من الخسارة. العب النقلة التي تجبر خصمك على التعادل.
    moves: |
      1. Rg8+ Kxg8
    hints:
      - لو اختفت قلعتك، فهل تبقى لك نقلة قانونية؟
    success: أجبرت الملك على أسر قلعتك. ملكك محبوس وطريق جنديك مسدود، فنجوت بالجمود.

  - id: bishop-against-queen
    kind: line
    teaches: [dead-position, pin]
    fen: 8/3b4/1k6/8/8/5Q2/8/7K b - - 0 1
    text: فيل ضد وزير! امنع الوزير من الهرب، ثم خذه لتتعادل.
    moves: |
      1... Bc6 2. Qxc6+ Kxc6
    hints:
      - الوزير وملكه على قطر واحد. ابحث في هذا القطر عن مربع يكون فيلك فيه محميًّا.
    success: ثبّتَّ الوزير ثم أسرته، فبقي الملكان وحدهما. الوضعية ميتة، والنتيجة تعادل.

  - id: play-a-whole-game
    kind: explain
    game: chess
    text: "العب الآن مباراة كاملة! مهمتك: إذا بقي ملك خصمك وحده، فاحذر الجمود، وحقّق كش مات."
