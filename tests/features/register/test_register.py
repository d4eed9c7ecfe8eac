"""Writing in the register: its cells, its columns, and what happens to them."""

from datetime import UTC, datetime

import pytest

from tests.support import Group, own_lesson, rows, teacher_client
from tutor import clock
from tutor.services.register import columns
from tutor.storage.tables import parent_notes, register_columns, register_entries


@pytest.fixture
def group(teacher):
    return Group(teacher, "=1+1", "<img src=x>", "هدى")


def down(group, column):
    values = group.write(column)["values"]
    return [values.get(f"{column}/{pupil}", "") for pupil in group.ids]


def test_a_mark_is_read_however_it_is_typed(group):
    sheet = group.mark("rook")
    typed = {"٦": "6", " ۷ ": "7", "6/8": "6", "0": "0", "-5 2": "-2 5", "−٢،٥،٥": "-2 5", "": ""}
    for text, kept in typed.items():
        reply = group.write(sheet, text, seen=down(group, sheet))
        assert (text, reply["refusals"], down(group, sheet)[0]) == (text, {}, kept)


def test_a_bad_cell_names_its_cause_and_the_others_are_saved(group):
    sheet = group.mark("rook")
    causes = {
        "9": "out of 8",
        "6/10": "out of 8",
        "6.5": "whole number",
        "-9": "no exercise 9",
        "\0": "not a mark",
    }
    for text, cause in causes.items():
        (refusal,) = group.write(sheet, text, "5")["refusals"].values()
        assert (text, cause in refusal["message"], refusal["is_conflict"]) == (text, True, False)
    assert down(group, sheet) == ["", "5", ""]
    causes = {group.day(): "not a kind", group.day(-1): "not come yet", "s99": "removed", "x": "not a date"}
    for column, cause in causes.items():
        assert cause in group.write(column, "5")["refusals"][f"{column}/{group.ids[0]}"]["message"]
    assert len(group.room.register) == 1


def test_a_change_overwrites_only_what_its_page_has_seen(group):
    sheet = group.mark("rook", "3")
    assert group.write(sheet, "3")["refusals"] == {}
    reply = group.write(sheet, "7", "8")
    assert reply["refusals"] == {
        f"{sheet}/{group.ids[0]}": {
            "message": "Another tab or teacher has written “3” here. You wrote “7”.",
            "is_conflict": True,
        }
    }
    assert down(group, sheet) == ["3", "8", ""]
    group.write(sheet, "7", "", seen=["3", "8"])
    assert down(group, sheet) == ["7", "", ""]


def test_today_is_the_class_own(teacher, monkeypatch):
    late_evening = datetime.combine(clock.now().date(), datetime.min.time(), UTC).replace(hour=22)
    monkeypatch.setattr(clock, "now", lambda: late_evening)
    east, west = Group(teacher, "a", time_zone="Asia/Muscat"), Group(teacher, "b", time_zone="UTC")
    assert east.day() == west.day(-1)
    assert f'data-column="{east.day()}"' in east.page("/register")
    assert [group.post("/register", day=east.day()).status_code for group in (east, west)] == [302, 400]


def test_a_column_is_added_once_and_can_be_moved_and_removed(group, site):
    added = {group.post("/register", day=group.day(), subject="rook").location for _ in range(2)}
    sheet = group.mark("rook", "4")
    assert added == {f"{group.url}/register?column={sheet}"}
    group.mark("rook", "8", days_ago=7)
    assert "not empty" in group.post("/register?lang=en", move=sheet, day=group.day(7)).text
    group.post("/register", move=sheet, day=group.day(1))
    assert [str(column.day) for column in group.room.register] == [group.day(7), group.day(1)]
    assert down(group, sheet) == ["4", "", ""]
    assert [group.post("/register", remove=sheet).status_code for _ in range(2)] == [302, 302]
    assert [row["score"] for row in rows(site, register_entries)] == [8]


def test_a_bad_column_names_its_cause(app, teacher, group, monkeypatch):
    only_read = own_lesson(teacher, {"id": "read", "kind": "explain", "text": "اقرأ"})
    strangers = own_lesson(teacher_client(app, "stranger"))
    monkeypatch.setattr(columns, "MAX_COLUMNS", 0)
    for day, subject, cause in [
        ("31/12", "", "is not a date"),
        ("0026-01-01", "", "Check the year"),
        (group.day(), only_read, "no exercises to mark"),
        (group.day(), strangers, "no lesson"),
        (group.day(), "drills:nothing", "no lesson"),
        (group.day(), "rook", "can have 0 columns"),
    ]:
        assert cause in group.post("/register?lang=en", day=day, subject=subject).text
    assert group.room.register == []


def test_every_column_is_on_some_page(group):
    for days_ago in range(1, 23):
        columns.add_column(group.room, group.day(days_ago), "")
    pages = [
        group.page(f"/register?{query}") for query in ("", "page=1", "page=99", f"column={group.day(22)}")
    ]
    assert [page.count("data-column=") for page in pages] == [20, 3, 3, 3]


def test_an_archived_class_is_read_only(group):
    sheet = group.mark("rook", "4")
    group.post("/settings", archived="yes")
    before = group.room.register
    assert group.write(sheet, "5", seen=["4"])["error"] == group.note(0, "note")["error"] == "class-archived"
    for fields in ({"subject": "bishop"}, {"move": sheet}, {"remove": sheet}):
        assert group.post("/register", day=group.day(1), **fields).status_code == 400
    assert group.room.register == before
    assert 'id="pad"' not in group.page("/register")


def test_a_pupils_entries_are_exported_and_erased_with_them(teacher, group, site):
    group.mark("rook", "-2", "5")
    group.attend("late", "present")
    for index in (0, 1):
        group.note(index, f"note {index}")
    data = teacher.get(f"{group.url}/pupils/{group.ids[0]}/data.json").json
    assert (data["attendance"], data["paper_marks"], data["note_to_parents"]) == (
        [{"day": group.day(), "presence": "late"}],
        [{"day": group.day(), "subject": "rook", "score": 7, "out_of": 8, "wrong": [2]}],
        "note 0",
    )
    tables = (register_columns, register_entries, parent_notes)
    group.post(f"/pupils/{group.ids[0]}/erase")
    assert [len(rows(site, table)) for table in tables] == [2, 2, 1]
    group.post("/delete")
    assert [len(rows(site, table)) for table in tables] == [0, 0, 0]


def test_names_stay_text_on_the_page_and_in_the_spreadsheet(teacher, group):
    group.attend("excused", days_ago=1)
    group.mark("rook", "0", "-1")
    assert "<img src=x>" not in group.page("/register")
    assert teacher.get(f"{group.url}/register.csv?lang=en").data.decode("utf-8-sig").splitlines() == [
        f'Name,{group.day(1)} Attendance,"{group.day()} القلعة (on paper, out of 8)"',
        "'=1+1,Excused,0",
        "<img src=x>,,7",
        "هدى,,",
    ]
