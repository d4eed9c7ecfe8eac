format: 1
id: coordinates
language: ar
title: لكل مربع اسم
summary: حرف ورقم يدلّانك على أي مربع، من جهة الأبيض ومن جهة الأسود.
steps:
  - id: letters-and-numbers
    kind: explain
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    arrows: [a1h1, a1a8]
    text: انظر إلى حافة الرقعة. لكل [[file|عمود]] **حرف**، من a على اليسار إلى h على اليمين. ولكل [[rank|صف]] **رقم**، من 1 في الأسفل إلى 8 في الأعلى. لا تعرف هذه الحروف؟ يكفي أن تنظر إلى أشكالها.

  - id: horses-of-one-file
    kind: squares
    teaches: [coordinates, lines]
    fen: 8/2n5/4N3/1n6/2N5/5n2/2n5/3N4 w - - 0 1
    find: c2 c4 c7
    text: اختر كل حصان يقف في العمود c.
    hints:
      - ابحث عن الحرف c في أسفل الرقعة، ثم اصعد منه في خط مستقيم.
    success: في العمود c ثلاثة أحصنة، كأنها جيران في شارع واحد.

  - id: letter-then-number
    kind: explain
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    arrows: [e1e4, a4e4]
    marks: [e4]
    text: "لكل [[square|مربع]] [[coordinates|اسم]] يشبه عنوان البيت: **حرف عموده، ثم رقم صفه**. هنا يلتقي العمود e بالصف 4، فاسم المربع e4."

  - id: deliver-the-letter
    kind: squares
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    find: b6
    text: أنت ساعي البريد، ومعك رسالة عنوانها b6. اختر مربعها.
    hints:
      - ضع إصبعك على الحرف أولًا، ثم اصعد حتى تصل إلى صف الرقم.
    success: وصلت الرسالة! المربع b6 في العمود b وفي الصف 6.

  - id: where-the-horse-lives
    kind: choice
    teaches: [coordinates]
    fen: 8/8/8/8/8/6N1/8/8 w - - 0 1
    text: ما اسم المربع الذي يقف عليه الحصان؟
    options:
      - id: wrong-file
        text: f3
        why: الصف صحيح. انزل من الحصان إلى أسفل الرقعة لترى حرف عموده.
      - id: wrong-rank
        text: g6
        why: العمود صحيح. اذهب من الحصان إلى حافة الرقعة اليسرى لترى رقم صفه.
      - id: file-and-rank
        text: g3
        correct: true
    hints:
      - اقرأ الحرف الذي في أسفل عموده، ثم الرقم الذي في طرف صفه.
    success: الحصان في العمود g وفي الصف 3، فعنوانه g3.

  - id: secret-picture
    kind: squares
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    find: c6 f6 c3 d2 e2 f3
    text: "في الرقعة صورة سرية! لتكشفها، اختر هذه المربعات: c6، f6، c3، d2، e2، f3."
    hints:
      - "ابحث عن مربع واحد في كل مرة: حرفه أولًا، ثم رقمه."
    success: عينان وابتسامة! الرقعة تبتسم لك لأنك عرفت أسماء مربعاتها.

  - id: from-the-other-side
    kind: explain
    teaches: [coordinates]
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1
    orientation: black
    marks: [e4]
    text: اجلس الآن مكان اللاعب [[black|الأسود]]. صار الصف 8 قريبًا منك، والعمود a عن يمينك. لكن **الأسماء لا تتغير**، فالمربع e4 يبقى e4 عندك وعند اللاعب [[white|الأبيض]].

  - id: letter-from-blacks-side
    kind: squares
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    orientation: black
    find: c7
    text: ما زلت في جهة الأسود، ومعك رسالة جديدة عنوانها c7. اختر مربعها.
    hints:
      - انعكس ترتيب الحروف والأرقام. اقرأها من حافة الرقعة قبل أن تضغط.
    success: المربع c7 قريب من الأسود، لأن عدّ الصفوف يبدأ دائمًا من جهة الأبيض.

  - id: horses-go-home
    kind: setup
    teaches: [coordinates]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    orientation: black
    target: 8/8/8/7n/8/8/1N6/8
    text: "أوصِل كل حصان إلى بيته. اضغط عليه تحت الرقعة، ثم على مربعه: الأبيض في b2، والأسود في h5."
    hints:
      - أنت في جهة الأسود، فالعمود h عن يسارك، والصف 1 أبعد الصفوف عنك.
    success: وصل الحصانان! صرتَ تقرأ العناوين من جهتَي الرقعة.

  - id: diagonal-by-name
    kind: squares
    teaches: [coordinates, lines]
    fen: 8/8/8/8/8/8/8/8 w - - 0 1
    find: diagonal d1 h5
    text: عدتَ إلى جهة الأبيض. اختر كل مربعات [[diagonal|القطر]] الممتد من d1 إلى h5، ولا تنسَ طرفيه.
    hints:
      - اختر الطرفين أولًا، ثم المربعات التي بينهما على خط مائل من لون واحد.
    success: خمسة مربعات فاتحة. في كل خطوة على القطر يتغير الحرف والرقم معًا.
