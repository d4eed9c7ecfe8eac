format: 1
id: fifty-moves-and-agreement
language: ar
title: الخمسون نقلة والاتفاق
summary: تعادل حين يطول اللعب بلا تقدّم، وتعادل يرضى به اللاعبان.
steps:
  - id: fifty-moves-each
    kind: explain
    teaches: [fifty-moves]
    text: |
      ماذا لو طال اللعب بلا تقدّم؟ إذا لعب **كل لاعب 50 نقلة** متتالية، دون أي أسر ودون تحريك أي جندي، يستطيع صاحب الدور أن [[draw-claim|يطلب التعادل]]. هذه [[fifty-move-rule|قاعدة الخمسين نقلة]].

      وكلما أُسرت قطعة أو تحرك جندي، بدأ العدّ **من الصفر**.

  - id: what-restarts-the-count
    kind: sort
    teaches: [fifty-moves]
    text: أي النقلات تعيد عدّ الخمسين إلى الصفر؟ ضع كل نقلة في مجموعتها.
    groups:
      restarts: [pawn-step, rook-takes, pawn-promotes]
      goes-on: [queen-checks, king-castles, knight-retreats]
    labels:
      restarts: يعود العدّ إلى الصفر
      goes-on: يستمر العدّ
      pawn-step: جندي يتقدم مربعًا
      rook-takes: قلعة تأسر فيلًا
      pawn-promotes: جندي يترقّى
      queen-checks: كش بالوزير دون أسر
      king-castles: تبييت
      knight-retreats: حصان يرجع إلى مربع خالٍ
    hints:
      - "اسأل عن كل نقلة: هل تحرك فيها جندي؟ وهل أُسرت فيها قطعة؟"
    success: لا يعيد العدّ إلا الأسر ونقلة الجندي. أما الكش والتبييت فلا يعيدانه.

  - id: a-long-chase
    kind: arbiter
    teaches: [fifty-moves]
    fen: 8/8/8/3k4/8/8/2K5/6R1 b - - 100 112
    reasons: [stalemate, insufficient-material, fifty-moves]
    text: لعب كل لاعب 50 نقلة دون أسر ودون تحريك جندي. الدور للأسود، فما حُكمك؟
    hints:
      - هل للأسود نقلة؟ وهل تكفي القلعة للفوز؟ ثم انظر إلى عدد النقلات.
    success: القلعة تكفي للفوز، لكن الأبيض تأخر كثيرًا، فيستطيع الأسود الآن أن يطلب التعادل.

  - id: just-before-fifty
    kind: arbiter
    teaches: [fifty-moves]
    fen: 8/5k2/r7/6p1/8/6P1/3R2K1/8 w - - 98 95
    after: Rd3 g4
    reasons: [playing, insufficient-material, fifty-moves]
    text: لعب كل لاعب 49 نقلة بلا أسر ولا نقلة جندي، ثم جاءت هاتان النقلتان. ما حُكمك؟
    hints:
      - ما الذي تحرك في النقلة الأخيرة؟
    success: تحرك جندي في النقلة الأخيرة، فعاد العدّ إلى الصفر.

  - id: restart-the-count
    kind: line
    teaches: [fifty-moves]
    fen: 8/8/4k3/7p/2r5/4K3/8/8 b - - 99 104
    text: بعد نقلة واحدة تكتمل الخمسون! العب نقلة تعيد العدّ إلى الصفر.
    moves: |
      1... h4
      (1... Rc3+? { الكش لا يعيد العدّ. اكتملت الخمسون، ويستطيع الأبيض أن يطلب التعادل. })
    hints:
      - نوعان من النقلات يعيدان العدّ. أيهما تستطيع أن تلعب هنا؟
    success: تحرك جنديك فعاد العدّ إلى الصفر، وصار عندك وقت لتفوز.

  - id: seventy-five-moves-each
    kind: explain
    extra: true
    teaches: [fifty-moves]
    text: |
      وإن لم يطلب أحد التعادل؟ يستمر اللعب حتى يبلغ العدّ **75 نقلة لكل لاعب**، فتنتهي المباراة بالتعادل **دون طلب**. هذه [[seventy-five-move-rule|قاعدة الخمس والسبعين نقلة]].

      لكن إذا حقّقت النقلة الأخيرة **كش مات**، فاز من لعبها.

  - id: both-want-to-go-on
    kind: arbiter
    extra: true
    teaches: [fifty-moves]
    fen: 8/2r5/4k3/8/3BK3/8/7R/8 w - - 150 140
    reasons: [playing, stalemate, insufficient-material, seventy-five-moves]
    text: لعب كل لاعب 75 نقلة بلا أسر ولا نقلة جندي، وكلاهما يريد المتابعة. ما حُكمك؟
    hints:
      - هل يحتاج التعادل عند هذا العدد إلى طلب؟
    success: بعد 75 نقلة تنتهي المباراة بالتعادل، ولو أراد اللاعبان أن يكملاها.

  - id: the-very-last-move
    kind: goal
    extra: true
    teaches: [fifty-moves, checkmate]
    fen: 8/8/3r4/8/8/8/5k1K/1N6 b - - 149 131
    goal: mate
    text: بنقلتك هذه يبلغ العدّ 75 نقلة لكل لاعب. إنها فرصتك الأخيرة، فحقّق كش مات!
    hints:
      - ملكك يمنع الملك الأبيض من مغادرة عموده. كيف تهاجم العمود كله؟
    success: جاء كش مات في النقلة الأخيرة، فالفوز لك، ولا تعادل.

  - id: offering-a-draw
    kind: explain
    teaches: [agreement]
    text: |
      بقي [[draw-by-agreement|التعادل بالاتفاق]]. العب نقلتك، ثم قل بأدب: «[[draw-offer|أعرض التعادل]]».

      إن وافق خصمك انتهت المباراة. وإن رفض، أو ردّ بنقلة، استمر اللعب. فلا تزعجه بتكرار العرض.

      ولا يصح الاتفاق قبل أن يلعب كل منكما نقلة واحدة على الأقل.

  - id: the-offer-is-declined
    kind: choice
    teaches: [agreement]
    text: عرضت ليلى التعادل على سامي، فلم يتكلم، ولعب نقلته. ماذا يحدث الآن؟
    options:
      - id: silence-is-consent
        text: يتعادلان، لأن سامي لم يقل «لا»
        why: لا اتفاق إلا بقبول واضح، ومن ردّ بنقلة فقد رفض العرض.
      - id: she-loses
        text: تخسر ليلى، لأنها عرضت التعادل
        why: عرض التعادل ليس استسلامًا، ولا يخسر به أحد.
      - id: play-on
        text: تستمر المباراة، لأن سامي رفض العرض
        correct: true
    hints:
      - كم لاعبًا يجب أن يوافق حتى يتم الاتفاق؟
    success: نقلة سامي معناها أنه يريد المتابعة، والاتفاق يحتاج إلى موافقة اللاعبَين.

  - id: look-before-you-accept
    kind: choice
    teaches: [agreement, checkmate]
    fen: 6k1/1q3ppp/8/8/8/7P/r4PP1/4R1K1 w - - 0 1
    text: عرض عليك الأسود التعادل، والدور لك. ما أفضل ردّ؟
    options:
      - id: decline
        text: أرفض، فعندي كش مات
        correct: true
      - id: accept
        text: أقبل، فله وزير زائد
        why: قطعه أقوى، لكن انظر إلى ملكه. من يحرس الصف الأخير؟
      - id: must-accept
        text: أقبل، فالرفض ممنوع
        why: يمكنك أن تقبل العرض أو ترفضه. ابحث أولًا عن نقلة تفوز بها.
    hints:
      - قبل أن تجيب، افحص كل كش تستطيع أن تعطيه.
    success: تنقل قلعتك إلى e8 فتحقّق كش مات. انظر إلى الرقعة جيدًا قبل أن تقبل التعادل.
