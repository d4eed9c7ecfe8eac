format: 1
id: stalemate-trap-and-rescue
language: ar
title: الجمود فخ ونجاة
summary: احذر الجمود وأنت الأقوى، وابحث عنه وأنت في خطر.
steps:
  - id: one-square-apart
    kind: explain
    teaches: [stalemate]
    fen: k7/8/2K5/8/8/8/8/1Q6 w - - 0 1
    moves: |
      1. Qb7# { كش مات! الملك في كش ولا نجاة له. }
      (1. Qb6?? { [%csl Ra7,Rb7,Rb8] جمود! لا كش ولا نقلة للأسود، فضاع الفوز. })
    text: "[[stalemate|الجمود]] يضيّع فوزك. قبل كل نقلة بلا كش اسأل: **هل ستبقى لخصمي نقلة؟** قارن بين نقلتَي الوزير."

  - id: which-move-spoils-it
    kind: choice
    teaches: [stalemate]
    fen: 8/8/5k2/7K/8/8/8/2q5 b - - 0 1
    marks: [g5, h1, f4]
    text: تلعب بالأسود. أي نقلة للوزير تضيّع فوزك بالجمود؟
    options:
      - id: beside-the-king
        text: إلى g5
        why: هذا كش مات، فالوزير يهاجم الملك وملكك يحميه.
      - id: along-the-rank
        text: إلى h1
        why: هذا كش، ولا جمود مع الكش. يهرب الملك إلى g4.
      - id: quiet-move
        text: إلى f4
        correct: true
    hints:
      - تخيّل الوزير في كل مربع من الثلاثة. متى لا يكون الملك الأبيض في كش؟
    success: من f4 يغلق الوزير كل مخارج الملك دون أن يهاجمه، فتنتهي المباراة بالتعادل.

  - id: mate-not-stalemate
    kind: goal
    teaches: [stalemate, checkmate]
    fen: 7k/5K2/8/8/8/8/2Q5/8 w - - 0 1
    goal: mate
    text: الملك الأسود محبوس، فاحذر الجمود. حقّق كش مات بنقلة واحدة.
    hints:
      - ابحث عن كش يهاجم به وزيرك المربع h7 أيضًا.
    success: الوزير يهاجم الملك ويحرس h7، وملكك يحرس g7 وg8.

  - id: leave-the-knight
    kind: goal
    teaches: [stalemate, checkmate]
    fen: 8/8/8/1N6/8/7p/4bk1P/7K b - - 0 1
    goal: mate
    text: ليس كل أسر مفيدًا. حقّق كش مات بنقلة واحدة.
    hints:
      - لو أسرت الحصان، فبماذا يلعب الأبيض؟ ابحث عن كش.
    success: تركت الحصان وفزت. ولو أسرته لما بقيت للأبيض نقلة، ولوقع الجمود.

  - id: give-him-a-square
    kind: goal
    teaches: [stalemate, checkmate]
    fen: 7k/6R1/6K1/8/8/8/8/8 w - - 0 1
    goal: mate
    within: 2
    text: اترك للملك الأسود مربعًا يتحرك إليه، ثم حقّق كش مات في نقلتك الثانية.
    hints:
      - أبعد قلعتك عن الملك الأسود، ثم فكّر في كش على الصف الأخير.
    success: فتحت للملك المربع g8 فلم يقع الجمود، ثم هاجمته على الصف الأخير.

  - id: stalemate-to-the-rescue
    kind: explain
    teaches: [stalemate]
    fen: 8/8/8/8/8/4q1k1/7R/5K2 w - - 0 1
    moves: |
      1. Rh3+ { [%cal Gh3e3] كش! وإن هرب الملك، فستأسر القلعة الوزير. }
      1... Kxh3 { أسر الأسود القلعة، فلم تبقَ للأبيض نقلة. نجا بالجمود! }
    text: "وإن كنت أنت الأضعف، فالجمود صديقك! ملكك محبوس؟ يمكنك أن [[sacrifice|تضحّي]] بقطعتك الأخيرة: قدّمها لخصمك ليأسرها."

  - id: give-up-the-rook
    kind: line
    teaches: [stalemate]
    fen: 3R4/6pk/6pp/8/8/8/2q5/K7 w - - 0 1
    text: ملكك لا يستطيع الحركة. أجبر الأسود على أسر قلعتك لتنجو بالجمود.
    moves: |
      1. Rh8+
      (1. Rd2? { يأسر الوزير القلعة، لكنه يفتح لملكك المربع b1، فلا جمود. } 1... Qxd2)
      1... Kxh8
    hints:
      - ابحث عن كش لا ردّ عليه إلا أسر القلعة.
    success: اضطر الملك إلى أسر القلعة، فلم تبقَ لك نقلة. والتعادل أفضل من الخسارة!

  - id: give-up-the-queen
    kind: line
    teaches: [stalemate]
    fen: 7k/5Q2/8/2q5/8/3B4/6PP/7K b - - 0 1
    text: يهدد الأبيض بكش مات. أجبره على أسر وزيرك لتنجو بالجمود.
    moves: |
      1... Qg1+
      (1... Qc1+? { يغطي الأبيض الكش بوزيره، فيتحرر ملكك وتضيع فرصة الجمود. } 2. Qf1)
      2. Kxg1
    hints:
      - ليس لملكك نقلة. أي كش لا يستطيع الأبيض أن يغطيه؟
    success: لم يجد الأبيض إلا أسر وزيرك. وملكك محبوس وليس في كش، فتعادلتما.

  - id: hold-the-corner
    kind: play
    teaches: [stalemate, draws]
    fen: 8/8/8/8/6kp/8/8/4K3 w - - 0 1
    goal: draw
    within: 10
    text: امنع الجندي من الترقية. تنجح إذا تعادلت، أو منعته 10 نقلات.
    hints:
      - أسرع بملكك نحو الزاوية التي يذهب إليها الجندي، ولا تخف من أن يُحبس فيها.
    success: لم يصل الجندي إلى الترقية. إذا سبقت جندي الطرف إلى زاويته، فلن يطردك منها ملك خصمك.
