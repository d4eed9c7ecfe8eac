format: 1
id: checkmate
language: ar
title: كش مات
summary: "كش لا هرب منه ولا أسر ولا تغطية: هكذا تفوز."
steps:
  - id: check-with-no-way-out
    kind: explain
    teaches: [checkmate]
    fen: 6k1/1p3ppp/p7/8/8/8/PP3PPP/3R2K1 w - - 0 1
    arrows: [d1d8]
    text: هل تذكر [[checkmate|كش مات]]؟ إنه الكش الذي لا نجاة منه. به تنتهي المباراة فورًا ويفوز من حقّقه، دون أن يُؤسر الملك.
    moves: |
      1. Rd8# { لا هرب، ولا أسر، ولا تغطية. كش مات، وفاز الأبيض! [%cal Rd8g8] [%csl Rf8,Rh8] }

  - id: king-helps-the-rook
    kind: goal
    teaches: [checkmate, kings-apart]
    fen: 3k4/8/3K4/8/6p1/8/7R/8 w - - 0 1
    goal: mate
    text: حقّق كش مات بنقلة واحدة.
    hints:
      - ملكك يمنع الملك الأسود من التقدم. أي كش يغلق عليه صفه كله؟
    success: القلعة تهاجم الصف الأخير، وملكك يحرس c7 وd7 وe7، فلا مهرب.

  - id: protected-queen-mates
    kind: goal
    teaches: [checkmate, protection]
    fen: 6k1/pb3ppp/1p4q1/8/8/8/PP3PPP/3R1RK1 b - - 0 1
    goal: mate
    text: وزيرك وفيلك يتعاونان. حقّق كش مات بنقلة واحدة.
    hints:
      - ابحث عن مربع بجوار الملك الأبيض تهاجمه قطعتاك معًا.
    success: الفيل يحمي الوزير فلا يأسره الملك، وليس للملك مربع آمن يهرب إليه.

  - id: ask-three-questions
    kind: explain
    teaches: [checkmate]
    text: |
      الملك المحاصَر قد ينقذه جيشه! فإذا رأيت كشًّا، فاسأل ثلاثة أسئلة:

      1. هل للملك [[escape-square|مربع هروب]]؟
      2. هل تستطيع **أي قطعة** أسر المهاجِم؟
      3. هل تستطيع **أي قطعة** تغطية الكش؟

      إن أجبت «لا» ثلاث مرات، فهو كش مات.

  - id: cornered-by-a-bishop
    kind: arbiter
    teaches: [checkmate, check-block]
    fen: 6rk/pp5p/6p1/8/8/2B4P/PP3PP1/4R1K1 b - - 0 1
    reasons: [playing, check, checkmate]
    text: أنت الحَكَم، والدور للأسود. ما حال المباراة؟
    hints:
      - لا تنظر إلى الملك وحده. ماذا تستطيع بقية قطعه أن تفعل؟
    success: الملك لا يهرب ولا يأسر، لكن القلعة تغطّي الكش في g7. هذا كش فقط.

  - id: after-two-moves
    kind: arbiter
    teaches: [checkmate]
    fen: rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w - - 1 3
    reasons: [playing, check, checkmate]
    text: لعب كل لاعب نقلتين فقط، والدور للأبيض. ما حال المباراة؟
    hints:
      - هل تصل قطعة بيضاء إلى الوزير، أو إلى مربع بينه وبين الملك؟
    success: لا هرب ولا أسر، ولا قطعة تغطّي في f2 أو g3. هذا أسرع كش مات في الشطرنج!

  - id: queen-at-the-door
    kind: arbiter
    teaches: [checkmate, check-capture]
    fen: 5rk1/pp3ppQ/5n2/8/8/3B4/PP3PPP/6K1 b - - 0 1
    reasons: [playing, check, checkmate]
    text: وصل الوزير الأبيض إلى h7، والدور للأسود. ما حُكمك؟
    hints:
      - الفيل يحمي الوزير من الملك. فهل يهاجم الوزيرَ أحد غير الملك؟
    success: الحصان يستطيع أسر الوزير وإن كان محميًّا، فهذا كش فقط.

  - id: boxed-in-by-friends
    kind: goal
    teaches: [checkmate, knight]
    fen: 6k1/5ppp/8/8/4n3/8/PP4PP/6RK b - - 0 1
    goal: mate
    text: الملك الأبيض محبوس بين قطعه. حقّق كش مات بنقلة واحدة.
    hints:
      - يعطي حصانك كشًّا من مربعين. اختر المربع الذي لا يُؤسر فيه.
    success: قطع الملك تسدّ طريقه، ولا أحد يأسر حصانك، وكش الحصان لا يُغطّى.

  - id: which-rook-mates
    kind: goal
    teaches: [checkmate, check-block]
    fen: 6k1/pp3ppp/1b6/8/8/7P/Pr3PP1/2R1R1K1 w - - 0 1
    goal: mate
    text: كل من قلعتيك تستطيع أن تعطي كشًّا. حقّق كش مات بنقلة واحدة.
    hints:
      - إلى أي مربع في الصف الأخير يصل الفيل الأسود ليغطّي الكش؟
    success: الفيل يصل إلى d8، لكن قلعتك في e8 أقرب إلى الملك، فلا تنفع تغطيته.

  - id: mate-thanks-to-a-pin
    kind: goal
    teaches: [checkmate, pin]
    fen: r1bqkb1r/pp1npppp/2p2n2/8/3PN3/8/PPP1QPPP/R1B1KBNR w - - 3 6
    goal: mate
    text: الرقعة مزدحمة، لكن الفوز قريب. حقّق كش مات بنقلة واحدة.
    hints:
      - انظر إلى عمود وزيرك. أي جندي أسود قد يصير مثبَّتًا؟
    success: وزيرك يثبّت الجندي الذي في e7 فلا يأسر الحصان، والملك محاصَر بقطعه.
