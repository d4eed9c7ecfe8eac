"""A step of each kind, solved by mouse."""

from playwright.sync_api import expect

from tests.browser.learner import WIDE


def test_explain_plays_its_moves_and_then_goes_on(learner):
    learner.open("every-kind/short-castling")
    learner.click("#watch")
    learner.sees(g1="wK", f1="wR")
    learner.click("#next")
    learner.page.wait_for_url("**/knight-reach")
    assert learner.solved() == ["every-kind/short-castling"]


def test_explain_has_comments_and_variations(learner):
    learner.open("player/variations")
    learner.click("#later")
    expect(learner.feedback).to_have_text("نقلة في المركز.")
    expect(learner.page.locator('[data-arrow="e4d5"]')).to_be_visible()
    learner.click("text=1. d4", "#later")
    learner.sees(e4=None, d4="wP", d5="bP")


def test_squares(learner):
    learner.open("every-kind/knight-reach")
    learner.click("b3", "c2", "#check")
    learner.hears("wrong", "b3")
    learner.click("b3", "#check")
    learner.hears("solved")
    assert learner.stars() == 2


def test_collect(learner):
    learner.open("every-kind/two-stars")
    learner.drag("a1", "a6")
    learner.hears("continue", "بقيت نجمة واحدة")
    expect(learner.page.locator(".star")).to_have_count(1)
    learner.click("a6", "f6")
    learner.hears("solved")
    assert learner.stars() == 3


def test_an_impossible_collect(learner):
    learner.open("every-kind/wrong-colour")
    learner.drag("c1", "e4")
    learner.hears("illegal")
    learner.click("#impossible")
    learner.hears("solved")
    assert learner.stars() == 3


def test_goal_with_the_promotion_picker(learner):
    learner.open("every-kind/not-a-queen")
    learner.drag("f7", "f8")
    learner.press("Escape")
    learner.sees(f7="wP", f8=None)
    learner.settle()
    learner.drag("f7", "f8")
    learner.click("#promotion [value=q]")
    learner.hears("wrong", "الجمود")
    learner.click("#resume")
    learner.drag("f7", "f8")
    learner.click("#promotion [value=r]")
    learner.hears("continue")
    learner.sees(f8="wR", h6="bK")
    learner.drag("f8", "h8")
    learner.hears("solved")


def test_line_asks_the_other_reply_afterwards(learner):
    learner.open("player/two-replies")
    learner.drag("e4", "d6")
    learner.sees(d7="bK")
    learner.drag("d6", "b7")
    learner.hears("continue", "والآن")
    learner.sees(e7="bK", b7="bQ", d6="wN")
    learner.drag("d6", "b7")
    learner.hears("solved")


def test_arbiter(learner):
    learner.open("every-kind/may-white-castle")
    learner.click("[data-option=legal]")
    learner.hears("wrong", "f1", "d3")
    learner.click("#resume", "[data-option=castle-through-check]")
    learner.hears("solved")


def test_choice(learner):
    learner.open("every-kind/who-starts")
    learner.click("[data-option=black]")
    learner.hears("wrong", "يبدأ الأبيض دائمًا")
    learner.click("[data-option=white]")
    learner.hears("solved")
    learner.open("player/several")
    learner.click("[data-option=bishop]", "[data-option=knight]", "#check")
    learner.hears("solved")


def test_sort(new_learner):
    learner = new_learner(WIDE)
    learner.open("every-kind/light-or-heavy")
    for card in ("bishop", "knight", "rook"):
        learner.drag(f"[data-card={card}]", "[data-group=minor-piece]")
    learner.click("[data-card=queen]", "[data-group=major-piece] .name", "#check")
    learner.hears("wrong", "قلعة")
    learner.click("[data-card=rook]", "[data-group=major-piece] .name", "#check")
    learner.hears("solved")


def test_setup(learner):
    learner.open("every-kind/royal-couple")
    learner.drag("[data-place=wK]", "d1")
    learner.click("#check")
    learner.hears("wrong", "d1")
    learner.drag("d1", "e1")
    learner.click("[data-place=wQ]", "d1", "#check")
    learner.hears("solved")


def test_play(learner, shared_site):
    learner.open("every-kind/two-rooks")
    learner.drag("a1", "a2")
    learner.hears("continue", "14")
    learner.click("#undo")
    learner.sees(a1="wR", e5="bK")
    for move in shared_site.course.lesson("every-kind").step("two-rooks").solve():
        learner.drag(move[:2], move[2:])
    learner.hears("solved", "كش مات")
