"""The catalogues are complete, and hold nothing that the code doesn't use."""

import ast
import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from tests.support import ROOT
from tutor import paths
from tutor.exercises.rulings import LEGAL
from tutor.rules.rule import Claim, Rule, Status
from tutor.wording.catalog import translations
from tutor.wording.editor import EDITOR
from tutor.wording.speaker import AGREEMENT, PLACEHOLDER, REASONS, speaker_for

KEYWORDS = {**DEFAULT_KEYWORDS, "later": None, "later_counted": (1, 2)}


def catalogue(language, domain="messages"):
    with (paths.TRANSLATIONS / language / "LC_MESSAGES" / f"{domain}.po").open("rb") as file:
        return read_po(file)


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@pytest.mark.parametrize("language", ["ar", "ar_MA", "fr"])
def test_no_message_is_missing_or_unused(language):
    sources = [(ROOT / "tutor", "**.py", "python"), (paths.TEMPLATES, "**.html", "jinja2")]
    used = {
        found[2]
        for folder, *method in sources
        for found in extract_from_dir(folder, [method], keywords=KEYWORDS)
    }
    assert {message.id for message in catalogue(language) if message.id} == used


@pytest.mark.parametrize("language", ["ar", "ar_MA", "fr"])
def test_every_form_is_translated_with_the_same_placeholders(language):
    messages = catalogue(language)
    for message in (message for message in messages if message.id):
        wanted = set(PLACEHOLDER.findall(forms(message.id)[0]))
        assert not message.fuzzy
        if language == "ar_MA" and not any(forms(message.string)):
            continue
        assert len(forms(message.string)) == (messages.num_plurals if message.pluralizable else 1)
        for form in forms(message.string):
            assert form, message.id
            # Arabic says "one" and "two" with the noun alone.
            assert wanted - {"count"} <= set(PLACEHOLDER.findall(form)) <= wanted, message.id
            assert {name for name, *_ in AGREEMENT.findall(form)} <= wanted, message.id


def test_every_reason_has_words_and_all_words_have_a_reason():
    raised, mentioned = set(), set()
    for path in (ROOT / "tutor").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in (
                "Reason",
                "InputError",
                "FieldError",
            ):
                raised |= {code.value for code in node.args[:1] if isinstance(code, ast.Constant)}
            if isinstance(node, ast.Constant) and path.parent.name != "wording":
                mentioned.add(node.value)
    editor = (ROOT / "tutor" / "wording" / "editor.py").read_text("utf-8")
    mentioned |= {code for code in EDITOR if editor.count(f'"{code}"') > 1}
    raised |= {code for code in mentioned if re.fullmatch(r"(wrong|hint|bad-fen)\.[a-z.-]+", str(code))}
    mentioned |= {f"ruling.{ruling}" for ruling in (LEGAL, *Rule, *Status, *Claim)}
    assert raised - set(REASONS) == set()
    assert set(REASONS) - mentioned == set()


def test_arabic_has_six_plural_forms():
    counted = [
        speaker_for("ar").ngettext("%(count)s exercise", "%(count)s exercises", n)
        for n in (0, 1, 2, 3, 11, 100)
    ]
    assert counted == ["لا تمارين", "تمرين واحد", "تمرينان", "3 تمارين", "11 تمرينًا", "100 تمرين"]


def test_the_maghreb_edition_falls_back_to_arabic():
    assert speaker_for("ar_MA").gettext("Hint") == "تلميح"


def test_a_partly_filled_plural_falls_back_whole(tmp_path, monkeypatch):
    folder = tmp_path / "ar_XX" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    partial = catalogue("ar")
    partial["%(count)s exercise"].string = ("x", "", "", "", "", "")
    with (folder / "messages.po").open("wb") as file:
        write_po(file, partial)
    translations("ar", "messages")
    monkeypatch.setattr(paths, "TRANSLATIONS", tmp_path)
    assert translations("ar_XX").ngettext("%(count)s exercise", "%(count)s exercises", 2) == "تمرينان"
