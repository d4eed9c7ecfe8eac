format: 1
id: history
language: ar
title: حكاية الشطرنج
summary: سافر مع اللعبة عبر البلاد، وتعرّف إلى بطل من بغداد.
steps:
  - id: born-in-india
    kind: explain
    extra: true
    teaches: [history]
    fen: 8/8/8/8/1P1N1B1R/8/8/8 w - - 0 1
    text: "وُلد [[chess|الشطرنج]] في **الهند** قبل نحو 1500 سنة، وكان اسمه «شاتورانغا». كانت قطعه تشبه جيوش ذلك الزمان: جنود وأحصنة وأفيال وعربات حرب. والعربة هي قلعتنا اليوم!"

  - id: find-the-chariots
    kind: squares
    extra: true
    teaches: [history, army]
    fen: 2rq1rk1/pp2bppp/2n1pn2/3p4/3P1B2/2N1PN2/PP2QPPP/2RR2K1 w - - 0 1
    find: c1 d1 c8 f8
    text: اختر من الجيشين كل قطعة كانت عربة حرب في الهند القديمة.
    hints:
      - ما زال في جيشنا جنود وأحصنة وأفيال. أما العربة فصارت تشبه البرج.
    success: هذه القلاع الأربع كانت عربات تجرّها الخيول.

  - id: on-to-persia
    kind: explain
    extra: true
    teaches: [history]
    fen: 8/8/8/4k3/8/3K4/8/8 w - - 0 1
    text: من الهند سافرت اللعبة شرقًا إلى الصين واليابان، وغربًا إلى **بلاد فارس**، وهي إيران اليوم. أحبّها الفُرس، وسمّوا أهم قطعة فيها «الشاه». ولهذا تسمع من يقول «الشاه مات» بدل [[checkmate|«كش مات»]].

  - id: find-the-shah
    kind: setup
    extra: true
    teaches: [history, setup]
    fen: rnb2bnr/pppppppp/8/8/8/8/PPPPPPPP/RNB2BNR w - - 0 1
    target: rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR
    text: وصل الشاه الأبيض والشاه الأسود قبل وزيريهما. ضع كل شاه في مكانه في وضعية البداية.
    hints:
      - الشاه هو الملك. اترك لكل وزير المربع الذي من لونه.
    success: «الشاه» كلمة فارسية معناها الملك. يبدأ الملكان متقابلين في العمود e.

  - id: the-arabs
    kind: explain
    extra: true
    teaches: [history]
    text: |
      تعلّم **العرب** الشطرنج من الفُرس قبل نحو 1400 سنة، وصاروا من أمهر لاعبيه. وانتشر في بلادهم، فوصل إلى مصر، وإلى اليمن في الجنوب.

      في بغداد لعبه الخلفاء والشعراء، وألّف أبطاله كتبًا في خططه وألغازه. واشتهر منهم **أبو بكر الصُّولي**، حتى صار الناس يقولون عن اللاعب الماهر: «يلعب مثل الصولي»!

  - id: on-to-europe
    kind: explain
    extra: true
    teaches: [history]
    text: |
      حمل العرب الشطرنج إلى بلاد المغرب والأندلس، فعرفته **أوروبا** قبل أكثر من ألف سنة.

      كان [[queen|الوزير]] يومها قطعة ضعيفة! ثم تغيّرت القواعد في أوروبا قبل نحو 500 سنة، فصار أقوى القطع.

      واليوم يلعب الشطرنج ملايين الناس، وأنت منهم.

  - id: four-stops
    kind: sort
    extra: true
    teaches: [history]
    text: رتّب رحلة الشطرنج! ضع كل بطاقة في محطتها.
    groups:
      first: [india]
      second: [persia]
      third: [arabs]
      fourth: [europe]
    labels:
      first: المحطة الأولى
      second: المحطة الثانية
      third: المحطة الثالثة
      fourth: المحطة الرابعة
      india: الهند
      persia: بلاد فارس
      arabs: بلاد العرب
      europe: أوروبا
    hints:
      - أين وُلدت اللعبة؟ وممّن تعلّمها العرب؟ وإلى أين حملوها؟
    success: من الهند إلى بلاد فارس، ثم إلى العرب، ومنهم إلى أوروبا.

  - id: sulis-puzzle
    kind: setup
    extra: true
    teaches: [history, coordinates, army]
    fen: 8/8/8/3k4/8/8/8/8 w - - 0 1
    target: 8/8/8/3k4/8/1KQ5/8/q7
    text: "أكمل ترتيب لغز شهير للصولي: الملك الأبيض في b3، والوزير الأبيض في c3، والوزير الأسود في a1."
    hints:
      - تأكد من شكل القطعة ولونها، ثم ابحث عن حرف العمود ورقم الصف.
    success: عمر هذا اللغز أكثر من ألف سنة! كان يُلعب بالقواعد القديمة، وقد حيّر اللاعبين مئات السنين.
