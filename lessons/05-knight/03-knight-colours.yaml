format: 1
id: knight-colours
language: ar
title: فاتح، داكن، فاتح!
summary: اكتشف سرّ الحصان، فهو يغيّر لون مربعه في كل نقلة.
steps:
  - id: watch-the-colour
    kind: explain
    teaches: [knight-changes-colour]
    fen: 8/8/8/8/8/8/8/1N6 w - - 0 1
    text: "للحصان سرّ! يبدأ هنا من [[light-square|مربع فاتح]]. تابع نقلاته، وراقب لون المربع الذي يهبط عليه."
    moves: |
      1. Nc3 { هبط على مربع داكن. [%cal Gb1c3] }
      2. Ne4 { والآن على مربع فاتح. [%cal Gc3e4] }
      3. Nf6 { داكن من جديد! هذا هو السر: يغيّر الحصان لون مربعه في كل نقلة. [%cal Ge4f6] }

  - id: colour-of-the-petals
    kind: squares
    teaches: [knight-changes-colour, knight]
    fen: 8/8/8/8/8/6N1/8/8 w - - 0 1
    find: moves-of g3
    text: "الحصان على [[dark-square|مربع داكن]]. اختر كل مربع يصل إليه بنقلة واحدة، ولاحظ الألوان."
    hints:
      - لا تبحث بين المربعات التي لها لون مربع الحصان.
    success: المربعات الستة كلها فاتحة. من المربع الداكن لا يهبط الحصان إلا على فاتح.

  - id: both-colours
    kind: collect
    teaches: [knight-changes-colour]
    fen: 8/4n3/8/8/8/8/8/8 b - - 0 1
    stars: [f5, d4, b3, c1]
    text: اجمع النجوم الأربع بأقل عدد من النقلات، وقل لون المربع كلما هبط حصانك.
    hints:
      - من المربع الداكن ابحث عن نجمة على فاتح، ومن الفاتح ابحث عن نجمة على داكن.
    success: فاتح، داكن، فاتح، داكن! يزور الحصان اللونين، أما الفيل فيبقى على لون واحد.

  - id: why-it-changes
    kind: explain
    teaches: [knight-changes-colour, knight-rook-then-bishop-step]
    fen: 8/8/8/8/2N5/8/8/8 w - - 0 1
    arrows: [c4d4, d4e5]
    text: لماذا يتغيّر اللون؟ خطوة القلعة تنقل الحصان إلى مربع من اللون الآخر، وخطوة الفيل تُبقيه على هذا اللون الجديد. فإذا هبط حصانك على اللون الذي انطلق منه، فالنقلة غير صحيحة.

  - id: same-colour-landing
    kind: arbiter
    teaches: [knight-changes-colour, knight]
    fen: 8/8/5r2/8/3N4/8/6B1/8 w - - 0 1
    move: d4f6
    reasons: [knight-shape, path-blocked, own-piece]
    text: يريد الحصان أن يأسر القلعة. هل تسمح له؟
    hints:
      - انظر إلى المربعين في أول السهم وفي آخره. هل لهما اللون نفسه؟
    success: المربعان داكنان، والحصان يغيّر اللون دائمًا. هذا السهم يسير على القطر، ولا يرسم حرف L.

  - id: colour-is-not-enough
    kind: arbiter
    teaches: [knight-changes-colour, knight]
    fen: 2b5/5n2/8/8/8/8/8/4Q3 b - - 0 1
    move: f7d4
    reasons: [knight-shape, path-blocked, own-piece]
    text: "يقول الأسود: «ينتقل حصاني من مربع فاتح إلى داكن». ما حُكمك على نقلته؟"
    hints:
      - افحص اللون، ثم عُدَّ المربعات أيضًا.
    success: تغيّر اللون، لكن هذا وحده لا يكفي. قطع الحصان ثلاثة مربعات ثم مربعين، والصواب اثنان ثم واحد.

  - id: every-second-move
    kind: explain
    extra: true
    teaches: [knight-changes-colour]
    fen: 8/8/8/8/8/8/8/6N1 w - - 0 1
    text: يتغيّر اللون ثم يتغيّر مرة أخرى، فيعود الحصان إلى لون مربعه الأول بعد كل نقلتين. يبدأ هنا من مربع داكن.
    moves: |
      1. Nf3 { بعد نقلة واحدة: فاتح. [%cal Gg1f3] }
      2. Ne5 { بعد نقلتين: داكن، مثل مربع البداية. وكذلك بعد 4 نقلات، وبعد 6. [%csl Gg1,Ge5] }

  - id: after-three-moves
    kind: choice
    extra: true
    teaches: [knight-changes-colour]
    text: انطلق حصان من مربع فاتح، ولعب ثلاث نقلات. ما لون المربع الذي يقف عليه الآن؟
    options:
      - id: light
        text: فاتح
        why: يعود إلى الفاتح بعد نقلتين، ثم تبقى نقلة ثالثة.
      - id: dark
        text: داكن
        correct: true
      - id: depends
        text: يختلف بحسب طريقه
        why: مهما كان الطريق، يتغيّر اللون في كل نقلة.
    hints:
      - ارفع إصبعًا لكل نقلة، وقل معه اللون الجديد.
    success: داكن، ثم فاتح، ثم داكن. عرفتَ اللون دون أن ترى الرقعة!

  - id: exactly-two-moves
    kind: squares
    extra: true
    teaches: [knight-changes-colour]
    fen: 8/8/8/8/8/8/3N4/8 w - - 0 1
    marks: [b6, d5, d6, f5, g5, a4]
    find: b6 d6 g5
    text: انظر إلى المربعات التي عليها علامة. اختر الثلاثة التي يصل إليها الحصان بنقلتين بالضبط. الألوان تساعدك.
    hints:
      - ما لون مربع الحصان الآن؟ وعلى أي لون يكون بعد نقلتين؟
    success: بدأ الحصان من مربع داكن، فلا يكون بعد نقلتين إلا على داكن، مثل b6 وd6 وg5.

  - id: home-in-five
    kind: choice
    extra: true
    teaches: [knight-changes-colour]
    fen: 8/8/2N5/8/8/8/8/8 w - - 0 1
    text: خرج الحصان من c6 في نزهة، ثم عاد إلى c6. كم نقلة يمكن أن يكون قد لعب؟
    options:
      - id: three
        text: ثلاث نقلات
        why: بعد ثلاث نقلات يكون على مربع داكن، وc6 فاتح.
      - id: five
        text: خمس نقلات
        why: "عُدَّ: داكن، فاتح، داكن، فاتح، داكن. لكن c6 فاتح."
      - id: six
        text: ست نقلات
        correct: true
    hints:
      - المربع c6 فاتح. بعد أي عدد من النقلات يرجع الحصان إلى مربع فاتح؟
    success: يعود الحصان إلى لون مربعه بعد كل نقلتين، فعدد نقلات النزهة زوجي دائمًا.

  - id: who-changes-colour
    kind: sort
    teaches: [knight-changes-colour, bishop-one-colour, rook, queen]
    text: هل تغيّر القطعة لون مربعها حين تلعب نقلة؟ ضع كل قطعة في مجموعتها.
    groups:
      always: [knight]
      sometimes: [rook, queen]
      never: [bishop]
    labels:
      always: تغيّره دائمًا
      sometimes: تغيّره أحيانًا
      never: لا تغيّره أبدًا
    hints:
      - تخيّل القلعة تسير مربعًا واحدًا، ثم تخيّلها تسير مربعين. وجرّب بقية القطع.
    success: الحصان يغيّر اللون دائمًا، والفيل لا يغيّره أبدًا. أما القلعة والوزير فبحسب النقلة.

  - id: knight-helps-bishop
    kind: collect
    teaches: [knight-changes-colour, bishop-one-colour]
    fen: 1n3b2/8/8/8/8/8/8/8 b - - 0 1
    stars: [a3, c1, d7, e4]
    text: اجمع النجوم الأربع بالفيل والحصان، بأقل عدد من النقلات.
    hints:
      - اترك للحصان النجوم التي لن يصل إليها الفيل. قد يحتاج إلى مربع بلا نجمة في طريقه.
    success: المربعان d7 وe4 فاتحان، فجمع الحصان نجمتيهما، وهبط بينهما على مربع داكن.
