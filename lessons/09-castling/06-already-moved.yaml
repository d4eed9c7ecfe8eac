format: 1
id: castling-already-moved
language: ar
title: هل تحرّكا من قبل؟
summary: إن تحرّك الملك أو القلعة فلن تنفعهما العودة إلى مكانيهما.
steps:
  - id: king-has-moved
    kind: explain
    teaches: [castle-king-moved]
    fen: r1bqk1nr/ppppbppp/2n5/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4
    text: "الشرط الرابع: **ألّا يكون الملك قد تحرّك**. إن تحرّك مرة واحدة ضاع [[castling-right|حقك في التبييت]] في الجناحين، حتى لو عاد إلى مكانه."
    moves: |
      4. Kf1 { تحرّك الملك، فضاع حقه في التبييت. }
      4... Nf6 5. Ke1 { عاد الملك، لكن حقه لم يعد. [%csl Re1] }
      5... O-O { أما الأسود فلم يحرّك ملكه من قبل، فبيَّت. }

  - id: white-king-came-back
    kind: arbiter
    teaches: [castle-king-moved]
    fen: rnbqkb1r/pp3ppp/4pn2/2pp4/3P4/3BPN2/PPP2PPP/RNBQK2R w KQkq - 0 5
    after: 5. Ke2 Nc6 6. Ke1 Be7
    move: O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-through-check]
    text: راجع النقلات السابقة واحدة واحدة. هل تسمح للأبيض بالتبييت القصير؟
    hints:
      - الرقعة وحدها لا تكفي. ارجع بالنقلات، وراقب الملك الأبيض وقلعته.
    success: ذهب الملك إلى e2 ثم عاد. القلعة لم تتحرك، لكن نقلة الملك وحدها تكفي للمنع.

  - id: whose-king-moved
    kind: arbiter
    teaches: [castle-king-moved]
    fen: r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2NP1N2/PPP2PPP/R1BQK2R b KQkq - 0 5
    after: 5... d6 6. Kf1 h6 7. Ke1
    move: O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-into-check]
    text: راجع النقلات السابقة واحدة واحدة. هل تسمح للأسود بالتبييت القصير؟
    hints:
      - لكل لاعب حقه في التبييت. انتبه إلى لون كل قطعة تحرّكت.
    success: الملك الأبيض هو الذي تحرّك. ملك الأسود وقلعته لم يتحركا، فبقي حقه في التبييت.

  - id: rook-has-moved
    kind: explain
    teaches: [castle-rook-moved]
    fen: rn1q1rk1/pbp1bppp/1p2pn2/3p4/3P1B2/2NBPN2/PPP1QPPP/R3K2R w KQ - 2 8
    text: ويجب **ألّا تكون القلعة قد تحرّكت**. إن تحرّكت ضاع التبييت معها وحدها، وبقي لك التبييت مع القلعة الأخرى.
    moves: |
      8. Rg1 { تحرّكت قلعة الملك، فضاع التبييت القصير. }
      8... Nbd7 9. Rh1 { عادت إلى الزاوية، لكن ذلك لا ينفع. [%csl Rh1] }
      9... Re8 10. O-O-O { الملك وقلعة الوزير لم يتحركا من قبل، فالتبييت الطويل مسموح. }

  - id: black-rook-came-back
    kind: arbiter
    teaches: [castle-rook-moved]
    fen: r1bqk2r/pp1pbppp/2n1pn2/2p5/4P3/3P1NP1/PPP2PBP/RNBQ1RK1 b kq - 4 6
    after: 6... Rg8 7. Re1 Rh8 8. c3
    move: O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-blocked]
    text: راجع النقلات السابقة واحدة واحدة. يريد الأسود التبييت القصير، فما حُكمك؟
    hints:
      - في التبييت قطعتان. هل بقيت كل منهما في مكانها طوال الوقت؟
    success: ذهبت القلعة إلى g8 ثم عادت. الملك لم يتحرك، لكن نقلة القلعة وحدها تكفي للمنع.

  - id: queens-rook-is-still-good
    kind: goal
    teaches: [castle-rook-moved, castle-long]
    fen: r3k2r/pppqbppp/2npb3/8/8/2PBBN2/PPPQ1PPP/R3K2R w KQkq - 7 10
    after: 10. Rg1 a6 11. Rh1 h6
    goal: castle
    text: راجع النقلات السابقة، ثم بيّت إن كان التبييت مسموحًا، وإلا فاضغط «مستحيل».
    hints:
      - "راقب ثلاث قطع: ملكك وقلعتيك. أيها لم يغادر مكانه؟"
    success: تحرّكت قلعة الملك وعادت، فضاع التبييت القصير، وبقي لك الطويل.

  - id: white-rook-came-back
    kind: arbiter
    teaches: [castle-rook-moved]
    fen: rnbq1rk1/ppp1ppbp/3p1np1/8/3PP3/2N1B3/PPPQ1PPP/R3KBNR w KQ - 4 6
    after: 6. Rd1 c6 7. Ra1 Nbd7
    move: O-O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-into-check]
    text: راجع النقلات السابقة واحدة واحدة. هل يحق للأبيض التبييت الطويل؟
    hints:
      - حدّد القلعة التي تشارك في هذا التبييت، ثم راقبها وراقب الملك.
    success: زارت قلعة الوزير d1 ثم رجعت، فلا تبييت معها حتى نهاية المباراة.

  - id: black-king-came-back
    kind: goal
    teaches: [castle-king-moved]
    fen: r3k2r/ppp1qppp/2nbpn2/3p4/3P2b1/1P2PN2/PBPNBPPP/R2Q1RK1 b kq - 4 8
    after: 8... Kd7 9. a3 Ke8 10. c4
    goal: castle
    impossible: true
    text: راجع النقلات السابقة، ثم بيّت إن كان التبييت مسموحًا، وإلا فاضغط «مستحيل».
    hints:
      - الطريقان خاليان، لكن ماذا فعل ملكك وقلعتاك قبل قليل؟
    success: خرج ملكك إلى d7 ثم عاد، فضاع التبييت مع القلعتين معًا.

  - id: kings-rook-is-still-good
    kind: goal
    teaches: [castle-rook-moved, castle-short]
    fen: r3k2r/pppn1ppp/3qpn2/3p4/3P4/3QPN2/PPPN1PPP/R4RK1 b kq - 3 9
    after: 9... Rc8 10. c3 Ra8 11. Rfe1
    goal: castle
    text: راجع النقلات السابقة، ثم بيّت إن كان التبييت مسموحًا، وإلا فاضغط «مستحيل».
    hints:
      - نقلة الملك تمنع تبييتين، ونقلة القلعة تمنع واحدًا. ماذا تحرّك هنا؟
    success: قلعة الوزير هي التي تحرّكت. أما ملكك وقلعة الملك فبقي لهما حق التبييت.

  - id: only-once
    kind: explain
    teaches: [castle-once]
    text: |
      التبييت نقلة للملك، فمن بيَّت فقد حرّك ملكه.

      لهذا لا تبيّت إلا **مرة واحدة** في المباراة. اختر جناحك جيدًا: لن تستطيع أن تبيّت بعدها في الجناح الآخر!

  - id: castling-a-second-time
    kind: arbiter
    teaches: [castle-once, castle-king-moved]
    fen: r2q1rk1/1pp1bppp/p1bp1n2/4p3/4PP2/2NPBN2/PPPQ2PP/R3K2R w KQ - 0 10
    after: 10. O-O h6 11. Kf2 Re8 12. Ke1 Bf8
    move: O-O-O
    reasons: [castle-king-moved, castle-rook-moved, castle-through-check]
    text: راجع النقلات السابقة واحدة واحدة. هل تسمح للأبيض بالتبييت الطويل؟
    hints:
      - ارجع إلى أول نقلة. كيف وصلت القلعة البيضاء إلى f1؟
    success: بيَّت الأبيض من قبل، ثم أعاد ملكه إلى e1. الملك تحرّك، فلا تبييت مرة ثانية.

  - id: keep-the-right
    kind: line
    dictated: true
    teaches: [castle-king-moved, castle-in-check, check-block]
    fen: rnbqk2r/ppp1bppp/4pn2/3p4/Q1PP4/5NP1/PP2PP1P/RNB1KB1R b KQkq - 2 5
    text: "العب نقلتين: تخلّص من الكش دون أن يضيع حقك في التبييت، ثم بيّت."
    moves: |
      5... Bd7
      (5... Nbd7 6. Bg2 O-O)
      (5... Nfd7 6. Bg2 O-O)
      (5... Nc6 6. Bg2 O-O)
      (5... c6 6. Bg2 O-O)
      (5... Qd7 6. Qc2 O-O)
      (5... b5? { يأسر الوزير هذا الجندي بكش جديد، فلا تستطيع التبييت بعده مباشرة. }
      6. Qxb5+)
      (5... Kf8? { نجوت من الكش، لكن ملكك تحرّك، فضاع حقك في التبييت. })
      6. Qc2 O-O
    hints:
      - للنجاة من الكش ثلاث طرق. أي طريقة منها تُبقي ملكك في مكانه هنا؟
    success: غطّيت الكش ولم تحرّك ملكك، فبقي حقك في التبييت.
