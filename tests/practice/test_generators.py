"""python-chess, which composed none of them, confirms what each generated exercise claims."""

import random
from itertools import pairwise

import chess
import pytest

from tests.support import answer, fault_codes
from tutor import clock
from tutor.practice import speed
from tutor.practice.generators import stock_of
from tutor.practice.naturalness import looks_natural
from tutor.practice.schedule import after_success
from tutor.practice.sets import Background, Item, PracticeSet, drill_set
from tutor.practice.tactics import position_for, position_that_is
from tutor.rules.rule import Rule, Status
from tutor.services.practice.sets import worded


@pytest.fixture
def stock(shared_site):
    return stock_of(shared_site.course)


def boards(make):
    found = [chess.Board(make(random.Random(seed)).fen) for seed in range(25)]
    assert all(board.is_valid() for board in found)
    assert len({board.board_fen() for board in found}) == 25
    assert {board.turn for board in found} == {chess.WHITE, chess.BLACK}
    return found


def after(board, move):
    board = board.copy()
    board.push(move)
    return board


def test_every_generated_exercise_passes_the_check_that_lessons_pass(stock):
    for topic, makers in stock.makers.items():
        for make in makers:
            for seed in range(5):
                step = worded(make(random.Random(seed)), "1", [topic], "ar")
                assert (topic, fault_codes(step), answer(step, *step.solve()).outcome) == (
                    topic,
                    [],
                    "solved",
                )


def test_each_rule_has_its_breach_and_a_legal_look_alike_with_the_same_reason_on_offer(stock, shared_site):
    topics = shared_site.course.rule_topics
    for topic in set(topics.values()):
        breach, legal = (worded(make(random.Random(1)), "1", [], "ar") for make in stock.makers[topic][:2])
        assert topics[breach.verdict.rule] == topic
        assert chess.Board(legal.position.fen).is_legal(chess.Move.from_uci(legal.move))
        assert topic in {topics[reason] for reason in legal.reasons}


def test_a_beginner_is_offered_no_reason_from_a_later_unit(stock):
    offered = {
        rule
        for seed in range(20)
        for make in stock.makers["rook"]
        for rule in make(random.Random(seed)).fields["reasons"]
    }
    assert offered == {"rook-shape", "path-blocked", "own-piece"}


@pytest.mark.parametrize("task", ["mate", "back-rank"])
def test_a_mate_in_one_is_there(task):
    for board in boards(lambda dice: position_for(task, dice)):
        assert any(after(board, move).is_checkmate() for move in board.legal_moves)


def test_the_check_can_be_escaped():
    assert all(
        board.is_check() and not board.is_checkmate()
        for board in boards(lambda dice: position_for("escape", dice))
    )


def test_one_piece_is_unprotected_and_can_be_taken():
    for board in boards(lambda dice: position_for("loose-piece", dice)):
        taken = {move.to_square for move in board.generate_legal_captures()}
        assert any(not board.is_attacked_by(not board.turn, square) for square in taken)


@pytest.mark.parametrize(
    ("status", "is_check", "is_stuck"),
    [
        (Status.PLAYING, False, False),
        (Status.CHECK, True, False),
        (Status.CHECKMATE, True, True),
        (Status.STALEMATE, False, True),
    ],
)
def test_a_state_is_what_was_asked_for(status, is_check, is_stuck):
    for board in boards(lambda dice: position_that_is(status, dice, ending=True)):
        assert (board.is_check(), not any(board.legal_moves)) == (is_check, is_stuck)


def test_a_sets_id_gives_the_set_back(stock):
    for topic in stock.topics:
        chosen = drill_set(stock, topic, "0123abcd", Background(stock.topics))
        assert PracticeSet.read(chosen.id, stock) == chosen
    longest = PracticeSet("day", "0123abcd", (*[Item("capture", 31)] * 8, 999_999_999, 999_999_999))
    assert PracticeSet.read(longest.id, stock) == longest


def test_the_knights_paths_are_shortest():
    for question in speed.questions("knight-path", "seed"):
        stops = [*map(chess.parse_square, question.path)]
        assert all(chess.square_knight_distance(*pair) == 1 for pair in pairwise(stops))
        assert len(stops) - 1 == chess.square_knight_distance(stops[0], stops[-1])
        assert question.is_answered_by(question.path[1:])
        assert not question.is_answered_by([question.square] * (len(stops) - 1))


def test_learners_are_drilled_on_every_rule_in_positions_that_look_like_chess(stock, shared_site):
    steps = [
        worded(stock.makers[topic][0](random.Random(seed)), "1", [], "en")
        for topic in set(shared_site.course.rule_topics.values())
        for seed in range(12)
    ]
    assert {step.verdict.rule for step in steps} == set(Rule)
    assert all(("came back" in step.text) == (step.verdict.rule is Rule.CASTLE_RIGHT_LOST) for step in steps)
    assert all(looks_natural(step.position.board) for step in steps)


@pytest.mark.parametrize(
    "placement",
    [
        "r3k3/pp6/8/8/8/8/PP6/6KR",
        "r3k3/pp6/8/8/5B2/8/1P1P4/4K3",
        "r3k3/pp6/8/8/8/8/1P1P4/R1b1K3",
        "r2qk3/pppp4/8/8/4K3/8/PPPP4/R2Q4",
        "r2qk2r/pppp4/8/8/8/8/PPPP4/4K3",
    ],
)
def test_what_no_game_looks_like(placement):
    assert not looks_natural(chess.Board(placement))


def test_a_first_right_answer_with_a_hint_is_no_mistake():
    memory = after_success(None, now := clock.now(), with_help=True)
    assert (memory.is_mistaken, memory.due_at > now) == (False, True)
