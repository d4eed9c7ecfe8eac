format: 1
id: reading-moves
language: ar
title: اقرأ النقلة
summary: قطعة ومربع، وبهما تقرأ النقلات في كتب الشطرنج.
steps:
  - id: piece-then-square
    kind: explain
    teaches: [notation]
    fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
    arrows: [g1f3]
    marks: [f3]
    text: "[[notation|التدوين]] هو كتابة النقلات. نكتب من اليسار صورة القطعة، ثم المربع الذي تصل إليه. نقلة السهم تُكتب ♘f3، وتُقرأ: «الحصان إلى f3». وصور القطع واحدة للأبيض والأسود."

  - id: read-a-figurine
    kind: line
    teaches: [notation]
    fen: rnbqkb1r/ppp2ppp/4pn2/3p4/3P4/4PN2/PPP2PPP/RNBQKB1R w KQkq - 0 4
    dictated: true
    text: "اقرأ هذه النقلة والعبها: ♗d3"
    moves: |
      4. Bd3
      (4. Qd3? { المربع صحيح، لكنك حرّكت الوزير. انظر إلى الصورة مرة أخرى. })
    hints: [الصورة تخبرك من يتحرك، والحرف والرقم يخبرانك إلى أين.]
    success: الفيل إلى d3. يصل الوزير إلى هذا المربع أيضًا، لكن الصورة صورة الفيل.

  - id: pawns-and-numbers
    kind: explain
    teaches: [notation]
    text: للجندي نكتب المربع وحده. ونرقّم النقلات، فبعد كل رقم نقلة للأبيض ثم نقلة للأسود. تابع النقلات لترى ذلك.
    moves: |
      1. e4 { لا صورة قبل e4، فالذي تحرّك جندي. }
      1... c5 { وردّ الأسود بجندي. نكتب النقلتين معًا هكذا: 1. e4 c5 }
      2. Nf3 { بدأت النقلة الثانية: الحصان إلى f3. }
      2... Nc6 { إذا كتبنا نقلة الأسود وحدها وضعنا بعد الرقم العلامة «...» هكذا: 2... ♘c6 }

  - id: a-square-alone
    kind: line
    teaches: [notation]
    fen: rnbqkb1r/pp1p1ppp/4pn2/2pP4/2P5/5N2/PP2PPPP/RNBQKB1R b KQkq - 0 4
    dictated: true
    text: "أنت الأسود. العب النقلة المكتوبة: d6"
    moves: |
      4... d6
      (4... Bd6? { نقلة الفيل تُكتب ♗d6. أما نقلتنا فلا صورة فيها. })
    hints: [أي قطعة نكتب نقلتها دون صورة؟]
    success: اسم المربع وحده يعني أن جنديًّا يتقدّم إليه.

  - id: write-the-arrow
    kind: choice
    teaches: [notation]
    fen: r1bqkb1r/1ppp1ppp/p1n2n2/4p3/B3P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 2 5
    arrows: [d1e2]
    text: كيف نكتب النقلة التي يبيّنها السهم؟
    options:
      - id: origin
        text: ♕d1
        why: هذا هو المربع الذي يغادره الوزير، ونحن نكتب المربع الذي يصل إليه.
      - id: king
        text: ♔e2
        why: هذه صورة الملك. انظر إلى القطعة التي يبدأ منها السهم.
      - id: queen
        text: ♕e2
        correct: true
      - id: pawn
        text: e2
        why: المربع وحده نكتبه لنقلة الجندي، وهذه القطعة ليست جنديًّا.
    hints: [القطعة عند أول السهم، والمربع عند رأسه.]
    success: صورة الوزير، ثم مربع الوصول. ولا حاجة هنا إلى كتابة المربع الذي غادره.

  - id: english-letters
    kind: explain
    teaches: [notation]
    text: |
      رسم القطع بالقلم صعب، فنكتب بدل الصورة حرفًا إنجليزيًّا كبيرًا:

      - الملك ♔ حرفه **K**
      - الوزير ♕ حرفه **Q**
      - القلعة ♖ حرفها **R**
      - الفيل ♗ حرفه **B**
      - الحصان ♘ حرفه **N**

      فالنقلة ♘f3 هي نفسها Nf3. وللجندي في بعض الكتب الحرف **P**، لكن نقلته تُكتب دون هذا الحرف.

  - id: match-the-letters
    kind: sort
    teaches: [notation]
    text: ضع كل نقلة عند القطعة التي تلعبها.
    groups:
      king: [to-h1]
      queen: [to-c2]
      rook: [to-d1]
      bishop: [to-g5]
      knight: [to-e5]
      pawn: [to-b4]
    labels:
      to-h1: Kh1
      to-c2: Qc2
      to-d1: Rd1
      to-g5: Bg5
      to-e5: Ne5
      to-b4: b4
    hints: [الحرف الكبير اسم قطعة، والحرف الصغير اسم عمود.]
    success: الحرف B الكبير للفيل، أما b الصغير فعمود، ولذلك b4 نقلة جندي.

  - id: read-a-letter
    kind: line
    teaches: [notation]
    fen: r1bq1rk1/pppnbppp/4pn2/3p2B1/2PP4/2N1PN2/PP3PPP/2RQKB1R b K - 4 7
    dictated: true
    text: "وجدت في دفتر صديقك هذه النقلة للأسود، فالعبها: Re8"
    moves: |
      7... Re8
      (7... Qe8? { حرّكت الوزير، ونقلته تُكتب Qe8. })
      (7... Ne8? { حرّكت الحصان، ونقلته تُكتب Ne8. })
    hints: [ثلاث من قطعك تصل إلى e8، والحرف الكبير يختار واحدة منها.]
    success: الحرف R للقلعة، فالنقلة هي «القلعة إلى e8».

  - id: arabic-and-french-letters
    kind: explain
    teaches: [notation]
    text: |
      وفي بعض الكتب حروف أخرى، مأخوذة من أسماء القطع بالعربية أو بالفرنسية:

      - الملك: **م**، وبالفرنسية **R**
      - الوزير: **و**، وبالفرنسية **D**
      - القلعة: **ق** أو **ر**، وبالفرنسية **T**
      - الفيل: **ف**، وبالفرنسية **F**
      - الحصان: **ح**، وبالفرنسية **C**

  - id: r-in-a-french-book
    kind: choice
    teaches: [notation, french-names]
    text: قرأت النقلة Rf1 في كتاب فرنسي. أي قطعة تحرّكت؟
    options:
      - id: rook
        text: القلعة
        why: هذا معنى R بالإنجليزية. أما بالفرنسية فالقلعة tour، وحرفها T.
      - id: king
        text: الملك
        correct: true
      - id: bishop
        text: الفيل
        why: الحرف f الصغير اسم العمود. القطعة يدل عليها الحرف الكبير.
    hints: ["تذكّر الأسماء الفرنسية: أي اسم يبدأ بهذا الحرف؟"]
    success: الملك بالفرنسية roi. فاعرف لغة الكتاب قبل أن تقرأ الحرف R.

  - id: replay-three-moves
    kind: line
    teaches: [notation]
    dictated: true
    text: |
      العب نقلات الأبيض الثلاث، وسيردّ الأسود بعد كل نقلة:

      1. c4 e5 2. Nc3 Nf6 3. g3 d5
    moves: 1. c4 e5 2. Nc3 Nf6 3. g3 d5
    hints: [اقرأ من اليسار. نقلة الأبيض هي التي تأتي بعد الرقم مباشرة.]
    success: جندي، ثم حصان، ثم جندي. لقد أعدت بداية مباراة من سطر واحد مكتوب!
