format: 1
id: mate-in-a-crowd
language: ar
title: كش مات في الزحام
summary: الرقعة مليئة بالقطع، والفوز على بعد نقلة.
steps:
  - id: start-from-the-king
    kind: explain
    fen: rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 1
    marks: [f7, g6, h5]
    text: "في المباراة قطع كثيرة، فمن أين تبدأ؟ انظر إلى ملك خصمك أولًا: أي طريق إليه مفتوح؟"

  - id: open-door
    kind: goal
    teaches: [checkmate]
    fen: rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3
    goal: mate
    text: حقّق كش مات من الطريق المفتوح.
    hints:
      - أي قطعة تصل إلى h5؟
    success: لا قطعة تغطّي هذا الكش، ولا مكان يهرب إليه الملك.

  - id: last-guard
    kind: goal
    teaches: [checkmate]
    fen: rnb1kbnr/pppp1ppp/4p3/8/5P1q/6PP/PPPPP3/RNBQKBNR b KQkq - 0 3
    goal: mate
    text: أنت الأسود. غطّى خصمك الكش، فحقّق كش مات الآن.
    hints:
      - هل للقطعة الّتي غطّت الكش حارس؟
    success: أخذت المدافع الوحيد، فانفتح الطريق من جديد.

  - id: early-walk
    kind: goal
    teaches: [checkmate]
    fen: rnbq1bnr/ppppkppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQ - 2 3
    goal: mate
    text: خرج الملك الأسود مبكّرًا. حقّق كش مات.
    hints:
      - ابحث عن كش يحرس d6 وf6 معًا.
    success: من e5 يغلق الوزير كل طرق الهروب.

  - id: two-on-one
    kind: goal
    teaches: [checkmate]
    fen: rnb1k1nr/pppp1ppp/5q2/2b1p3/2B1P3/2NP4/PPP2PPP/R1BQK1NR b KQkq - 2 4
    goal: mate
    text: أنت الأسود. حقّق كش مات بنقلة واحدة.
    hints:
      - أين يلتقي طريق الفيل وطريق الوزير؟
    success: لم يكن يحرس f2 إلا الملك، ووزيرك يحميه الفيل.

  - id: without-the-queen
    kind: goal
    teaches: [checkmate]
    fen: rnb1k1nr/ppp2ppp/3b4/8/8/2N3P1/PPPPP3/R1BQKBNR b KQkq - 0 6
    goal: mate
    text: أنت الأسود، وقد ذهب وزيرك. حقّق كش مات من دونه!
    hints:
      - الملك الأبيض لا ينقصه إلا كش في خط مائل.
    success: فيل واحد يكفي حين تحبس الملك قطعه.

  - id: bishop-slips-in
    kind: goal
    teaches: [checkmate]
    fen: rn1qkb1r/p1ppp2P/1p6/7n/3P4/3B4/PPP2PbP/RNB1K1NR w KQkq - 0 8
    goal: mate
    text: تستطيع أن تأخذ قطعًا، لكن كش مات أفضل. حقّقه!
    hints:
      - الطريق إلى الملك يمرّ من f7.
    success: لا يصل الحصان إلى الفيل، ولا يغطّي الكش أحد.

  - id: unguarded-rank
    kind: goal
    teaches: [checkmate]
    fen: r1b1k1nr/pppp1ppp/2n5/4P3/8/2Q2N2/PqP1PPPP/RN2KB1R b KQkq - 0 8
    goal: mate
    text: أنت الأسود. لا تأخذ شيئًا، بل حقّق كش مات.
    hints:
      - من بقي ليحرس صفّ الملك الأبيض؟
    success: ابتعد الوزير الأبيض، فدخل وزيرك إلى c1.

  - id: three-friends
    kind: goal
    teaches: [checkmate]
    fen: rn1q1bnr/ppp1kB1p/3p2p1/4N3/4P3/2N5/PPPP1PPP/R1BbK2R w KQ - 1 7
    goal: mate
    text: ثلاث قطع تتعاون. حقّق كش مات.
    hints:
      - أحضر قطعةً تهاجم الملك وتحرس f6.
    success: حصانان وفيل أغلقت كل الأبواب.

  - id: pinned-guard
    kind: goal
    teaches: [checkmate]
    fen: r1bqkb1r/pp1npppp/2p2n2/8/3PN3/8/PPP1QPPP/R1B1KBNR w KQkq - 3 6
    goal: mate
    text: حقّق كش مات. التثبيت سيساعدك!
    hints:
      - إذا قفز حصانك، فماذا يصير أمام وزيرك؟
    success: الجندي الّذي في e7 مثبّت، فلا يستطيع أن يأخذ الحصان.

  - id: pinned-bishop
    kind: goal
    teaches: [checkmate]
    fen: r1b1kbnr/pppp1Npp/8/8/3nq3/8/PPPPBP1P/RNBQKR2 b Qkq - 1 7
    goal: mate
    text: أنت الأسود. حقّق كش مات بنقلة واحدة.
    hints:
      - الفيل الّذي أمام الملك مثبّت. أي كش لا يمنعه غيره؟
    success: الفيل يرى حصانك، لكنّه لا يستطيع أن يتحرّك.
