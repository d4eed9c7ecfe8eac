"""PGN, studies, puzzle tables and lesson files, as people save them."""

from collections import Counter

import pytest

from tests.support import EVERY_KIND, SHARED, answer, import_text, needs_shared
from tutor import paths
from tutor.lessons.check import prove_file
from tutor.lessons.documents import document_of, read_document, to_yaml
from tutor.lessons.exchange.to_pgn import to_pgn
from tutor.lessons.lesson import LessonFile
from tutor.text.files import decode
from tutor.text.reasons import InputError
from tutor.text.yaml_tree import parse_yaml
from tutor.wording.markdown import to_text

FORK = '[FEN "4k3/1q6/8/8/4N3/8/5PP1/6K1 w - - 0 1"]\n'
BACK_RANK = '[FEN "6k1/5ppp/8/8/8/8/8/2R1R1K1 w - - 0 1"]\n'
STUDY = f"""[Event "دراسة: الشوكة"]
[Orientation "black"]
{FORK}
{{ افتتاح [%cal Ge4d6] [%csl Rb7] }} 1. Nd6+ {{ جيد [%cal Rd6b7] }} (1. Nf6+ {{ لا يكفي }}) 1... Kd7
(1... Ke7 2. Nxb7) 2. Nxb7 *

[Event "دراسة: المات"]
[Termination "mate in 1"]
{BACK_RANK}
*
"""
PUZZLES = """PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes
00008,6k1/p4ppp/8/8/8/8/5PPP/2R1R1K1 b - - 0 1,a7a6 e1e8,600,80,90,100,mate mateIn1
1E234,8/5P1k/5K2/p7/8/8/8/8 b - - 0 1,a5a4 f7f8r a4a3 f8f7,900,80,90,100,endgame
"""


def steps_of(text, **options):
    return [step for lesson in import_text(text, **options).lessons for step in lesson["steps"]]


def moves_of(text, **options):
    (step,) = steps_of(text, **options)
    return step["moves"]


def test_a_study_keeps_its_comments_variations_drawings_and_orientation():
    result = import_text(STUDY)
    lesson = read_document(result.lessons[0]).lesson
    line, goal = lesson.steps.values()
    assert (lesson.title, lesson.language, line.kind, goal.kind) == ("دراسة", "ar", "line", "goal")
    assert (to_text(line.text), line.arrows, line.marks, line.orientation) == (
        "الشوكة  افتتاح",
        ["e4d6"],
        ["b7"],
        "black",
    )
    assert (
        line.moves
        == "1. Nd6+ { جيد [%cal Gd6b7] } (1. Nf6+? { لا يكفي }) 1... Kd7 (1... Ke7 2. Nxb7) 2. Nxb7"
    )
    assert answer(line, "Nf6").outcome == "wrong"
    assert answer(goal, "Rc8").outcome == "solved"
    assert ["mistake" in " ".join(entry.warnings) for entry in result.entries] == [True, False]


@pytest.mark.parametrize("text", [STUDY, PUZZLES, EVERY_KIND.read_text("utf-8")], ids=["pgn", "csv", "yaml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1256"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(text, encoding, line_end):
    assert import_text(decode(text.replace("\n", line_end).encode(encoding))) == import_text(text)


@pytest.mark.parametrize(
    "saved",
    [
        STUDY.replace("\n", "\n\n\n"),
        STUDY.replace("\n\n", "\n"),
        STUDY.replace("\n", " "),
        STUDY.replace(" *", ""),
    ],
    ids=["spread", "tight", "one line", "no result"],
)
def test_blank_lines_make_no_games(saved):
    assert steps_of(saved) == steps_of(STUDY)


@pytest.mark.parametrize(
    "saved",
    [
        PUZZLES.replace(",", ";"),
        PUZZLES.replace(",", "\t"),
        "sep=;\n" + PUZZLES.replace(",", ";"),
        "ألغاز الصف الثالث,,,,,,,\n,,,,,,,\n" + PUZZLES + ",,,,,,,\n",
        PUZZLES.partition("\n")[2],
        "\n".join('"' + line.replace(",", '","') + '"' for line in PUZZLES.splitlines()),
        "\n".join(",".join(line.split(",")[::-1]) for line in PUZZLES.splitlines()),
        "\n".join("," + line for line in PUZZLES.splitlines()[1:]),
        PUZZLES.replace("00008", "8").replace("1E234", "1.00E+234"),
    ],
)
def test_a_spreadsheets_ways_change_nothing(saved):
    assert steps_of(saved) == steps_of(PUZZLES)
    assert not any(entry.refusal for entry in import_text(saved).entries)


def test_a_puzzle_begins_after_the_opponents_move_and_takes_any_mate():
    first, _ = read_document(import_text(PUZZLES).lessons[0]).lesson.steps.values()
    assert (first.after, answer(first, "c1c8").outcome) == ("a7a6", "solved")


@pytest.mark.parametrize(
    "movetext",
    [
        "1. e4 e5 2. Cf3 Cc6 3. Fc4 Fc5 4. 0-0 Rf8 *",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O-O ♚f8 *",
        "1. e4 e5 2. حf3 حc6 3. فc4 فc5 4. 0–0 مf8 *",
        "١. e٤ e٥ ٢. Nf٣ Nc٦ ٣. Bc٤ Bc٥ ٤. O-O Kf٨ *",
        "1.e4 e5 2.Nf3 2...Nc6 3.Bc4 Bc5 4.0-0 Kf8 ½-½",
    ],
)
def test_local_letters_and_digits(movetext):
    assert moves_of(movetext) == "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Kf8"


def test_r_alone_is_never_guessed_in_silence():
    both = '[FEN "7k/8/8/8/8/8/4K3/R7 w"]\n1. Rd1 *'
    assert (moves_of(both), moves_of(both, letters="fr")) == ("1. Rd1", "1. Kd1")
    assert "R was read as the rook" in import_text(both).entries[0].warnings[0]
    assert "for the king" in import_text(both.replace("Rd1", "Rd3")).entries[0].warnings[0]
    assert steps_of(f"{both}\n1. Cf3 *")[0]["moves"] == "1. Kd1"


@pytest.mark.parametrize(
    ("chapter", "cause"),
    [
        ('[Variant "Chess960"]\n1. e4 *', "Chess960"),
        ('[Event "x"]\n1. e4 e5 2. Ke3 *', "Ke3"),
        ('[Event "x"]\n1. Sf3 *', "Sf3"),
        ('[Event "x"]\n1. e4 -- 2. d4 *', "--"),
        ('[Event "x"]\n1. Nxf3 *', "nothing to take"),
        ('[Event "x"]\n1... e4 *', "White's turn"),
        ('[Event "x"]\n1. e4 { never closed', "{"),
        ('[Event "x"]\n1. e4 (1. d4 *', "("),
        ('[FEN "8/8/8 w"]\n*', "FEN"),
        ('[SetUp "1"]\n1. e4 *', "FEN"),
    ],
)
def test_a_chapter_that_cant_be_used_is_named_and_the_others_are_imported(chapter, cause):
    bad, *others = import_text(f"{chapter}\n\n{STUDY}").entries
    assert (bad.number, bad.step, cause in bad.refusal) == (1, None, True)
    assert [entry.step["kind"] for entry in others] == ["line", "goal"]


@pytest.mark.parametrize(
    ("chapter", "kind", "warning"),
    [
        ("1. e4 e5 *", "explain", ""),
        (f"{FORK}*", "explain", ""),
        (f'[Termination "+300cp in 2"]{FORK}*', "explain", "+300cp in 2"),
        (f'[Termination "mate in 5"]{BACK_RANK}*', "explain", "mate in 5"),
        (f'[Termination "mate in 1"]{FORK}*', "explain", "can't be forced"),
        (f'[Termination "mate in 1"]{BACK_RANK}1. Re8# *', "goal", "written ones were left out"),
        (f"{FORK}1. Nf6+? *", "explain", "another kind"),
        ('[Termination "Time forfeit"]1. e4 1-0', "explain", ""),
        ('[FEN "4k3/8/8/8/8/8/8/4K1R1 w K"]1. Rg8+ *', "line", "castling"),
    ],
)
def test_the_kind_of_step_and_its_warning(chapter, kind, warning):
    (entry,) = import_text(chapter).entries
    assert entry.step["kind"] == kind
    assert warning in " ".join(entry.warnings) if warning else not entry.warnings


def test_in_an_interactive_chapter_the_learner_plays_the_side_below():
    (step,) = steps_of('[ChapterMode "gamebook"][Orientation "black"] 1. e4 { Answer. } e5 *')
    assert (step["kind"], step["after"], step["moves"], step["text"]) == ("line", "e4", "1... e5", "Answer.")


def test_a_comments_words_are_no_markup():
    words = r"a *b* [[rook]] [x](http://y) <b> &amp; `c` \ _d_"
    (step,) = steps_of(f"{{ {words} }} 1. e4 *")
    assert to_text(step["text"]) == words


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "bad-import.nothing"),
        ("Dear colleague, here is my letter.", "bad-import.nothing"),
        ("1. e4 *\n" * 5001, "bad-import.too-many-chapters"),
        (f'[Termination "mate in 3"]{FORK}*\n' * 201, "bad-import.too-many-goals"),
        ("format: 1\nsteps: [", "bad-import"),
    ],
    ids=range(5),
)
def test_a_file_that_cant_be_used(text, code):
    with pytest.raises(InputError) as refusal:
        import_text(text)
    assert refusal.value.reason.code == code


def test_a_long_file_becomes_several_lessons():
    lessons = import_text("1. e4 *\n" * 250).lessons
    assert [(each["id"], len(each["steps"])) for each in lessons] == [
        ("file-01", 100),
        ("file-02", 100),
        ("file-03", 50),
    ]


@pytest.mark.parametrize(
    "path", [EVERY_KIND, *paths.COURSE.glob("[0-9]*/01-*.yaml")], ids=lambda path: path.stem
)
def test_a_lesson_downloads_and_uploads_unchanged(path):
    file = LessonFile(path)
    document = document_of(file.lesson)
    assert parse_yaml(to_yaml(document)).value == document
    again = read_document(document).lesson
    assert [list(step.texts()) for step in again.steps.values()] == [
        list(step.texts()) for step in file.lesson.steps.values()
    ]
    assert document_of(again) == document


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "010",
        "a: b",
        "[[rook]]",
        " a\n b ",
        "a\n\nb\n",
        "a\n\u00a0b",
        "- x\n#y",
        "\u200fa\nb: \u00a0c",
        "'\"\\",
    ],
)
def test_any_text_survives_the_file(text):
    assert parse_yaml(to_yaml({"text": text})).value == {"text": text}


def test_exported_pgn_imports_again():
    lesson = LessonFile(EVERY_KIND).lesson
    again = read_document(import_text(to_pgn(lesson, to_text)).lessons[0]).lesson
    assert again.title == lesson.title
    for before, after in zip(lesson.steps.values(), again.steps.values(), strict=True):
        assert after.position.fen == before.position.fen
        assert " ".join(to_text(before.text).split()) in to_text(after.text)
        if before.kind == "line" or (before.kind, getattr(before, "goal", "")) == ("goal", "mate"):
            assert (after.kind, after.solve()) == (before.kind, before.solve())


@needs_shared
@pytest.mark.parametrize(
    ("name", "kinds", "left_out"),
    [
        ("chessbase-empty-line", {"explain": 1}, []),
        ("cutechess-fischerrandom", {}, [1, 2, 3, 4]),
        ("kasparov-deep-blue-1997", {"explain": 6}, []),
        ("study-checkmate-patterns", {"goal": 14, "explain": 3}, []),
        ("study-compositions", {"explain": 1, "line": 63}, []),
        ("study-interactive-lessons", {"line": 16}, []),
        ("study-the-fork", {"explain": 13, "line": 4}, [1]),
        ("utf8-bom", {"explain": 2}, []),
    ],
)
def test_other_peoples_files(name, kinds, left_out):
    result = import_text(decode((SHARED / "data" / "pgn" / f"{name}.pgn").read_bytes()))
    assert Counter(entry.step["kind"] for entry in result.entries if entry.step) == kinds
    assert [entry.number for entry in result.entries if entry.refusal] == left_out
    for lesson in result.lessons[:1]:
        file = read_document(parse_yaml(to_yaml(lesson)).value)
        prove_file(file)
        assert file.problems == []


def test_a_clubs_signs_and_words_are_no_moves():
    assert (
        moves_of("1. e4 += e5 N 2. Fc4 { voir [#] } Cc6 ± 3. Dh5 Cf6 4. Dxf7 mat 1-0")
        == "1. e4 $14 e5 $146 2. Bc4 { voir } 2... Nc6 $16 3. Qh5 Nf6 4. Qxf7#"
    )


def test_a_comment_does_not_make_pgn_a_lesson_file():
    assert len(steps_of('[Event "x"]\n{ the time\nformat: blitz } 1. e4 *')) == 1


def test_an_upload_is_given_what_the_editor_has_no_field_for():
    step = "  - {id: a, kind: choice, text: t, options: [{text: o, correct: true}]}\n"
    result = import_text(f"author: me\ntitle: t\nsteps:\n{step}{step}")
    assert (read_document(result.lessons[0]).problems, len(result.problems)) == ([], 6)
