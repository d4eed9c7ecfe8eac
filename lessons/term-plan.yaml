format: 1
meetings:
  - title:
      ar: نلعب من أول يوم
      fr: On joue dès le premier jour
      en: Playing from the first day
    aim:
      ar: يستطيع الأطفال أن يحرّكوا القطع الست، وأن يأخذوا بها، ولو لم يتقنوا القراءة بعد.
      fr: Les enfants savent déplacer les six pièces et prendre avec elles, même s’ils lisent encore peu.
      en: The children can move all six pieces and capture with them, even if they can hardly read.
    lessons: [first-rook, first-bishop, first-queen-moves, first-knight, first-pawn, first-king]
    homework: [free-pieces, first-check, save-the-king, first-checkmate, little-rook-mates, little-queen-mates]
    worksheet: first-rook
    activity_name:
      ar: اجمع الأزرار
      fr: La récolte des boutons
      en: Gather the buttons
    activity:
      ar: >-
        يضع طفل قطعة واحدة على الرقعة، ويوزّع زميله عليها خمسة أزرار. يجمعها الأول بالوقوف على كل زر، ويعدّ زميله
        النقلات. يتبادلان الدورين، ثم يجرّبان قطعة أخرى. ابدأ بالوزير، واترك الحصان إلى الآخر. ومع الفيل توضع
        الأزرار على لونه وحده.
      fr: >-
        Un enfant pose une seule pièce sur l’échiquier, et son camarade y répartit cinq boutons. Le premier les
        ramasse en s’arrêtant sur chacun, et l’autre compte les coups. Ils échangent les rôles, puis essaient une
        autre pièce. Commencez par la dame, et gardez le cavalier pour la fin. Avec le fou, les boutons vont sur sa
        couleur.
      en: >-
        One child puts a single piece on the board, and a partner spreads five buttons over it. The first gathers
        them by stopping on each, while the other counts the moves. They swap, and then try another piece. Begin
        with the queen, and leave the knight until last. With the bishop, the buttons go on its own colour.

  - title:
      ar: الرقعة والجيشان
      fr: L’échiquier et les deux armées
      en: The board and the two armies
    aim:
      ar: يستطيع الأطفال أن يرتّبوا القطع في وضعية البداية، وأن يسمّوا أي مربع.
      ar_MA: يستطيع الأطفال أن يرتّبوا القطع في وضعية البداية، وأن يسمّوا أي خانة.
      fr: Les enfants savent installer les pièces et nommer n’importe quelle case.
      en: The children can set up the pieces and name any square.
    lessons: [board, coordinates, army, turns-and-aim]
    homework: [history, game-and-board-test]
    worksheet: coordinates
    activity_name:
      ar: المحقّق الصغير
      fr: Le petit détective
      en: The little detective
    activity:
      ar: >-
        يرتّب الطفلان الجيشين. يغمض أحدهما عينيه، فيبدّل زميله مكانَي قطعتين مختلفتين. يفتح المحقّق عينيه،
        وينال نقطة إن سمّى القطعتين ومربعيهما، ثم يعيدهما. في الرسم تبادل الملك الأبيض ووزيره مكانيهما في d1
        وe1. يتناوبان خمس مرات لكل منهما، ويفوز صاحب النقاط الأكثر. تأكّد أن في الزاوية القريبة عن يمين كل
        لاعب مربعًا فاتحًا، وأن كل وزير يعود إلى لونه.
      ar_MA: >-
        يرتّب الطفلان الجيشين. يغمض أحدهما عينيه، فيبدّل زميله مكانَي قطعتين مختلفتين. يفتح المحقّق عينيه،
        وينال نقطة إن سمّى القطعتين وخانتيهما، ثم يعيدهما. في الرسم تبادل الملك الأبيض ووزيره مكانيهما في d1
        وe1. يتناوبان خمس مرات لكل منهما، ويفوز صاحب النقاط الأكثر. تأكّد أن في الزاوية القريبة عن يمين كل
        لاعب خانة فاتحة، وأن كل وزير يعود إلى لونه.
      fr: >-
        Les enfants installent les deux armées. L’un ferme les yeux ; l’autre intervertit deux pièces
        différentes. Le détective marque un point s’il nomme les pièces et leurs cases, puis les replace. Ici,
        le roi et la dame blancs sont intervertis, en d1 et e1. Après cinq enquêtes chacun, le meilleur score
        gagne. Vérifiez la case claire à droite de chaque joueur, et chaque dame sur sa couleur.
      en: >-
        The pair set up both armies. One shuts their eyes while the other swaps two different pieces. The
        detective scores a point for naming both pieces and their squares, then puts them back. Here White’s
        king and queen are swapped, on d1 and e1. After five turns each, the higher score wins. Check for a
        light corner square at each player’s right, and each queen back on her colour.
    fen: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1

  - title:
      ar: القلعة والفيل والوزير
      ar_MA: الرخ والفيل والوزير
      fr: La tour, le fou et la dame
      en: Rook, bishop and queen
    aim:
      ar: يستطيع الأطفال أن يحرّكوا القلعة والفيل والوزير دون القفز فوق أي قطعة.
      ar_MA: يستطيع الأطفال أن يحرّكوا الرخ والفيل والوزير دون القفز فوق أي قطعة.
      fr: Les enfants savent déplacer la tour, le fou et la dame sans sauter par-dessus une pièce.
      en: The children can move the rook, bishop and queen without jumping over a piece.
    lessons: [rook, bishop, queen, no-jumping]
    homework: [capturing, routes, rook-bishop-queen-test]
    worksheet: no-jumping
    activity_name:
      ar: المتاهة
      fr: Le labyrinthe
      en: The maze
    activity:
      ar: >-
        يضع طفل قلعة بيضاء في a1، ويبني متاهة من ستة جنود بيض لا يتحركون، ويترك طريقًا إلى h8. يقود زميله
        القلعة إلى هناك بأقل عدد من النقلات، وينال نقطة إلا إذا وجد الباني طريقًا بنقلات أقل. في الرسم تكفي
        ثلاث نقلات. يتبادلان الدورين، ثم يعيدان اللعب بالفيل فالوزير، ويجمعان النقاط. انتبه: لا قفز، ولا
        انعطاف في النقلة الواحدة.
      ar_MA: >-
        يضع طفل رخًّا أبيض في a1، ويبني متاهة من ستة بيادق بيض لا يتحركون، ويترك طريقًا إلى h8. يقود زميله
        الرخ إلى هناك بأقل عدد من النقلات، وينال نقطة إلا إذا وجد الباني طريقًا بنقلات أقل. في الرسم تكفي ثلاث
        نقلات. يتبادلان الدورين، ثم يعيدان اللعب بالفيل فالوزير، ويجمعان النقاط. انتبه: لا قفز، ولا انعطاف في
        النقلة الواحدة.
      fr: >-
        Un enfant pose une tour blanche en a1 et six pions blancs immobiles, en laissant un chemin vers h8.
        L’autre y conduit la tour et marque un point, sauf si le bâtisseur y arrive en moins de coups. Ici,
        trois suffisent. Ils échangent les rôles, recommencent avec le fou, puis la dame, et comptent leurs
        points. Surveillez les trajets : ni saut, ni virage pendant un coup.
      en: >-
        One child puts a white rook on a1 and builds a maze of six fixed white pawns, leaving a way to h8. The
        other takes the rook there and scores a point, unless the builder can do it in fewer moves. Here three
        moves are enough. They swap roles, repeat with the bishop, then the queen, and add up their points.
        Watch for jumping, and for turning corners mid-move.
    fen: 8/2P5/8/P6P/3P4/6P1/5P2/R7 w - - 0 1

  - title:
      ar: الحصان
      fr: Le cavalier
      en: The knight
    aim:
      ar: يستطيع الأطفال أن يجدوا كل مربع يقفز إليه الحصان، وأن يخطّطوا لطريقه.
      ar_MA: يستطيع الأطفال أن يجدوا كل خانة يقفز إليها الحصان، وأن يخطّطوا لطريقه.
      fr: Les enfants savent trouver toutes les cases où saute un cavalier et préparer son trajet.
      en: The children can find every square a knight jumps to, and plan its route.
    lessons: [knight-move, knight-jumps, knight-colours, knight-routes]
    homework: [knight-test]
    worksheet: knight-move
    activity_name:
      ar: الرمال المتحركة
      fr: Les sables mouvants
      en: Quicksand
    activity:
      ar: >-
        أعطِ كل طفلين نحو ستين قصاصة ورق. يقف حصان أبيض في b1 وحصان أسود في g8. يبدأ الأبيض، ويتناوبان دون
        أسر. كلما غادر حصان مربعًا وُضعت عليه قصاصة، فلا يهبط عليه أحد بعد ذلك، ويجوز القفز فوقه. يخسر من لا
        يجد نقلة في دوره، ثم يتبادلان اللونين. راقب القفزات: يجب أن يتغيّر لون المربع في كل نقلة.
      ar_MA: >-
        أعطِ كل طفلين نحو ستين قصاصة ورق. يقف حصان أبيض في b1 وحصان أسود في g8. يبدأ الأبيض، ويتناوبان دون
        أسر. كلما غادر حصان خانة وُضعت عليها قصاصة، فلا يهبط عليها أحد بعد ذلك، ويجوز القفز فوقها. يخسر من لا
        يجد نقلة في دوره، ثم يتبادلان اللونين. راقب القفزات: يجب أن يتغيّر لون الخانة في كل نقلة.
      fr: >-
        Donnez une soixantaine de bouts de papier par binôme. Cavalier blanc en b1, noir en g8. Les Blancs
        commencent ; on joue à tour de rôle, sans prise. Chaque case quittée reçoit un papier : on peut la
        survoler, mais plus s’y poser. Qui ne peut plus jouer perd, puis on échange les couleurs. Vérifiez que
        le cavalier change de couleur de case à chaque saut.
      en: >-
        Give each pair about sixty scraps of paper. A white knight starts on b1, a black one on g8. White
        begins and they take turns, without capturing. Each square a knight leaves gets a scrap: knights may
        jump over it, but never land there again. Whoever cannot move loses; then they swap colours. Watch the
        jumps: every one must land on a square of the other colour.
    fen: 6n1/8/8/8/8/8/8/1N6 w - - 0 1

  - title:
      ar: الجندي
      ar_MA: البيدق
      fr: Le pion
      en: The pawn
    aim:
      ar: يستطيع الأطفال أن يحرّكوا الجندي، ويأسروا به، ويرقّوه، ويأخذوا بالمرور.
      ar_MA: يستطيع الأطفال أن يحرّكوا البيدق، ويأسروا به، ويرقّوه، ويأخذوا بالمرور.
      fr: Les enfants savent avancer un pion, prendre avec lui, même en passant, et le promouvoir.
      en: The children can move a pawn, capture with it, promote it and take en passant.
    lessons: [pawn-steps, pawn-captures, pawn-promotion, en-passant]
    homework: [pawn-races, pawn-test]
    worksheet: pawn-captures
    activity_name:
      ar: وصلت النجدة!
      fr: Voilà les renforts !
      en: Here comes help!
    activity:
      ar: >-
        لكل طفل ثلاثة جنود كما في الرسم، ويبدأ الأبيض. يفوز بالجولة من يرقّي جنديًّا أولًا، أو يأسر جنود خصمه
        جميعًا. وإن لم يجد لاعب نقلة، فلا فائز. في الجولة التالية يضيف الخاسر جنديًّا إلى صف بدايته، ويبدأ هو.
        ينتهي اللعب بعد خمس جولات. تأكّد أن الجندي يأسر على القطر فقط، وأن الأخذ بالمرور يأتي فور خطوة
        المربعين.
      ar_MA: >-
        لكل طفل ثلاثة بيادق كما في الرسم، ويبدأ الأبيض. يفوز بالجولة من يرقّي بيدقًا أولًا، أو يأسر بيادق خصمه
        جميعًا. وإن لم يجد لاعب نقلة، فلا فائز. في الجولة التالية يضيف الخاسر بيدقًا إلى صف بدايته، ويبدأ هو.
        ينتهي اللعب بعد خمس جولات. تأكّد أن البيدق يأسر على الوتر فقط، وأن الأخذ بالمرور يأتي فور خطوة
        الخانتين.
      fr: >-
        Trois pions chacun, comme sur le diagramme ; les Blancs commencent. On gagne la manche en promouvant
        le premier ou en prenant tous les pions adverses. Si un joueur est bloqué, personne ne gagne. Le
        perdant ajoute un pion sur sa rangée de départ et commence la manche suivante. Faites jouer cinq
        manches. Surveillez les prises : toujours en diagonale, et en passant seulement juste après le double
        pas.
      en: >-
        Each child has three pawns, as shown; White begins. Promoting first, or capturing every enemy pawn,
        wins the round. If a player has no move, nobody wins. In the next round the loser adds one pawn to
        their starting rank and moves first. Stop after five rounds. Watch that pawns capture only diagonally,
        and take en passant only straight after a double step.
    fen: 8/2ppp3/8/8/8/8/2PPP3/8 w - - 0 1

  - title:
      ar: الملك وسلامته
      fr: Le roi et sa sécurité
      en: The king and his safety
    aim:
      ar: يستطيع الأطفال أن يعرفوا القطع المحمية، وأن يحرّكوا الملك إلى المربعات الآمنة وحدها.
      ar_MA: يستطيع الأطفال أن يعرفوا القطع المحمية، وأن يحرّكوا الملك إلى الخانات الآمنة وحدها.
      fr: Les enfants savent reconnaître une pièce protégée et ne mener le roi que sur des cases sûres.
      en: The children can tell which pieces are protected, and move the king only to safe squares.
    lessons: [kings-step, attack-and-protection, king-safety]
    homework: [check]
    worksheet: king-safety
    activity_name:
      ar: الحرّاس النائمون
      fr: Les gardes endormis
      en: The sleeping guards
    activity:
      ar: >-
        رتّب القطع كما في الرسم. يحرّك طفل الملك ليأسر الحرّاس الثلاثة، وهم لا يتحركون. إن دخل مربعًا يهاجمه
        حارس، قال زميله: «استيقظنا!»، وبدأت المحاولة من جديد. الحل: الفيل، ثم الحصان، ثم القلعة. بعد ذلك يصنع
        كل طفل لغزين لزميله، ويثبت أن لهما حلًّا. تأكّد أن الملك يسير خطوة واحدة، ولا يأسر قطعة محمية أبدًا.
      ar_MA: >-
        رتّب القطع كما في الرسم. يحرّك طفل الملك ليأسر الحرّاس الثلاثة، وهم لا يتحركون. إن دخل خانة يهاجمها
        حارس، قال زميله: «استيقظنا!»، وبدأت المحاولة من جديد. الحل: الفيل، ثم الحصان، ثم الرخ. بعد ذلك يصنع كل
        طفل لغزين لزميله، ويثبت أن لهما حلًّا. تأكّد أن الملك يسير خطوة واحدة، ولا يأسر قطعة محمية أبدًا.
      fr: >-
        Installez le diagramme. Un enfant déplace le roi pour prendre les trois gardes, immobiles. S’il entre
        sur une case attaquée, son camarade dit « Réveillés ! » et tout recommence. Solution : le fou, le
        cavalier, puis la tour. Chacun invente ensuite deux énigmes pour l’autre et montre qu’elles ont une
        solution. Vérifiez que le roi fait un seul pas et ne prend jamais une pièce protégée.
      en: >-
        Set up the diagram. One child moves the king to capture all three guards, who never move. If he steps
        on an attacked square, the partner says “We’re awake!” and the attempt restarts. The solution: bishop,
        knight, then rook. Each child then makes two puzzles for the other, and shows they can be solved.
        Watch that the king takes single steps and never captures a protected piece.
    fen: 8/6r1/8/5n2/8/3b4/8/4K3 w - - 0 1

  - title:
      ar: من الكش إلى كش مات
      fr: De l’échec au mat
      en: From check to checkmate
    aim:
      ar: يستطيع الأطفال أن ينجوا من الكش بالطرق الثلاث، وأن يميّزوه من كش مات.
      fr: Les enfants savent parer un échec de trois façons et le distinguer d’un mat.
      en: The children can get out of check in three ways, and tell check from checkmate.
    lessons: [three-ways-out-of-check, double-check, pinned-pieces, checkmate]
    homework: [mate-with-every-piece, mate-in-a-crowd, king-check-mate-test]
    worksheet: checkmate
    activity_name:
      ar: أنقذ الملك!
      fr: Sauve le roi !
      en: Save the king!
    activity:
      ar: >-
        يبني طفل وضعية كش مات بالملكين وقلعتين بيضاوين، تعطي إحداهما الكش. يتحقّق زميله منها، ثم يضيف فيلًا
        أسود يستطيع بنقلة أن يأسر القلعة أو يغطّي الكش. في الرسم يأسر الفيل من e4 القلعة التي في a8، أو يذهب
        من d6 إلى f8 فيغطّي. يتبادلان الدورين حتى ينقذا ستة ملوك. اسأل عند كل وضعية: هل يمكن الهرب؟ أو الأسر؟
        أو التغطية؟
      ar_MA: >-
        يبني طفل وضعية كش مات بالملكين ورخّين أبيضين، يعطي أحدهما الكش. يتحقّق زميله منها، ثم يضيف فيلًا أسود
        يستطيع بنقلة أن يأسر الرخ أو يغطّي الكش. في الرسم يأسر الفيل من e4 الرخ الذي في a8، أو يذهب من d6 إلى
        f8 فيغطّي. يتبادلان الدورين حتى ينقذا ستة ملوك. اسأل عند كل وضعية: هل يمكن الهرب؟ أو الأسر؟ أو
        التغطية؟
      fr: >-
        Avec les rois et deux tours blanches, un enfant construit un mat où une seule tour fait échec. L’autre
        vérifie, puis ajoute un fou noir capable de la prendre ou de s’interposer. Ici, un fou en e4 prendrait
        en a8 ; de d6, il s’interposerait en f8. Ils alternent jusqu’à six rois sauvés. Demandez chaque fois :
        peut-on fuir, prendre ou s’interposer ?
      en: >-
        Using both kings and two white rooks, one child builds a checkmate with just one rook checking. The
        partner verifies it, then adds a black bishop that can capture that rook or block the check. Here a
        bishop on e4 could capture on a8; from d6 it could block on f8. They swap roles until six kings are
        saved. Ask each time: can Black flee, capture or block?
    fen: R5k1/2R5/8/8/8/8/8/4K3 b - - 0 1

  - title:
      ar: كم تساوي القطع؟
      fr: Que valent les pièces ?
      en: What are the pieces worth?
    aim:
      ar: يستطيع الأطفال أن يميّزوا القطع الخفيفة من الثقيلة، وأن يحسبوا قيمة قطع كل لاعب بالنقاط.
      fr: Les enfants savent distinguer pièces mineures et majeures, et compter les points de chaque camp.
      en: The children can tell light pieces from heavy ones, and count each side’s material in points.
    lessons: [four-groups, why-light-or-heavy, french-names, piece-values]
    homework: [trades, hanging-pieces, light-and-heavy-test]
    worksheet: piece-values
    activity_name:
      ar: سوق القطع
      fr: Le marché aux pièces
      en: The piece market
    activity:
      ar: >-
        يضع كل طفل ملكه وجنوده في أماكنهم، ومعه 12 نقطة يشتري بها قطعًا لصفه الأول: الحصان أو الفيل بثلاث،
        والقلعة بخمس، والوزير بتسع. في الرسم مثال. يلعبان ربع ساعة. يفوز من يحقّق كش مات، وإلا فاز
        صاحب القطع الأغلى، ويُحسب الجندي بنقطة. راجع حساب المشتريات، وذكّرهما بأن المباراة الحقيقية لا تُكسب
        بجمع النقاط.
      ar_MA: >-
        يضع كل طفل ملكه وبيادقه في أماكنهم، ومعه 12 نقطة يشتري بها قطعًا لصفه الأول: الحصان أو الفيل بثلاث،
        والرخ بخمس، والوزير بتسع. في الرسم مثال. يلعبان ربع ساعة. يفوز من يحقّق كش مات، وإلا فاز
        صاحب القطع الأغلى، ويُحسب البيدق بنقطة. راجع حساب المشتريات، وذكّرهما بأن المباراة الحقيقية لا تُكسب
        بجمع النقاط.
      fr: >-
        Chacun installe son roi et ses pions, puis dépense jusqu’à 12 points pour garnir sa première rangée :
        cavalier ou fou 3, tour 5, dame 9. Le diagramme donne un exemple. Ils jouent quinze minutes.
        Le mat gagne ; sinon, le plus gros total restant l’emporte, un pion valant 1. Vérifiez les
        additions et rappelez qu’une vraie partie ne se gagne pas aux points.
      en: >-
        Each child sets up their king and pawns, then spends up to 12 points on pieces for the back rank:
        knight or bishop 3, rook 5, queen 9. The diagram shows an example. They play for fifteen minutes.
        Checkmate wins; failing that, the most material left does, with pawns worth 1. Check
        the shopping sums, and remind them that real games are never won on points.
    fen: 1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/3QK1N1 w - - 0 1

  - title:
      ar: التبييت
      fr: Le roque
      en: Castling
    aim:
      ar: يستطيع الأطفال أن يبيّتوا في الجناحين، بعد فتح الطريق والتخلّص من الكش.
      fr: Les enfants savent roquer des deux côtés, une fois le chemin libre et l’échec paré.
      en: The children can castle on either side, once the way is clear and the king is out of check.
    lessons: [castling-why-and-how, castling-short-and-long, castling-clear-way, castling-not-in-check]
    homework: [castling-path, castling-already-moved, castling-looks-illegal, castling-test]
    worksheet: castling-not-in-check
    activity_name:
      ar: الطريق إلى البيت
      fr: Le chemin de la maison
      en: The way home
    activity:
      ar: >-
        رتّب القطع كما في الرسم. يطلب طفل تبييتًا قصيرًا أو طويلًا. يغطّي زميله الكش، ويفتح الطريق، ثم يبيّت،
        دون أن يحرّك الملك أو قلعتيه قبل ذلك. الأسود لا يتحرك. هنا تكفي نقلتان للقصير، وثلاث للطويل. ثم يعيدان
        توزيع الوزير والفيل والحصان على الصف الأول، ويتبادلان الدورين، حتى يبيّت كل منهما أربع مرات. تأكّد أن
        الملك يتحرك أولًا مربعين، ثم تقف القلعة على المربع الذي عبره.
      ar_MA: >-
        رتّب القطع كما في الرسم. يطلب طفل تبييتًا قصيرًا أو طويلًا. يغطّي زميله الكش، ويفتح الطريق، ثم يبيّت،
        دون أن يحرّك الملك أو رخّيه قبل ذلك. الأسود لا يتحرك. هنا تكفي نقلتان للقصير، وثلاث للطويل. ثم يعيدان
        توزيع الوزير والفيل والحصان على الصف الأول، ويتبادلان الدورين، حتى يبيّت كل منهما أربع مرات. تأكّد أن
        الملك يتحرك أولًا خانتين، ثم يقف الرخ على الخانة التي عبرها.
      fr: >-
        Installez le diagramme ; les Noirs restent immobiles. Un enfant commande un petit ou un grand roque.
        Sans bouger roi ni tours, l’autre pare l’échec et libère le chemin, puis roque : ici, deux coups pour
        le petit, trois pour le grand. Ils redistribuent dame, fou et cavalier sur la première rangée et
        alternent, quatre fois chacun. Vérifiez : le roi d’abord, de deux cases, puis la tour sur la case
        traversée.
      en: >-
        Set up the diagram; Black never moves. One child orders short or long castling. Keeping king and rooks
        still, the other blocks the check and clears the way, then castles: here two moves for short, three
        for long. They reshuffle queen, bishop and knight along the first rank and swap, four times each.
        Watch that the king goes first, two squares, and the rook lands on the square he crossed.
    fen: 4r3/8/8/8/8/8/8/RN1QKB1R w KQ - 0 1

  - title:
      ar: التعادل
      fr: La partie nulle
      en: Draws
    aim:
      ar: يستطيع الأطفال أن يميّزوا الجمود من كش مات، وأن يعرفوا الوضعية الميتة.
      fr: Les enfants savent distinguer le pat du mat et reconnaître une position morte.
      en: The children can tell stalemate from checkmate, and recognise a dead position.
    lessons: [stalemate, stalemate-trap-and-rescue, underpromotion, dead-position]
    homework: [repetition, fifty-moves-and-agreement, draws-test]
    worksheet: stalemate
    activity_name:
      ar: ما قرار الحَكَم؟
      fr: Qu’en dit l’arbitre ?
      en: What does the arbiter say?
    activity:
      ar: >-
        رتّب القطع كما في الرسم. يلعب طفل نقلة بالوزير، فيحكم زميله: كش مات، أم جمود، أم يستمر اللعب؟ يسجّلان
        المربع والحكم، ويعيدان الوزير إلى g1، ويتبادلان الدورين. ينتهي البحث حين يجدان أربع نقلات لكش مات (g7
        وg8 وh1 وh2) ونقلتين للجمود (b1 وg6). ثم يجرّبان مربع بداية آخر دون كش. اسأل دائمًا: هل الملك في كش؟
        وهل له نقلة؟
      ar_MA: >-
        رتّب القطع كما في الرسم. يلعب طفل نقلة بالوزير، فيحكم زميله: كش مات، أم جمود، أم يستمر اللعب؟ يسجّلان
        الخانة والحكم، ويعيدان الوزير إلى g1، ويتبادلان الدورين. ينتهي البحث حين يجدان أربع نقلات لكش مات (g7
        وg8 وh1 وh2) ونقلتين للجمود (b1 وg6). ثم يجرّبان خانة بداية أخرى دون كش. اسأل دائمًا: هل الملك في كش؟
        وهل له نقلة؟
      fr: >-
        Installez le diagramme. Un enfant joue un coup de dame ; l’autre arbitre : mat, pat, ou la partie
        continue ? Ils notent la case et le verdict, remettent la dame en g1 et alternent, jusqu’à trouver
        quatre mats (g7, g8, h1, h2) et deux pats (b1, g6). Ils essaient ensuite une autre case de départ,
        sans échec. Demandez toujours : le roi est-il en échec ? Peut-il bouger ?
      en: >-
        Set up the diagram. One child makes a queen move; the other rules: checkmate, stalemate, or play on?
        They note the square and the verdict, return the queen to g1 and swap roles. The hunt ends when they
        have found four checkmates (g7, g8, h1, h2) and two stalemates (b1, g6). Then they try another
        starting square, without check. Always ask: is the king in check? Can he move?
    fen: 7k/5K2/8/8/8/8/8/6Q1 w - - 0 1

  - title:
      ar: كيف نحقّق كش مات؟
      fr: Comment faire mat
      en: How to give checkmate
    aim:
      ar: يستطيع الأطفال أن يدفعوا الملك الوحيد إلى الحافة، وأن يحقّقوا كش مات بالقطع الثقيلة.
      fr: Les enfants savent repousser un roi seul au bord et le mater avec les pièces majeures.
      en: The children can drive a lone king to the edge and checkmate him with heavy pieces.
    lessons: [back-rank-mate, ladder-mate, queen-mate, rook-mate]
    homework: [arabian-mate, mate-in-two]
    worksheet: back-rank-mate
    activity_name:
      ar: عشرون حبّة فول
      fr: Vingt haricots
      en: Twenty beans
    activity:
      ar: >-
        رتّب القطع كما في الرسم، وأعطِ الأبيض عشرين حبّة فول، يدفع منها حبّة عن كل نقلة. إن حقّق كش مات احتفظ
        بالباقي. وإن نفدت الحبّات، أو وقع جمود، أو خسر قطعة، فلا شيء له. يتبادلان اللونين، ثم يعيدان اللعب
        بوزير بدل القلعتين، ويفوز من احتفظ بحبّات أكثر. انتبه لمن يكرّر الكش دون خطة، وذكّره بدفع الملك إلى
        الحافة.
      ar_MA: >-
        رتّب القطع كما في الرسم، وأعطِ الأبيض عشرين حبّة فول، يدفع منها حبّة عن كل نقلة. إن حقّق كش مات احتفظ
        بالباقي. وإن نفدت الحبّات، أو وقع جمود، أو خسر قطعة، فلا شيء له. يتبادلان اللونين، ثم يعيدان اللعب
        بوزير بدل الرخّين، ويفوز من احتفظ بحبّات أكثر. انتبه لمن يكرّر الكش دون خطة، وذكّره بدفع الملك إلى
        الحافة.
      fr: >-
        Installez le diagramme. Les Blancs reçoivent vingt haricots et en paient un par coup. S’ils matent,
        ils gardent le reste ; en cas de pat, de pièce perdue ou de réserve épuisée, rien. Les enfants
        échangent les couleurs, puis recommencent avec une dame au lieu des tours. Qui a gardé le plus de
        haricots gagne. Guettez les échecs donnés au hasard : il faut repousser le roi au bord.
      en: >-
        Set up the diagram. White gets twenty beans and pays one for every move. After checkmate, White keeps
        the rest; after stalemate, losing a piece or running out, nothing. The children swap colours, then
        repeat with a queen instead of the rooks. Whoever has kept more beans wins. Watch for aimless checks,
        and remind them to drive the king to the edge.
    fen: 8/8/8/4k3/8/8/8/RR4K1 w - - 0 1

  - title:
      ar: حيل تربح القطع
      fr: Des ruses pour gagner des pièces
      en: Tricks that win pieces
    aim:
      ar: يستطيع الأطفال أن يربحوا قطعة بالشوكة أو التثبيت أو السيخ أو الهجوم المكشوف.
      fr: Les enfants savent gagner une pièce par une fourchette, un clouage, une enfilade ou une découverte.
      en: The children can win a piece with a fork, a pin, a skewer or a discovered attack.
    lessons: [fork, winning-with-a-pin, skewer, discovered-attack]
    homework: [winning-test, reading-moves, notation-signs]
    worksheet: fork
    activity_name:
      ar: الضيف المفاجئ
      fr: L’invité surprise
      en: The surprise guest
    activity:
      ar: >-
        يضع طفل الملكين وقلعة سوداء دون كش، ويترك فرصة لحيلة. يضيف زميله حصانًا أو فيلًا أبيض، ويسمّي حيلته.
        يلعب الأسود نقلة، فإن أسر الأبيض القلعة بعدها نال نقطة. في الرسم يصنع الحصان شوكة من f6، ويصنع الفيل
        سيخًا من b3. يتبادلان الدورين خمس مرات لكل منهما، ثم يجمعان النقاط. تأكّد أن الضيف يقف على مربع آمن،
        وأن الأسود يحاول النجاة حقًّا.
      ar_MA: >-
        يضع طفل الملكين ورخًّا أسود دون كش، ويترك فرصة لحيلة. يضيف زميله حصانًا أو فيلًا أبيض، ويسمّي حيلته.
        يلعب الأسود نقلة، فإن أسر الأبيض الرخ بعدها نال نقطة. في الرسم يصنع الحصان شوكة من f6، ويصنع الفيل
        سيخًا من b3. يتبادلان الدورين خمس مرات لكل منهما، ثم يجمعان النقاط. تأكّد أن الضيف يقف على خانة آمنة،
        وأن الأسود يحاول النجاة حقًّا.
      fr: >-
        Un enfant place les rois et une tour noire, sans échec, en laissant une ruse possible. L’autre ajoute
        un cavalier ou un fou blanc et nomme sa ruse. Les Noirs jouent ; prendre alors la tour rapporte un
        point. Ici : fourchette du cavalier en f6, ou enfilade du fou en b3. Cinq essais chacun, puis on
        compte. Vérifiez que l’invité est en sécurité et que les Noirs se défendent.
      en: >-
        One child places both kings and a black rook, with no check, leaving a trick to find. The other adds a
        white knight or bishop and names the trick. Black moves; capturing the rook next scores a point. Here
        a knight forks from f6, or a bishop skewers from b3. After five turns each, they count up. Check that
        the guest stands safely and that Black really tries to escape.
    fen: 6r1/8/8/3k4/8/8/8/7K w - - 0 1

  - title:
      ar: مباراة كاملة
      fr: Une partie entière
      en: A whole game
    aim:
      ar: يستطيع الأطفال أن يبدؤوا المباراة بداية سليمة، ويصدّوا خطة نابليون، ويستعينوا بالملك في نهايتها.
      fr: Les enfants savent bien commencer une partie, parer le coup du berger et se servir du roi en finale.
      en: The children can open a game soundly, stop Scholar’s Mate and use the king in the endgame.
    lessons: [opening-principles, scholars-mate, active-king, king-and-pawn]
    homework: [whole-game-test]
    worksheet: scholars-mate
    activity_name:
      ar: مباراة النجوم الثلاث
      fr: La partie aux trois étoiles
      en: The three-star game
    activity:
      ar: >-
        يتصافح الطفلان، ويلعبان من وضعية البداية بقاعدة اللمس. في النقلات العشر الأولى ينال كل لاعب نجمة إن
        وضع جنديًّا في المركز، وثانية إن أخرج الحصانين والفيلين، وثالثة إن بيّت. يتابعان حتى كش مات أو
        التعادل، أو يتوقفان بعد عشرين دقيقة بلا فائز. راقب الهجوم المبكر على f7 وf2، وذكّرهما بالسؤال: بماذا
        يهددني خصمي؟ ثم صفّق لكل من نال نجمة.
      ar_MA: >-
        يتصافح الطفلان، ويلعبان من وضعية البداية بقاعدة اللمس. في النقلات العشر الأولى ينال كل لاعب نجمة إن
        وضع بيدقًا في المركز، وثانية إن أخرج الحصانين والفيلين، وثالثة إن بيّت. يتابعان حتى كش مات أو التعادل،
        أو يتوقفان بعد عشرين دقيقة بلا فائز. راقب الهجوم المبكر على f7 وf2، وذكّرهما بالسؤال: بماذا يهددني
        خصمي؟ ثم صفّق لكل من نال نجمة.
      fr: >-
        Les enfants se serrent la main et jouent depuis la position initiale : pièce touchée, pièce jouée.
        Pendant ses dix premiers coups, chacun peut gagner trois étoiles : un pion au centre, cavaliers et
        fous tous sortis, le roque. Ils continuent jusqu’au mat ou à la nulle, ou s’arrêtent sans vainqueur
        après vingt minutes. Guettez les attaques précoces sur f7 et f2, puis applaudissez toutes les étoiles.
      en: >-
        The children shake hands and play from the starting position, with touch-move. In their first ten
        moves each can earn three stars: for a pawn in the centre, for bringing out both knights and both
        bishops, and for castling. They play on to checkmate or a draw, or stop after twenty minutes with no
        winner. Watch for early attacks on f7 and f2, then applaud everyone’s stars.
