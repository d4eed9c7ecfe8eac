"""Properties of every parser. What is written reads back; what is damaged is read, or refused in words.

Add `--hypothesis-profile long` for a thorough run.
"""

import csv
import io
import random
from contextlib import contextmanager

import chess
import chess.pgn
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support import EVERY_KIND, PUZZLES, START, TWO_BISHOPS, import_text
from tutor.glossary.files import course_glossary
from tutor.lessons.documents import as_draft, read_document, to_yaml
from tutor.lessons.exchange.pgn_text import split_games
from tutor.lessons.exchange.puzzle_rows import puzzle_rows
from tutor.practice.puzzles import checked_line
from tutor.rules.fen import parse_fen
from tutor.rules.movetext import parse_movetext
from tutor.rules.notation import write_movetext, written
from tutor.rules.typed import judge_typed
from tutor.text.files import decode
from tutor.text.folding import arabic_indic_digits
from tutor.text.names import valid_name
from tutor.text.reasons import InputError
from tutor.text.rosters import roster_from_file, roster_from_text
from tutor.text.workbooks import workbook_bytes
from tutor.text.yaml_tree import parse_yaml
from tutor.wording.speaker import speaker_for

ARABIC = speaker_for("ar")
MOVETEXT = "{أولًا} 1. e4 e5 (1... c5 $1 2. Nf3 {[%cal Gd2d4]}) 2. Bc4!? Nc6 ; note\n3. Qh5 Nf6?? 4. Qxf7# 1-0"
PGN = f'[Event "درس"]\n\n{MOVETEXT}\n\n[FEN "{TWO_BISHOPS}"]\n[ChapterMode "gamebook"]\n\n1. O-O-O Ke7 *\n'
ROSTER = "قائمة الصف\nالرقم;الاسم;اللقب\n1;سلمى;بن علي\n2;Zoé;Martin\n;المجموع;2\n"
STEPS = parse_yaml(EVERY_KIND.read_text("utf-8")).value["steps"]
NOISE = st.text(
    "{}()[]<>\"';:,./\\|%$#*+-=!? \t\r\n\0\u200f\u00a0٤²½0189abhxOKQNpwقم♘", max_size=3
) | st.text(max_size=2)
NAMES = ["سلمى بن علي", "عمر الفاسي", "آية الله", "Zoé Martin", "Jean-Noël D'Arc", "محمد أمين"]


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        copied = text[draw(st.integers(0, len(text))) :][:12]
        text = text[:start] + draw(NOISE | st.just(copied)) + text[start + draw(st.integers(0, 6)) :]
    return text


@st.composite
def games(draw):
    dice, board = random.Random(draw(st.integers())), chess.Board(draw(st.sampled_from([START, TWO_BISHOPS])))
    for _ in range(draw(st.integers(1, 60))):
        if moves := list(board.legal_moves):
            board.push(dice.choice(moves))
    return board


@contextmanager
def or_refused_in_words():
    try:
        yield
    except InputError as error:
        sentence = ARABIC.say(error.reason)
    else:
        return
    assert sentence.encode()


def main_line(root):
    return [node.position.last_move for node in root.main_line()]


@given(games())
def test_a_fen_reads_and_writes_as_python_chess_does(board):
    position = parse_fen(fen := board.fen(en_passant="xfen"))
    assert (position.fen, position.board.piece_map()) == (fen, board.piece_map())


@given(damaged(TWO_BISHOPS) | damaged("4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 2"))
def test_a_damaged_fen(text):
    with or_refused_in_words():
        position = parse_fen(text)
        assert position.fen == position.board.fen(en_passant="xfen") == parse_fen(position.fen).fen


@given(games(), st.sampled_from([("en", "KQRBN"), ("fr", "RDTFC"), ("ar", "موقفح"), (None, "♔♕♖♗♘")]))
def test_a_move_reads_back_in_every_notation(board, notation):
    move, (letters, signs) = board.pop(), notation
    position = parse_fen(board.fen())
    for text in (spelled := written(position, move, signs), arabic_indic_digits(spelled), move.uci()):
        assert judge_typed(position, text, letters).move == move


@given(damaged(MOVETEXT))
def test_damaged_movetext(text):
    with or_refused_in_words():
        root, board = parse_movetext(parse_fen(START), text), chess.Board()
        for move in main_line(root):
            assert board.is_legal(move)
            board.push(move)
        assert main_line(parse_movetext(parse_fen(START), write_movetext(root))) == board.move_stack


@given(
    st.lists(games(), min_size=1, max_size=3), st.sampled_from(["\n", "\r\n", "\r", "\n\n\n"]), st.booleans()
)
def test_games_are_told_apart_however_they_were_saved(boards, newline, is_utf16):
    text = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards).replace("\n", newline)
    found = list(split_games(decode(text.encode("utf-16" if is_utf16 else "utf-8-sig"))))
    assert len(found) == len(boards)
    for game, board in zip(found, boards, strict=True):
        assert main_line(parse_movetext(parse_fen(board.root().fen()), game.movetext)) == board.move_stack


@given(damaged(PGN) | damaged(PUZZLES.read_text()[:200]))
def test_a_damaged_import_gives_only_sound_lessons(text):
    with or_refused_in_words():
        imported = import_text(text, "file", "ar")
        assert all(entry.step or entry.refusal for entry in imported.entries)
        assert [problem for lesson in imported.lessons for problem in read_document(lesson).problems] == []


@given(damaged(PUZZLES.read_text()))
def test_a_damaged_puzzle_is_stored_only_if_it_can_be_played(text):
    with or_refused_in_words():
        for row in puzzle_rows(text.splitlines(keepends=True)):
            with or_refused_in_words():
                fen, moves = checked_line(row.cells.get("fen", ""), row.cells.get("moves", ""))
                assert len(main_line(parse_movetext(parse_fen(fen), moves))) == len(moves.split()) > 1


@given(
    st.sampled_from(
        [to_yaml({"format": "1", "id": "a", "title": "درس", "steps": [step]}) for step in STEPS]
    ).flatmap(damaged)
)
def test_a_damaged_lesson_is_whole_or_says_what_is_wrong(text):
    with or_refused_in_words():
        draft = as_draft(parse_yaml(text).value)
        file = read_document(draft)
        assert all(ARABIC.say(problem.reason) for problem in file.problems)
        assert file.problems or len(file.lesson.steps) == len(draft["steps"])


@given(st.text(min_size=1) | damaged("نص: *مهم* - 1-0 # no"))
@example("\u00a0")
@example("\u200fنص\nAttention:\u00a0le roi")
def test_any_text_survives_a_lesson_file(text):
    with or_refused_in_words():
        draft = as_draft({"title": text, "steps": [{"text": text}]})
        assert as_draft(parse_yaml(to_yaml(draft)).value) == draft


@given(
    st.lists(st.sampled_from(NAMES), min_size=1, unique=True),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "xlsx"]),
    st.sampled_from([["الرقم", "الاسم"], ["N°", "Nom et prénom"], None]),
)
def test_a_roster_gives_its_names_however_it_was_saved(names, delimiter, form, header):
    rows, text = [*filter(None, [header]), *enumerate(names, 1)], io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    content = (
        workbook_bytes({"a": rows}, right_to_left=True) if form == "xlsx" else text.getvalue().encode(form)
    )
    assert roster_from_file(content).names == names


@given(damaged(ROSTER), st.binary(max_size=40))
def test_a_damaged_roster_gives_only_names(text, junk):
    for read, content in (
        (roster_from_text, text),
        (roster_from_file, junk),
    ):
        with or_refused_in_words():
            roster = read(content)
            assert [valid_name(name) for name in roster.valid_names()] == roster.names
            assert all(map(ARABIC.say, roster.notes))


@given(st.sampled_from(["التبييت", "أخذ بالمرور", "échec et mat"]), st.data())
def test_a_search_overlooks_marks_that_a_reader_would(query, data):
    place, index = data.draw(st.integers(1, len(query))), course_glossary().index
    marked = query[:place] + data.draw(st.text("\u064e\u0651\u0640\u200f\ufeff", max_size=3)) + query[place:]
    assert index.search(f" {marked.upper()} ")[0].term is index.search(query)[0].term
