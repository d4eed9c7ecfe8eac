"""The teacher's guide is served with its pictures, and names the buttons that the pages have."""

import re
from urllib.parse import urljoin

import pytest
from babel.messages.pofile import read_po

from tests.support import ROOT

# Windows' own words, and the files in the zip.
NOT_OURS = re.compile("Démarrer|oublié|استخراج|مزيد من|أي حال|Extraire|Informations|Exécuter")


@pytest.mark.parametrize("dialect", ["sqlite"])
@pytest.mark.parametrize("language", ["ar", "fr"])
def test_the_guide_opens_from_the_teachers_room_with_every_picture(teacher, language):
    address = re.search('id="guide" href="([^"]*)"', teacher.get(f"/teach?lang={language}").text)[1]
    pictures = re.findall('<img src="([^"]*)"', teacher.get(address).text)
    assert len(pictures) == 8
    for picture in pictures:
        with teacher.get(urljoin(address, picture)) as reply:
            assert (f"/{language}/" in picture, reply.mimetype) == (True, "image/png")


@pytest.mark.parametrize(("language", "name"), [("ar", "teacher-guide.md"), ("fr", "teacher-guide.fr.md")])
def test_every_quoted_label_is_on_a_page(language, name):
    with (ROOT / "translations" / language / "LC_MESSAGES" / "messages.po").open("rb") as file:
        labels = {message.string for message in read_po(file) if not message.pluralizable}
    quoted = re.findall(r"«\s*([^»]+?)\s*»", (ROOT / "docs" / name).read_text("utf-8"))
    assert [each for each in quoted if each not in labels and not NOT_OURS.search(each)] == []
