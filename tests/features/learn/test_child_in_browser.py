"""A child who can't read yet: the welcome, the hand, and being read to."""

from playwright.sync_api import expect

from tests.wording.vowelling import faults_in

VOICES = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "ar-SA", localService: %s }];
    speechSynthesis.speak = (utterance) => said.push(utterance.text);
"""


def said(learner):
    return learner.page.evaluate("said.splice(0)")


def test_a_girl_chooses_in_pictures_and_follows_the_hand(learner):
    page, hand = learner.page, learner.page.locator(".hand")
    page.goto("/")
    for choice in ("you=f", "vowels=on"):
        page.click(f'#welcome [href$="{choice}"]')
        page.wait_for_selector(f'#welcome [href$="{choice}"][aria-current]')
    assert learner.violations() == []
    page.click(".continue")
    learner.started()
    expect(hand).to_have_attribute("data-move", "d2d6")
    learner.drag("d2", "e3")
    learner.hears("illegal")
    expect(hand).to_have_count(1)
    learner.drag("d2", "d6")
    learner.hears("solved", "أَحْسَنْتِ")
    expect(hand).to_have_count(0)
    learner.open("first-checkmate/queen-too")
    expect(hand).to_have_count(0)
    learner.click("#hint", "#hint", "#hint")
    expect(hand).to_have_attribute("data-move", "c3c8")


def test_with_reduced_motion_the_hand_stands_still_beside_an_arrow(new_learner):
    learner = new_learner(reduced_motion="reduce")
    learner.open("first-rook/up")
    expect(learner.page.locator('[data-arrow="d2d6"]')).to_have_count(1)
    assert learner.page.evaluate("document.getAnimations().length") == 0


def test_one_switch_reads_prompts_options_and_feedback_with_their_vowels(learner):
    learner.page.add_init_script(VOICES % "true")
    learner.open("first-rook/up")
    assert said(learner) == []
    learner.click("#speak")
    learner.drag("d2", "d6")
    heard = said(learner)
    learner.open("board/which-board-is-ready")
    learner.click('[data-option="oblong"]')
    heard += said(learner)
    # A prompt and its feedback; a prompt, three options and the feedback.
    assert (len(heard), faults_in(" . ".join(heard))) == (7, [])
    learner.click("#speak", "#hint")
    assert said(learner) == []


def test_a_voice_that_is_not_on_the_device_is_not_used_and_the_parent_is_told(learner):
    learner.page.add_init_script(VOICES % "false")
    learner.open("first-rook/up")
    learner.click("#speak")
    expect(learner.page.locator("#no-voice")).to_contain_text("Android")
    expect(learner.page.locator("#no-voice")).to_be_visible()
    assert said(learner) == []
