import re

import pytest

from tutor.wording.bidi import isolated
from tutor.wording.markdown import to_html, to_text


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("النتيجة 1-0", ["1-0"]),
        ("العب 3. Bxf7+ الآن", ["3. Bxf7+"]),
        ("بعد 1. e4 e5 2. ♘f3!? يأتي 2... O-O-O#.", ["1. e4 e5 2. ♘f3!?", "2... O-O-O#"]),
        ("من a1 إلى h8! ثم e8=Q+، وe4.", ["a1", "h8", "e8=Q+", "e4"]),
        ("تعادل ½-½ أو 1/2-1/2 بعد 50 نقلة", ["½-½", "1/2-1/2"]),
        (
            "التقييم +- أو -/+ أو =+، وبعد e4+- ثم Nf3! +/= وعلامة !? هنا",
            ["+-", "-/+", "=+", "e4+-", "Nf3! +/=", "!?"],
        ),
        ("اسمها pièces mineures، و3 + 3 = 6", ["pièces mineures", "3 + 3 = 6"]),
    ],
)
def test_notation_is_isolated_with_no_help_from_the_author(text, runs):
    assert re.findall('<bdi dir="ltr">(.*?)</bdi>', to_html(text)) == runs


def test_a_move_that_opens_a_paragraph_is_not_a_list():
    assert to_html("3. Bxf7+ كش").startswith('<p><bdi dir="ltr">3. Bxf7+')


def test_arabic_indic_digits_spare_the_squares():
    assert isolated("3 نقلات إلى e4", "ar", arabic_digits=True) == '٣ نقلات إلى <bdi dir="ltr">e4</bdi>'


def test_a_term_links_to_the_glossary():
    assert to_html("[[rook|القلعة]]", inline=True) == '<a href="/glossary/rook" data-term="rook">القلعة</a>'
    assert to_text("**هذه**\n[[rook]]") == "هذه قلعة"


@pytest.mark.parametrize("lead", ["", "نص "])
@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "![x](/glossary/picture.png)",
        "[x](javascript:alert(1))",
        '[[rook" onclick="alert(1)|<b>x</b>]]',
        "`<b>`",
        "&lt;b&gt;",
    ],
)
def test_text_can_not_inject_html(lead, text):
    tags = re.findall("<[^>]*>", to_html(lead + text))
    allowed = re.compile(
        r'</?(p|code|bdi|div|a)>|<(bdi|div)( lang="(ar|fr)")? dir="(ltr|rtl)">'
        r'|<a href="/glossary/[^"]*"( data-term="[^"]*")?>'
    )
    assert [tag for tag in tags if not allowed.fullmatch(tag)] == []


def test_line_breaks_and_stars_are_kept_as_typed():
    assert to_html("one\n2*3*4 * and *this*", "en") == "<p>one<br />\n2*3*4 * and <em>this</em></p>\n"
