format: 1
id: turns-and-aim
language: ar
title: من يلعب؟ ومن يفوز؟
summary: العب في دورك، وتذكّر معنى كش مات، وفكّر قبل أن تلمس.
steps:
  - id: taking-turns
    kind: explain
    teaches: [turns]
    text: "يبدأ الأبيض [[game|المباراة]]، ثم يلعب اللاعبان بالدور. في دورك تلعب [[move|نقلة]] واحدة: تختار مربعًا فيه قطعة **من جيشك**، وتحرّكها."
    moves: |
      1. e4 { لعب الأبيض نقلته. لا يجوز له أن يلعب نقلة ثانية قبل أن يردّ الأسود. [%cal Ge2e4] }
      1... e5 { ردّ الأسود بقطعة من جيشه. لا يجوز لأحد أن يترك دوره دون نقلة. [%cal Ge7e5] }
      2. Nf3 { عاد الدور إلى الأبيض فلعب. من يأتي دوره نسمّيه «صاحب النقلة»، وهو الآن الأسود. [%cal Gg1f3] }

  - id: who-has-the-move
    kind: choice
    teaches: [turns]
    after: d4 d5 c4
    orientation: white
    text: لعب الأبيض، ثم الأسود، ثم الأبيض. من [[to-move|صاحب النقلة]] الآن؟
    options:
      - id: always-white
        text: الأبيض، لأنه بدأ المباراة
        why: للأبيض النقلة الأولى، أما صاحب النقلة فهو من جاء دوره الآن.
      - id: black
        text: الأسود، لأن الدور له
        correct: true
      - id: the-quicker
        text: من يمدّ يده أولًا
        why: الشطرنج ليس سباقًا بالأيدي. ينتظر كل لاعب دوره.
    hints:
      - من لعب النقلة الأخيرة؟ وهل يجوز له أن يلعب مرتين متتاليتين؟
    success: صاحب النقلة هو من جاء دوره، فمرة يكون الأبيض، ومرة يكون الأسود.

  - id: twice-in-a-row
    kind: arbiter
    teaches: [turns]
    after: e4
    orientation: white
    move: g1f3
    reasons: [no-piece, not-your-turn]
    text: أنت [[arbiter|الحَكَم]]! لعب الأبيض قبل لحظة. السهم يبيّن حركة صحيحة للحصان، فهل تسمح بها الآن؟
    hints:
      - انظر إلى لون القطعة التي يبدأ منها السهم. هل جاء دور صاحبها؟
    success: لا يلعب أحد نقلتين متتاليتين. على الأبيض أن ينتظر ردّ الأسود.

  - id: black-replies
    kind: arbiter
    teaches: [turns]
    after: c4
    move: g8f6
    reasons: [no-piece, not-your-turn]
    text: بدأ الأبيض مباراة جديدة. السهم يبيّن حركة صحيحة للحصان، فهل تسمح بها الآن؟
    hints:
      - "اسأل سؤالين: هل في أول السهم قطعة؟ وهل جاء دور صاحبها؟"
    success: لعب الأبيض فجاء دور الأسود، والحصان من جيشه. النقلة [[legal-move|قانونية]]، أي تسمح بها القواعد.

  - id: the-horse-has-left
    kind: arbiter
    teaches: [turns, coordinates]
    after: Nf3 d5
    move: g1h3
    reasons: [no-piece, not-your-turn]
    text: جاء دور الأبيض، فقال «حصاني من g1 إلى h3». هكذا يتحرك الحصان، فهل تسمح بالنقلة؟
    hints:
      - ابحث عن المربع g1. ماذا ترى فيه؟
    success: غادر الحصانُ المربعَ g1 في النقلة الأولى. لا بد أن تبدأ النقلة من مربع فيه قطعة لك.

  - id: check-is-a-warning
    kind: explain
    teaches: [aim]
    fen: rnbqkbnr/ppp1pppp/8/1B1p4/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 1 2
    orientation: white
    arrows: [b5e8]
    text: في المباراة [[capture|تأسر]] قطع [[opponent|خصمك]]، أي تُخرجها من الرقعة. أما **الملك فلا يُؤسر أبدًا**. إذا هاجمته قطعة، كهذا الفيل، فهذا [[check|كش]]، وقد تسمع في البيت من يسمّيه «كش ملك». على صاحب الملك أن ينقذه، ثم يستمر اللعب.

  - id: mate-wins
    kind: explain
    teaches: [aim]
    fen: rnbqkbnr/ppppp2p/5p2/6pQ/3PP3/8/PPP2PPP/RNB1KBNR b KQkq - 1 3
    orientation: white
    arrows: [h5e8]
    marks: [e8]
    text: هنا يهاجم الوزيرُ الملكَ الأسود، ولا توجد أي طريقة لإنقاذه. هذا [[checkmate|كش مات]] كما تعرف، وهو **هدف اللعبة**! فاز الأبيض وانتهت المباراة، والملك باقٍ في مكانه.

  - id: who-has-won
    kind: choice
    teaches: [aim]
    text: في النادي ثلاث مباريات. من فاز بمباراته؟
    options:
      - id: gave-check
        text: هاجم سامي ملك خصمه، وإنقاذ الملك ممكن
        why: هذا كش، والكش وحده ليس فوزًا. ينقذ الخصم ملكه ويستمر اللعب.
      - id: took-the-queen
        text: أسرت ليلى وزير خصمها وقلعتيه
        why: أسر القطع يساعدها على الفوز، لكنه لا يُنهي المباراة.
      - id: gave-mate
        text: هاجمت مريم ملك خصمها، وإنقاذ الملك مستحيل
        correct: true
    hints:
      - تذكّر الفرق بين «كش» و«كش مات». أيهما يُنهي المباراة؟
    success: حقّقت مريم كش مات، فهي الفائزة. أما سامي وليلى فما زالا يلعبان.

  - id: taking-the-king
    kind: arbiter
    teaches: [aim]
    fen: 3qk3/3p1p2/8/8/8/8/8/4R3 w - - 0 1
    move: e1e8
    reasons: [no-piece, not-your-turn, king-capture]
    text: هذه رقعة للتدريب، والدور للأبيض. القلعة تتحرك كما يبيّن السهم، فهل تسمح بهذه النقلة؟
    hints:
      - ما القطعة التي في آخر السهم؟ وهل يجوز إخراجها من الرقعة؟
    success: لا أحد يأسر الملك. تفوز حين تهاجمه فلا يجد أي طريقة للنجاة.

  - id: think-then-touch
    kind: explain
    extra: true
    teaches: [touch-move]
    text: |
      فكّر أولًا، ثم مدّ يدك! فعلى الرقعة الحقيقية نلعب [[touch-move|بقاعدة اللمس]]:

      في دورك، إن لمستَ قطعتك عن قصد **فعليك أن تحرّكها**، وإن لمستَ قطعة خصمك عن قصد **فعليك أن تأخذها**، إذا سمحت القواعد بذلك.

      أتريد ضبط قطعة في مربعها فقط؟ قل في دورك [[adjust|«أعدّل»]] **قبل** أن تلمسها.

  - id: crooked-rook
    kind: choice
    extra: true
    teaches: [touch-move]
    text: جاء دورك، وقلعتك على طرف مربعها. تريد أن تضبطها ثم تلعب بقطعة أخرى. ماذا تفعل؟
    options:
      - id: say-it-first
        text: أقول «أعدّل»، ثم أضبطها
        correct: true
      - id: say-it-after
        text: أضبطها، ثم أقول «أعدّل»
        why: فات الأوان! لا تنفع الكلمة بعد اللمس.
      - id: say-nothing
        text: أضبطها بسرعة دون كلام
        why: سيظن خصمك أنك اخترت القلعة، ويمكنه أن يطلب منك تحريكها.
    hints:
      - كيف يعرف خصمك أنك لا تريد اللعب بها؟ ومتى يجب أن يعرف؟
    success: قلتَ «أعدّل» قبل اللمس، فيمكنك أن تلعب بقطعة أخرى.

  - id: first-touch-counts
    kind: squares
    extra: true
    teaches: [touch-move, army, board]
    fen: r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5
    find: c4
    text: لمس الأبيض فيله الذي على مربع فاتح ليلعب به، ثم لمس وزيره. كلاهما يستطيع التحرك. اختر القطعة التي يجب أن يحرّكها.
    hints:
      - أيّ قطعة لمسها أولًا؟ ابحث عنها، وانتبه إلى لون مربعها.
    success: لمس الفيل الذي في c4 أولًا، فعليه أن يحرّكه، حتى لو وجد للوزير نقلة أفضل.
