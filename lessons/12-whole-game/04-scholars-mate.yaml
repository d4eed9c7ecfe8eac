format: 1
id: scholars-mate
language: ar
title: احذر خطة نابليون
summary: كش مات في أربع نقلات. اعرف كيف يحدث، وكيف تمنعه.
steps:
  - id: mate-in-four-moves
    kind: explain
    teaches: [scholars-mate]
    marks: [f7, f2]
    text: "في البداية لا يحمي f7 وf2 إلا الملك. [[scholars-mate|وخطة نابليون]] هي الهجوم على أحدهما بالوزير والفيل معًا."
    moves: |
      1. e4 e5 2. Bc4 { الفيل يهاجم f7. [%cal Rc4f7] }
      2... Nc6 3. Qh5 { والوزير أيضًا. مهاجمان، ومدافع واحد! [%cal Rc4f7,Rh5f7] }
      3... Nf6?? { هاجم الأسود الوزير، ولم ينتبه إلى التهديد. }
      4. Qxf7# { كش مات. لا يستطيع الملك أن يأسر الوزير، لأن الفيل يحميه. [%cal Gc4f7] }

  - id: spot-the-attackers
    kind: squares
    teaches: [scholars-mate, attack]
    fen: rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/5Q2/PPPP1PPP/RNB1K1NR b KQkq - 3 3
    find: attackers-of f7
    text: قد يأتي الخطر من طريق آخر. اختر كل قطعة بيضاء تهاجم الجندي الذي في f7.
    hints: [ابدأ من f7، وتتبّع عموده وقطريه حتى تصل إلى قطعة.]
    success: الفيل يهاجم على القطر، والوزير على العمود. إنها الخطة نفسها.

  - id: black-can-do-it-too
    kind: goal
    teaches: [scholars-mate, checkmate]
    fen: rnb1k1nr/pppp1ppp/8/2b1p3/2B1P2q/2N5/PPPP1PPP/R1BQK1NR w KQkq - 4 4
    after: 4. Nf3
    goal: mate
    text: هاجم الأبيض وزيرك، ونسي ملكه. حقّق كش مات بنقلة واحدة.
    hints: [أي جندي أبيض تهاجمه قطعتان من جيشك، ولا يحميه إلا الملك؟]
    success: أسر وزيرك الجندي الذي في f2 بحماية الفيل. ضعف f2 عند الأبيض مثل ضعف f7 عند الأسود.

  - id: block-or-defend
    kind: explain
    teaches: [scholars-mate]
    fen: r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3
    orientation: black
    arrows: [h5f7, c4f7]
    text: "منع الخطة سهل إذا رأيتها: يمكنك أن تسدّ طريق الوزير أو الفيل، أو أن تضيف مدافعًا عن f7، مثل وزيرك في e7."
    moves: |
      3... g6 { سدّ الجندي طريق الوزير وهاجمه. أما e5 فيحميه الحصان. [%cal Gg6h5,Gc6e5] }
      4. Qf3 { انتبه! عاد التهديد من العمود f. [%cal Rf3f7,Rc4f7] }
      4... Nf6 { سدّ الحصان الطريق. خرج حصانا الأسود، وأضاع الوزير الأبيض وقته. }

  - id: defend-by-developing
    kind: line
    teaches: [scholars-mate, opening-principles]
    fen: rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/3P4/PPP2PPP/RNBQK1NR b KQkq - 0 3
    after: 3... Qf6
    dictated: true
    text: الأسود يهدد بكش مات. طوّر قطعة خفيفة تسدّ طريق الهجوم، دون أن تخسرها.
    moves: |
      4. Nf3 { سدّ الحصان طريق الوزير. }
      (4. Be3 { سدّ فيلك طريق الفيل الأسود. })
      (4. Nh3? { الحصان يحمي f2، لكنه على الحافة، ولم يسدّ طريق الوزير ولا الفيل. })
      (4. Bf4? { سددت الطريق، لكنك تخسر الفيل. } 4... exf4)
      (4. Nc3? { طوّرت قطعة، لكن التهديد بقي. } 4... Qxf2#)
    hints: [ابحث عن الخطّين اللذين يلتقيان في f2، ثم ضع قطعة تسدّ أحدهما.]
    success: منعت كش مات وأخرجت قطعة بنقلة واحدة.

  - id: the-other-threat
    kind: choice
    teaches: [scholars-mate, hanging-pieces]
    fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
    after: 2. Qh5
    text: خرج الوزير قبل الفيل. بماذا يهدد الأبيض الآن؟
    options:
      - id: mate
        text: بكش مات في f7
        why: الفيل لم يخرج بعد، فلو أسر الوزير في f7 لأسره الملك.
      - id: pawn
        text: بأسر الجندي الذي في e5 مع كش
        correct: true
      - id: edge
        text: بربح الجندي الذي في h7
        why: القلعة تحمي هذا الجندي، فلو أسره الوزير لأسرت القلعةُ الوزير.
    hints: [الوزير يهاجم ثلاثة جنود. أيهم لا يحميه أحد؟]
    success: الجندي الذي في e5 معلّق. احمِه أولًا، بنقلة مثل Nc6، ثم اطرد الوزير.

  - id: two-threats-one-move
    kind: line
    teaches: [scholars-mate, protection]
    fen: rnbqk1nr/pppp1ppp/8/2b1p3/2B1P3/8/PPPP1PPP/RNBQK1NR w KQkq - 2 3
    after: 3. Qh5
    text: يهدد الأبيض بكش مات، وبأسر الجندي الذي في e5. امنع التهديدين بنقلة واحدة.
    moves: |
      3... Qe7
      (3... Qf6)
      (3... g6? { منعت كش مات، لكن الوزير يأسر الجندي مع كش، ثم يربح القلعة. } 4. Qxe5+ Qe7 5. Qxh8)
      (3... Nh6? { حميت f7، لكن e5 بقي دون حماية. } 4. Qxe5+)
      (3... Nc6? { حميت e5، ونسيت التهديد الأخطر. } 4. Qxf7#)
    hints: [تحتاج إلى قطعة تحمي في اتجاهين معًا، فتدافع عن f7 وعن e5.]
    success: وزيرك يحمي الجنديين معًا. وبعد قليل يخرج حصانك ويطرد الوزير الأبيض.

  - id: do-not-count-on-it
    kind: explain
    teaches: [scholars-mate]
    fen: r1bqkb1r/pppp1p1p/5np1/4p3/2BnP3/1Q6/PPPP1PPP/RNB1K1NR w KQkq - 4 6
    arrows: [d4b3]
    text: لا تجعل خطة نابليون خطتك في كل مباراة، فهي لا تنجح إلا إذا لم ينتبه خصمك. هنا حرّك الأبيض وزيره ثلاث مرات، وما زال الوزير مطارَدًا. اعمل بنصائح الافتتاح، فهي تنفعك مع كل خصم.

  - id: is-it-really-mate
    kind: arbiter
    teaches: [scholars-mate, check-capture]
    fen: r1bqkb1r/pppp1ppp/2n4n/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4
    after: 4. Qxf7+
    text: أسر الوزير الجندي، وأنت الحَكَم. ما حال المباراة؟
    hints: ["افحص طرق النجاة الثلاث: الهرب، وتغطية الكش، وأسر المهاجم."]
    success: إنه كش فقط، فالحصان الذي في h6 يأسر الوزير. عُدّ المدافعين قبل أن تهجم!

  - id: fork-the-wandering-queen
    kind: goal
    teaches: [scholars-mate, fork]
    fen: r1bqkb1r/pppp1p1p/5np1/4p3/2BnP1P1/5Q2/PPPP1P1P/RNB1K1NR w KQkq - 1 6
    after: 6. Qe3
    goal: fork
    text: فشلت خطة الأبيض، وهرب وزيره إلى مربع سيئ. اصنع شوكة تربح بها الوزير.
    hints: [حين غادر الوزير مكانه ترك جنديًّا دون حماية. ابحث عن كش هناك.]
    success: حصانك يهاجم الملك والوزير والقلعة معًا. خرج الوزير مبكرًا فضاع.
