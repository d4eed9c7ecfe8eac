"""The register as a teacher reads it: on its page, in a spreadsheet, and for one pupil."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tutor.services.classes.classroom import Classroom
from tutor.services.classes.gradebook import Row
from tutor.services.classes.paper import DRILLS
from tutor.services.learn.lookup import lessons_named
from tutor.services.register.cells import cell_text
from tutor.services.register.columns import key_of
from tutor.services.time_zones import today_in
from tutor.storage.register import Entry, RegisterColumn
from tutor.wording.register import PRESENCES
from tutor.wording.speaker import Speaker
from tutor.wording.topics import TOPIC_NAMES

COLUMNS_PER_PAGE = 20


class Grid:
    def __init__(self, room: Classroom, speaker: Speaker) -> None:
        self._room, self._speaker = room, speaker
        self.today = today_in(room.group.time_zone)
        self.lessons = lessons_named(room.site, (column.subject for column in room.register))
        columns = list(room.register)
        has_today = any(column.is_attendance and column.day == self.today for column in columns)
        if not has_today and not room.group.is_archived:
            columns.append(RegisterColumn(None, self.today))
        # The newest stand beside the names, where a phone shows them.
        self.columns = sorted(columns, key=lambda each: (each.day, each.is_attendance, each.id or 0))[::-1]

    @property
    def last_page(self) -> int:
        return max(len(self.columns) - 1, 0) // COLUMNS_PER_PAGE

    def page(self, number: int) -> list[RegisterColumn]:
        return self.columns[number * COLUMNS_PER_PAGE :][:COLUMNS_PER_PAGE]

    def page_of(self, key: str) -> int:
        places = (place for place, column in enumerate(self.columns) if key_of(column) == key)
        return next(places, 0) // COLUMNS_PER_PAGE

    def title(self, column: RegisterColumn) -> str:
        _ = self._speaker.gettext
        if column.is_attendance:
            return _("Attendance")
        if column.subject.startswith(DRILLS):
            return _("Printed drills: %(rule)s", rule=_(TOPIC_NAMES[column.subject.removeprefix(DRILLS)]))
        lesson = self.lessons.get(column.subject)
        return lesson.title if lesson else _("A lesson that was deleted")

    def marks_of(self, learner_id: int) -> list[tuple[RegisterColumn, Entry]]:
        """The latest first."""
        sheets = (column for column in self.columns if not column.is_attendance)
        return [(sheet, sheet.entries[learner_id]) for sheet in sheets if learner_id in sheet.entries]

    def rows(self) -> Iterator[Row]:
        """The oldest column first. Scores are plain numbers, since "3/7" would be read as a date."""
        _ = self._speaker.gettext
        columns = self._room.register
        yield [_("Name"), *(f"{column.day} {self._heading(column)}" for column in columns)]
        for learner_id, label in self._room.labels.items():
            yield [label, *(self._in_sheet(column.entries.get(learner_id)) for column in columns)]

    def _heading(self, column: RegisterColumn) -> str:
        _ = self._speaker.gettext
        if column.is_attendance:
            return self.title(column)
        return _("%(lesson)s (on paper, out of %(total)s)", lesson=self.title(column), total=column.out_of)

    def _in_sheet(self, entry: Entry | None) -> str | int:
        if entry and entry.presence:
            return self._speaker.gettext(PRESENCES[entry.presence])
        return "" if entry is None or entry.score is None else entry.score


def cell_values(columns: Iterable[RegisterColumn]) -> dict[str, str]:
    """By `column/learner`. Empty cells are left out."""
    return {
        f"{key_of(column)}/{learner_id}": cell_text(entry)
        for column in columns
        for learner_id, entry in column.entries.items()
    }


def attendance_of(room: Classroom, learner_id: int) -> Counter[str]:
    """How often each presence was written. A day with an empty cell counts for nothing."""
    entries = (column.entries.get(learner_id) for column in room.register)
    return Counter(entry.presence for entry in entries if entry and entry.presence)
