"""Notes for some of the made-up class's parents."""

from tutor.services.classes.classroom import Classroom
from tutor.services.parents.notes import write_notes
from tutor.services.register.changes import Change
from tutor.wording.speaker import Speaker


def make_up_notes(room: Classroom, speaker: Speaker) -> None:
    _ = speaker.gettext
    notes = (
        _("Good progress this month, and a real readiness to help classmates."),
        _("A little more thought before each move will make a big difference."),
        "",
    )
    changes = [
        Change(key=str(learner_id), value=notes[place % len(notes)], seen=[""])
        for place, learner_id in enumerate(room.labels)
    ]
    write_notes(room, changes, speaker)
