format: 1
id: repetition
language: ar
title: التكرار والكش الأبدي
summary: تعود الوضعية نفسها مرة بعد مرة، فيأتي التعادل.
steps:
  - id: three-times
    kind: explain
    teaches: [repetition]
    fen: 6k1/5pp1/5n1p/8/8/5N1P/5PP1/6K1 w - - 0 1
    moves: |
      1. Nd4 { الوضعية التي بدأنا بها هي المرة الأولى. والآن يبتعد الحصانان ثم يعودان. }
      1... Nd5 2. Nf3 Nf6 { عادت الوضعية. هذه هي المرة الثانية. }
      3. Nd4 Nd5 4. Nf3 Nf6 { المرة الثالثة! الدور للأبيض، ويستطيع أن يطلب التعادل. }
    text: إذا ظهرت [[position|الوضعية]] نفسها **3 مرات**، يستطيع صاحب الدور أن [[draw-claim|يطلب التعادل]]، ولو لم يوافق خصمه. هذا هو [[threefold-repetition|التكرار الثلاثي]]. وإن لم يطلب أحد التعادل، استمر اللعب.

  - id: back-and-forth
    kind: arbiter
    teaches: [repetition]
    fen: 3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 1
    after: Re1 Rb8 Rc1 Rd8
    reasons: [playing, stalemate, threefold-repetition]
    text: تتبّع النقلات من أولها، وعُدّ مرات ظهور الوضعية الأخيرة. ما حُكمك؟
    hints:
      - عُدّ الوضعية التي بدأنا بها، ثم أضف واحدًا كلما عادت.
    success: ظهرت الوضعية مرتين فقط، وطلب التعادل يحتاج إلى ثلاث.

  - id: five-times
    kind: explain
    extra: true
    teaches: [repetition]
    text: |
      التكرار الثلاثي لا ينهي المباراة وحده. فإن لم يطلب أحد التعادل، استمر اللعب.

      أما إذا ظهرت الوضعية **5 مرات**، فتنتهي المباراة بالتعادل **دون طلب**. هذا هو [[fivefold-repetition|التكرار الخماسي]].

      وفي الحالتين نعدّ كل مرة تظهر فيها الوضعية، ولو تباعدت المرات.

  - id: by-different-roads
    kind: arbiter
    teaches: [repetition]
    fen: 8/4kp2/2b3p1/7p/7P/4B1P1/5P2/6K1 b - - 0 1
    after: Bd5 Bd4 Bc6 Be3 Ke6 Kf1 Ke7 Kg1
    reasons: [stalemate, insufficient-material, threefold-repetition, fivefold-repetition]
    text: تحرك الفيلان، ثم تحرك الملكان. تتبّع النقلات من أولها. ما حُكمك؟
    hints:
      - احفظ أماكن القطع في البداية، وعُدّ كم مرة تراها هكذا.
    success: ظهرت الوضعية 3 مرات، فيستطيع الأسود أن يطلب التعادل. نحن نعدّ الوضعيات، وإن اختلفت النقلات.

  - id: nobody-asked
    kind: arbiter
    extra: true
    teaches: [repetition]
    fen: 8/5k2/1p3p2/pP3P2/P7/4K3/8/8 w - - 0 1
    after: Kd3 Ke7 Ke3 Kf7 Kd3 Ke7 Ke3 Kf7 Kd3 Ke7 Ke3 Kf7 Kd3 Ke7 Ke3 Kf7
    reasons: [stalemate, insufficient-material, fivefold-repetition]
    text: الملكان يذهبان ويعودان، ولم يطلب أحد شيئًا. تتبّع النقلات. ما حُكمك؟
    hints:
      - عُدّ المرات التي يقف فيها الملكان في e3 وf7 معًا، ولا تنسَ الأولى.
    success: ظهرت الوضعية 5 مرات، فانتهت المباراة بالتعادل دون أن يطلبه أحد.

  - id: endless-checks
    kind: explain
    teaches: [repetition]
    fen: 6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1
    moves: |
      1. Qe8+ { للأسود قلعة زائدة، لكن عليه أن يردّ على الكش أولًا. }
      1... Kh7 2. Qh5+ Kg8 { عادت الوضعية مرة ثانية. }
      3. Qe8+ Kh7 4. Qh5+ Kg8 { وهذه الثالثة. يطلب الأبيض التعادل وينجو. }
    text: قد ينقذك التكرار من الخسارة! إذا أعطيت الملك كشًّا بعد كش، ولم يجد مكانًا يختبئ فيه، فهذا هو [[perpetual-check|الكش الأبدي]].

  - id: queen-keeps-checking
    kind: line
    dictated: true
    teaches: [repetition]
    fen: 5rk1/pp3p2/7Q/8/8/1q6/r5PP/7K w - - 0 1
    text: جيش الأسود أقوى! أعطِه كشًّا بعد كش، وأعِد هذه الوضعية مرتين في 4 نقلات.
    moves: |
      1. Qg5+
      (1. h3? { هذه نقلة بلا كش، فصار عند الأسود وقت ليهاجمك. } 1... Qb1+)
      (1. h4? { هذه نقلة بلا كش، فصار عند الأسود وقت ليهاجمك. } 1... Qb1+)
      1... Kh8 { هرب الملك إلى الزاوية. أي كش يعيده إلى مكانه؟ } 2. Qh6+
      (2. Qh5+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      (2. Qh4+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      (2. Qf6+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      2... Kg8 { عادت الوضعية. أعِدها مرة أخرى! } 3. Qg5+ Kh8 4. Qh6+
      (4. Qh5+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      (4. Qh4+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      (4. Qf6+? { هذا كش آمن، لكنه لا يعيد الوضعية. أين كان وزيرك في البداية؟ })
      4... Kg8
    hints:
      - أعطِ كشًّا لا يُؤسر بعده وزيرك، ثم ارجع به إلى مكانه.
    success: ظهرت الوضعية 3 مرات، فاطلب التعادل. انشغل خصمك بالكش، فلم يجد وقتًا ليهاجمك.

  - id: knight-keeps-checking
    kind: line
    teaches: [repetition, double-check]
    fen: 6k1/1Q3ppp/1b6/8/8/7n/6PP/R4B1K b - - 0 1
    text: أعطِ كشًّا بعد كش، حتى تظهر هذه الوضعية للمرة الثالثة.
    moves: |
      1... Nf2+ 2. Kg1 { وقف الملك على قطر فيلك. أعطِه كشًّا بقطعتين معًا. }
      2... Nh3+ 3. Kh1 { هذه هي المرة الثانية. أكمل! }
      3... Nf2+ 4. Kg1 Nh3+ 5. Kh1
    hints:
      - ابدأ بالحصان. وتذكّر أن [[double-check|الكش المزدوج]] يجبر الملك على الحركة.
    success: ظهرت الوضعية 3 مرات والدور لك، فاطلب التعادل. لم يستفد الأبيض من وزيره ولا من قلعته!

  - id: what-is-the-same-position
    kind: explain
    teaches: [repetition]
    text: |
      متى نقول إن الوضعية هي **نفسها**؟ بثلاثة شروط:

      - القطع نفسها في المربعات نفسها.
      - الدور للاعب نفسه.
      - لم يتغير [[castling-right|الحق في التبييت]]، ولا في [[en-passant|الأخذ بالمرور]].

  - id: it-only-looks-the-same
    kind: arbiter
    teaches: [repetition, castle-king-moved]
    fen: r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
    after: Kf1 Nf6 Ke1 Ng8 Nc3 Nf6 Nb1 Ng8
    reasons: [playing, threefold-repetition, fivefold-repetition]
    text: وقفت القطع في هذه المربعات 3 مرات. تتبّع النقلات من أولها. ما حُكمك؟
    hints:
      - ماذا كان الأبيض يستطيع أن يلعب في البداية، ولم يعد يستطيعه؟
    success: تحرك الملك الأبيض ففقد حق التبييت، وتغيرت الوضعية. والوضعية الجديدة لم تظهر إلا مرتين.
