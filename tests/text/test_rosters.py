"""Rosters, as schools and spreadsheets save them."""

import io
import zipfile

import openpyxl
import pytest

from tests.support import FIXTURES
from tutor.text.reasons import InputError
from tutor.text.rosters import roster_from_file, roster_from_text

PUPILS = [("أحمد", "بن علي"), ("سلمى", "الإدريسي"), ("أحمد", "بن علي"), ("Hélène", "Dupont")]
NAMES = [" ".join(pupil) for pupil in PUPILS]
LAYOUTS = {
    "names alone": [[name] for name in NAMES],
    "header": [["اسم التلميذ(ة)", "القسم"], *([name, "الثالث"] for name in NAMES)],
    "two columns": [
        ["الرقم", "اللقب", "الاسم", "تاريخ الميلاد"],
        *([n, last, first, "01/02/2018"] for n, (first, last) in enumerate(PUPILS)),
    ],
    "moroccan": [
        ["ر.ت", "النسب", "الإسم الشخصي", "اسم الأب"],
        *([n, last, first, "محمد"] for n, (first, last) in enumerate(PUPILS)),
    ],
    "french": [
        ["N°", "NOM", "Prénom", "Sexe"],
        *([n, last, first, "F"] for n, (first, last) in enumerate(PUPILS)),
    ],
    "french whole": [["Nom et prénom de l'élève", "Classe"], *([name, "CE2"] for name in NAMES)],
    "title and gaps": [
        ["مدرسة النور", ""],
        ["", ""],
        ["", "الاسم"],
        *(row for name in NAMES for row in (["", f" {name} "], ["", ""])),
        ["المجموع", 4],
    ],
    "no header": [["لائحة التلاميذ", "", ""], *([n, first, last] for n, (first, last) in enumerate(PUPILS))],
}


def as_csv(rows, separator):
    return "".join(separator.join(map(str, row)) + "\r\n" for row in rows)


def as_xlsx(*sheets):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_every_way_of_saving_gives_the_same_pupils(rows):
    files = [
        as_csv(rows, separator).encode(encoding)
        for separator in ",;\t"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1256")
    ]
    assert [roster_from_file(file).names for file in (*files, as_xlsx(rows))] == [NAMES] * 13


@pytest.mark.parametrize(
    "text",
    ["1. أ ب\n2- ج د\n٣) ه و", "\u200fأ  ب\n\n- ج د\nه\u00a0و\n", "أ ب، ج د، ه و", "الاسم\nأ ب\nج د\nه و"],
)
def test_pasted_names(text):
    assert roster_from_text(text).names == ["أ ب", "ج د", "ه و"]


def test_what_is_left_out_is_said():
    roster = roster_from_file(as_xlsx(LAYOUTS["title and gaps"], [["other"]]))
    assert [note.details.get("line") or note.code for note in roster.notes] == [1, 12, "roster.other-sheets"]


def with_a_far_cell():
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["Z1048576"] = "Ali"
    book.save(output)
    return output.getvalue()


def packed(size):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * size)
    return output.getvalue()


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "bad-roster.empty"),
        ("الاسم;القسم\r\n".encode("cp1256"), "bad-roster.empty"),
        (b"Nom\n???? ??\n", "bad-roster.lost-letters"),
        (b"1," * 400_000, "bad-roster.too-long"),
        (b"1\n" * 400_000, "bad-roster.too-long"),
        (b"<html><table><tr><td>Ali</table>", "bad-file.not-a-workbook"),
        (with_a_far_cell(), "bad-file.vast-workbook"),
        (b"x" * 81, "bad-roster.name"),
        (b"Ali\n" * 201, "bad-roster.too-many"),
        (b"\xd0\xcf\x11\xe0 an old xls", "bad-file.not-a-workbook"),
        (as_xlsx([["Ali"]])[:-50], "bad-file.not-a-workbook"),
        (packed(10), "bad-file.not-a-workbook"),
        (packed(11_000_000), "bad-file.too-large"),
    ],
    ids=range(13),
)
def test_a_roster_that_cant_be_read_names_the_cause(content, code):
    with pytest.raises(InputError) as refusal:
        roster_from_file(content).valid_names()
    assert refusal.value.reason.code == code


def test_a_sheet_with_a_header_is_preferred_to_a_cover_sheet():
    assert roster_from_file(as_xlsx([["Exported on Monday"]], LAYOUTS["french"])).names == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("م;الاسم;م;الاسم\n1;أ ب;3;ه و\n2;ج د;;", "أ ب|ج د|ه و"),
        ("Noms;Prénoms\nDUPONT;Léa", "Léa DUPONT"),
        ("Nom de famille;Nom d'usage;Prénom 1;Prénom 2\nDUPONT;;Léa;Anne", "Léa DUPONT"),
        ("Nom de l'enfant;Prénom de l'enfant\nDUPONT;Léa", "Léa DUPONT"),
        ("الألقاب;الأسماء\nالعلوي;سامي", "سامي العلوي"),
        ("النسب;الاسم;Nom;Prénom\nالعلوي;سامي;Alaoui;Sami", "سامي العلوي"),
        ("Nom / النسب;Prénom / الاسم\nالعلوي;سامي", "سامي العلوي"),
        ("الاسم;اسم الأب;اسم الجد\nمحمد;حسن;علي", "محمد حسن علي"),
        ("اللقب;الاسم;الصفة\nطالب;ياسين;طالب", "ياسين طالب"),
        ("طالب;ياسين\nحداد;هدى", "طالب ياسين|حداد هدى"),
        ("م;اسم الطالبة;الحالة\n1;سارة حسن;منقولة", "سارة حسن"),
        ("م;اسم الطالب رباعياً;الديانة;الجنسية\n1;أ ب ج د;س;ص", "أ ب ج د"),
        ("الاسم الشخصي والعائلي\nسامي العلوي", "سامي العلوي"),
        ("التلميذ;القسم\nسامي;الثالث", "سامي"),
    ],
)
def test_schools_headings(text, names):
    assert roster_from_text(text).names == names.split("|")


TWO = "سلمى العلوي|يوسف بناني"
SAUDI = "فهد سعد الحربي|خالد علي العتيبي"
FILES = {
    "arabic-numbering.txt": (f"{TWO}|مريم فاضل", ""),
    "father-name-dropped.csv": ("محمد سعد ناصر الحربي|محمد علي حمد الحربي", ""),
    "filtered-rows.xlsx": ("سلمى العلوي|مريم فاضل", "hidden-rows"),
    "footer-as-pupil.csv": (TWO, "left-out left-out"),
    "guardians-as-pupils.xlsx": (TWO, "unsure"),
    "heading-in-two-languages.csv": (TWO, "unsure"),
    "heading-player.csv": (TWO, ""),
    "last-comma-first.txt": ("Haddad Omar|Saleh Lina", "unsure"),
    "libreoffice.ods": (SAUDI, ""),
    "merged-heading.xlsx": ("محمد سعد الحربي|فهد علي العتيبي", "unsure"),
    "name-like-a-heading.txt": ("آدم كريم|ريم سالم|أسماء|زياد عمر", ""),
    "names-joined.txt": ("سلمى العلوي|مريم فاضل", "unsure"),
    "old-excel-french.xls": ("Inès Tazi|Rayan Kabbaj", ""),
    "old-excel.xls": (SAUDI, ""),
    "phones-kept.txt": (TWO, ""),
    "sex-joined.csv": ("رنا حداد|جاد خوري|هبة سالم|وليد عمر", ""),
    "surname-forename.csv": ("Omar Haddad|Lina Saleh", ""),
    "surname-heading-akhir.csv": (TWO, ""),
    "teacher-line-above.csv": (TWO, "left-out"),
    "title-as-pupil.txt": (TWO, "left-out"),
    "two-row-heading.xlsx": ("نورة القحطاني|ريم الدوسري", ""),
}


def summary(roster):
    return "|".join(roster.names), " ".join(note.code.removeprefix("roster.") for note in roster.notes)


@pytest.mark.parametrize("name", FILES)
def test_schools_files(name):
    assert summary(roster_from_file((FIXTURES / "rosters" / name).read_bytes())) == FILES[name]


@pytest.mark.parametrize(
    ("text", "names", "notes"),
    [
        ("Ali,Amrani,Rabat\nSami,Alaoui,Fes", "Ali Amrani|Sami Alaoui", "unsure"),
        ("اسم الطالب;اسم ولي الأمر;الهاتف\nهدى سالم;عمر سالم;0600", "هدى سالم", "unsure"),
        ("م;الاسم\n1;هدى سالم\n2;سامي عمر\n;كريم وهبي", "هدى سالم|سامي عمر|كريم وهبي", "odd-line"),
        (
            "بسم الله الرحمن الرحيم والحمد لله\nهدى سالم\nعمر",
            "بسم الله الرحمن الرحيم والحمد لله|هدى سالم|عمر",
            "odd-line",
        ),
        ("الاسم\nهدى سالم\nالاسم\nسامي عمر", "هدى سالم|سامي عمر", "left-out"),
        (
            "Liste des élèves\nLéa Martin lea@example.org\nAli Ben-Saïd (+212) 6 00",
            "Léa Martin|Ali Ben-Saïd",
            "left-out",
        ),
    ],
    ids=range(6),
)
def test_doubt_is_said(text, names, notes):
    assert summary(roster_from_text(text)) == (names, notes)


def test_an_ms_dos_file_is_refused_or_doubted_until_its_code_page_is_named():
    arabic, french = (
        (FIXTURES / "rosters" / f"msdos-{name}.csv").read_bytes() for name in ("arabic", "french")
    )
    assert summary(roster_from_file(arabic, "cp720")) == (TWO, "")
    assert summary(roster_from_file(french, "cp850")) == ("Hélène Benoît|Zoé Lefèvre", "")
    assert roster_from_file(french).notes[0].code == "roster.encoding"
    with pytest.raises(InputError, match="encoding"):
        roster_from_file(arabic)


def test_another_sheet_can_be_chosen():
    content = as_xlsx([["Nom"], ["Ali"]], [], [["Nom"], ["Léa"]])
    first = roster_from_file(content)
    assert (first.names, roster_from_file(content, sheet=first.sheets[1]).names) == (["Ali"], ["Léa"])
