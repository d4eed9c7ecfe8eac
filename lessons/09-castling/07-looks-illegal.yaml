format: 1
id: castling-looks-illegal
language: ar
title: يبدو ممنوعًا!
summary: هجوم لا يمنع التبييت، ومنع يزول بعد قليل.
steps:
  - id: rook-may-be-attacked
    kind: explain
    teaches: [castle-rook-attacked]
    fen: r2q1rk1/ppp1bppp/2b1p3/8/3P4/2N1B1P1/PPP2P1P/R2QK2R w KQ - 0 12
    arrows: [c6h1]
    marks: [e1, f1, g1]
    text: الفيل يهاجم القلعة، فهل يُمنع التبييت؟ لا! الأمان شرط لمربعات الملك الثلاثة فقط، **والهجوم على القلعة لا يضر**.
    moves: |
      12. O-O { بيَّت الأبيض، ونجت قلعته من الفيل بالنقلة نفسها. }

  - id: queens-rook-under-attack
    kind: arbiter
    teaches: [castle-rook-attacked]
    fen: r4rk1/pp2ppbp/2n3p1/8/4P3/1P2BN2/P1P2PPP/R3K2R w KQ - 0 14
    move: O-O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: الفيل الأسود يهاجم القلعة التي في a1. هل تسمح بالتبييت الطويل؟
    hints:
      - ابحث عن مربعات الملك الثلاثة. هل يصل الفيل إلى واحد منها؟
    success: المربعات e1 وd1 وc1 آمنة، والهجوم على القلعة لا يمنع التبييت.

  - id: rescue-the-rook
    kind: goal
    teaches: [castle-rook-attacked]
    fen: rn1qk2r/pbppnp1p/1p2p1p1/8/2P5/1P2PN2/PB1PBPPP/R2QK2R b KQkq - 0 8
    goal: castle
    text: الفيل الأبيض يهاجم إحدى قلعتيك. أنقذها بنقلة يتحرك فيها ملكك أيضًا.
    hints:
      - ابحث عن القلعة المهاجَمة، ثم تأكد أن طريق ملكك نحوها خالٍ وآمن.
    success: غادرت قلعتك قطر الفيل بالتبييت. يمكنك التبييت مع القلعة حتى لو كانت مهاجَمة.

  - id: rook-may-cross-an-attack
    kind: explain
    teaches: [castle-b-file-attacked]
    fen: r4rk1/ppp2ppp/4pn2/3p1b2/3P4/2N1PP2/PP2B1PP/R3K2R w KQ - 0 13
    arrows: [f5b1]
    marks: [b1]
    text: في التبييت الطويل تعبر القلعة وحدها المربع b1 (أو b8 عند الأسود). يجب أن يكون **فارغًا**، ولا يضر أن يهاجمه الخصم.
    moves: |
      13. O-O-O { وقف الملك على c1، ولم يمر بمربع يهاجمه الفيل. [%csl Gc1,Gd1,Ge1] }

  - id: bishop-eyes-the-rooks-path
    kind: arbiter
    teaches: [castle-b-file-attacked]
    fen: r3kb1r/pp1n1ppp/2p1pn2/8/3P1B2/2N2B2/PPP2PPP/R4RK1 b kq - 0 12
    move: O-O-O
    reasons: [castle-in-check, castle-through-check, castle-into-check]
    text: أنت الحَكَم. يريد الأسود التبييت الطويل، فهل تسمح له؟
    hints:
      - "الفيل الذي في f4 يهاجم مربعًا على صف الأسود. ابحث عنه: أي قطعة ستعبره؟"
    success: الفيل يهاجم b8، والقلعة وحدها تعبره. مربعات الملك e8 وd8 وc8 آمنة.

  - id: past-the-open-file
    kind: goal
    teaches: [castle-b-file-attacked]
    fen: 1r3rk1/p1p2ppp/2p2n2/4p3/4P3/2P1BP2/P1P3PP/R3K2R w KQ - 0 14
    goal: castle-long
    text: القلعة السوداء تهاجم b1. انقل قلعة الوزير إلى d1 بنقلة يتحرك فيها ملكك أيضًا.
    hints:
      - هل يحتاج ملكك إلى المرور بالمربع المهاجَم؟ عُدّ خطوتيه.
    success: عبرت قلعتك b1 وهو مهاجَم، وهذا مسموح، لأن ملكك توقف عند c1.

  - id: occupied-is-not-attacked
    kind: arbiter
    teaches: [castle-b-file-attacked, castle-blocked]
    fen: rn2k2r/pp2qppp/2pbpn2/3p1b2/2PP4/1PN1PN2/P3BPPP/R1BQ1RK1 b kq - 0 8
    move: O-O-O
    reasons: [castle-blocked, castle-through-check, castle-into-check]
    text: "يقول الأسود: «ملكي لا يمر بالمربع b8، فسأبيّت تبييتًا طويلًا». ما حُكمك؟"
    hints:
      - المربع المهاجَم شيء، والمربع المشغول بقطعة شيء آخر.
    success: لا يضر أن يكون b8 مهاجَمًا، لكن لا بد أن يكون فارغًا، والحصان ما زال عليه.

  - id: for-now-or-for-ever
    kind: explain
    teaches: [castle-ban-temporary]
    text: |
      هناك منع **مؤقت**: قطعة في الطريق، أو كش، أو هجوم على طريق الملك. إذا زال السبب صار التبييت مسموحًا. فالكش السابق لا يضرك إن لم تحرّك ملكك.

      وهناك منع **دائم**: إذا تحرّك الملك، أو تحرّكت القلعة التي تريد التبييت معها.

  - id: check-that-was-blocked
    kind: arbiter
    teaches: [castle-ban-temporary, castle-in-check]
    fen: rnbqk2r/pp2ppbp/3p1np1/8/3NP3/2N4P/PPP2PP1/R1BQKB1R w KQkq - 1 7
    after: 7. Bb5+ Bd7 8. Bxd7+ Qxd7 9. O-O
    move: O-O
    reasons: [castle-king-moved, castle-in-check, castle-through-check]
    text: راجع النقلات السابقة واحدة واحدة. هل يحق للأسود التبييت القصير؟
    hints:
      - هل الملك في كش الآن؟ وهل غادر مكانه من قبل؟
    success: جاء الكش مرتين وزال، ولم يتحرك الملك. الكش السابق لا يمنع التبييت.

  - id: check-that-moved-the-king
    kind: arbiter
    teaches: [castle-ban-temporary, castle-king-moved]
    fen: rn1qkb1r/pbpp1ppp/1p2pn2/8/2PP4/3BPN2/PP3PPP/RNBQK2R b KQkq - 0 5
    after: 5... Bb4+ 6. Kf1 Be7 7. Ke1 O-O
    move: O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-in-check]
    text: راجع النقلات السابقة واحدة واحدة. زال الكش، فهل تسمح للأبيض بالتبييت؟
    hints:
      - المهم هو الطريقة التي تخلّص بها الأبيض من الكش.
    success: هرب الملك إلى f1 ثم عاد. الكش منع مؤقت، أما نقلة الملك فمنع دائم.

  - id: sort-the-bans
    kind: sort
    teaches: [castle-ban-temporary, castle-rook-attacked, castle-b-file-attacked]
    text: يريد الأبيض التبييت الطويل. هل تمنعه هذه الحالات؟ ضع كل حالة في مجموعتها.
    groups:
      no-ban: [rook-attacked, b-file-attacked]
      for-now: [in-check, piece-between]
      for-ever: [king-returned, rook-returned]
    labels:
      no-ban: لا تمنعه
      for-now: تمنعه مؤقتًا
      for-ever: تمنعه دائمًا
      rook-attacked: الخصم يهاجم قلعة الوزير
      b-file-attacked: الخصم يهاجم b1
      in-check: الملك في كش
      piece-between: فيل يقف على c1
      king-returned: تحرّك الملك ثم عاد
      rook-returned: تحرّكت قلعة الوزير ثم عادت
    hints:
      - "اسأل أولًا: هل تخالف الحالة شرطًا؟ ثم اسأل: هل يمكن أن تزول؟"
    success: المنع الدائم سببه نقلة سابقة للملك أو للقلعة. أما الكش والقطعة التي تسدّ الطريق فيزولان.

  - id: lift-two-bans
    kind: line
    dictated: true
    teaches: [castle-ban-temporary, castle-blocked, castle-through-check]
    fen: rnbqk1nr/pppp1pbp/4p1p1/8/3P4/BP3N2/P1P1PPPP/RN1QKB1R b KQkq - 1 4
    text: أمام تبييتك القصير مانعان مؤقتان. تخلّص منهما معًا بنقلة واحدة، ثم بيّت.
    moves: |
      4... Ne7 { صار طريق ملكك خاليًا، ووقف حصانك في طريق الفيل. }
      (4... Nf6? { خلا الطريق، لكن الفيل ما زال يهاجم f8. [%cal Ra3f8] })
      (4... Nh6? { خرج الحصان، لكن ملكك لا يعبر f8 والفيل يهاجمه. [%cal Ra3f8] })
      (4... d6? { وقف جنديّك في طريق الفيل، لكن حصانك ما زال يسدّ طريق التبييت. [%csl Rg8] })
      5. e3 O-O
    hints:
      - قطعة تسدّ الطريق، وأخرى تهاجمه. هل تستطيع الأولى أن تقف في طريق الثانية؟
    success: ترك حصانك g8، وسدّ طريق الفيل إلى f8. زال المانعان، فصار التبييت مسموحًا.
