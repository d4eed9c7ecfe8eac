"""Adding, moving and removing the register's columns: a day's attendance, or a sheet that was marked."""

from datetime import date, timedelta

from tutor.services.classes.assignments import new_drills, visible_lessons
from tutor.services.classes.classroom import Classroom
from tutor.services.classes.paper import DRILLS
from tutor.services.practice.sets import is_practice
from tutor.services.time_zones import today_in
from tutor.storage.records import Records
from tutor.storage.register import ATTENDANCE, RegisterColumn
from tutor.text.folding import plain
from tutor.text.reasons import InputError, excerpt
from tutor.wording.topics import COLUMNS

MAX_COLUMNS = 1000
# An older date is a slip in typing the year.
_OLDEST = timedelta(days=2 * 366)


def key_of(column: RegisterColumn) -> str:
    """Attendance goes by its day, since today's column is shown before it is stored."""
    return column.day.isoformat() if column.is_attendance else f"s{column.id}"


def parse_day(room: Classroom, typed: str) -> date:
    try:
        day = date.fromisoformat(plain(typed))
    except ValueError:
        raise InputError("bad-column.date", typed=excerpt(typed)) from None
    today = today_in(room.group.time_zone)
    if day > today:
        raise InputError("bad-column.future")
    if day < today - _OLDEST:
        raise InputError("bad-column.old")
    return day


def add_column(room: Classroom, typed_day: str, subject: str) -> str:
    """Gives its key. The same again adds nothing."""
    room.require_open()
    new = RegisterColumn(None, parse_day(room, typed_day), subject, _exercises_of(room, subject))
    with room.site.database.writing() as records:
        columns = records.register.columns(room.group.id)
        return key_of(_twin(columns, new.day, subject) or store_column(records, room, new, len(columns)))


def store_column(records: Records, room: Classroom, new: RegisterColumn, present: int) -> RegisterColumn:
    if present >= MAX_COLUMNS:
        raise InputError("bad-column.too-many", limit=MAX_COLUMNS)
    return RegisterColumn(records.register.add_column(room.group.id, new), new.day, new.subject, new.step_ids)


def move_column(room: Classroom, key: str, typed_day: str) -> str:
    """To another day, with its entries. Gives its new key."""
    room.require_open()
    day = parse_day(room, typed_day)
    with room.site.database.writing() as records:
        columns = records.register.columns(room.group.id)
        column = next((each for each in columns if key_of(each) == key), None)
        if column is None or column.id is None:
            raise InputError("bad-column.gone")
        twin = _twin(columns, day, column.subject)
        if twin and twin.id and twin is not column:
            if twin.entries:
                raise InputError("bad-column.taken")
            records.register.remove_column(room.group.id, twin.id)
        records.register.move_column(room.group.id, column.id, day)
    return key_of(RegisterColumn(column.id, day, column.subject))


def remove_column(room: Classroom, key: str) -> None:
    room.require_open()
    with room.site.database.writing() as records:
        for column in records.register.columns(room.group.id):
            if column.id and key_of(column) == key:
                records.register.remove_column(room.group.id, column.id)


def _twin(columns: list[RegisterColumn], day: date, subject: str) -> RegisterColumn | None:
    return next((each for each in columns if (each.day, each.subject) == (day, subject)), None)


def _exercises_of(room: Classroom, subject: str) -> list[str]:
    if subject == ATTENDANCE:
        return []
    if subject.startswith(DRILLS) and subject.removeprefix(DRILLS) in COLUMNS.values():
        lesson = new_drills(room.site, subject.removeprefix(DRILLS))
    elif not is_practice(subject) and (found := visible_lessons(room, [subject])):
        lesson = found[subject]
    else:
        raise InputError("not-found.lesson", id=excerpt(subject))
    if not lesson.exercises:
        raise InputError("bad-column.no-exercises")
    return [step.id for step in lesson.exercises]
