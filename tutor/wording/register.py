"""What is said about the register."""

from tutor.wording.catalog import Message, later

# Translated as nouns, which are the same for a girl and a boy.
PRESENCES = {
    "present": later("Present"),
    "absent": later("Absent"),
    "late": later("Came late"),
    "excused": later("Excused"),
}

REGISTER: dict[str, Message] = {
    "bad-entry.presence": later("“%(typed)s” is not a kind of attendance."),
    "bad-entry.mark": later("“%(typed)s” is not a mark. Type a whole number from 0 to %(total)s."),
    "bad-entry.total": later("“%(typed)s” doesn't fit: this sheet is marked out of %(total)s."),
    "bad-entry.exercise": later("This sheet has no exercise %(number)s. Its last is number %(total)s."),
    "bad-entry.pupil": later("This pupil is no longer in the class."),
    "bad-column.date": later("“%(typed)s” is not a date. Choose the day from the calendar."),
    "bad-column.future": later("That day has not come yet, in the class's time zone."),
    "bad-column.old": later("That day is more than two years ago. Check the year."),
    "bad-column.gone": later("This column has been removed or moved. Reload the page."),
    "bad-column.taken": later("That day already has such a column, and it is not empty."),
    "bad-column.no-exercises": later("This lesson has no exercises to mark."),
    "bad-column.too-many": later("A register can have %(limit)s columns. Remove some old ones."),
    "conflict.cell": later("Another tab or teacher has written “%(theirs)s” here. You wrote “%(yours)s”."),
}
