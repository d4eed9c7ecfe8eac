"""The made-up class's register, written through the same code as a real one."""

import random
from datetime import timedelta

from tutor.services.classes.classroom import Classroom
from tutor.services.register.changes import Change
from tutor.services.register.columns import add_column
from tutor.services.register.writing import write_cells
from tutor.services.time_zones import today_in
from tutor.wording.speaker import Speaker

# One for each week, the oldest first.
_SHEETS = (
    "game-and-board-test",
    "rook-bishop-queen-test",
    "coordinates",
    "queen",
    "pawn-steps",
    "knight-test",
)
_PRESENCES = {"present": 20, "absent": 2, "late": 1, "excused": 1}


def make_up_register(room: Classroom, speaker: Speaker) -> None:
    dice, today = random.Random(2), today_in(room.group.time_zone)
    for weeks_ago, lesson_id in enumerate(reversed(_SHEETS), 1):
        day = (today - timedelta(weeks=weeks_ago)).isoformat()
        sheet, changes = add_column(room, day, lesson_id), []
        numbers = range(1, len(room.site.course.lesson(lesson_id).exercises) + 1)
        for learner_id in room.labels:
            (presence,) = dice.choices(list(_PRESENCES), list(_PRESENCES.values()))
            changes.append(Change(key=f"{day}/{learner_id}", value=presence, seen=[""]))
            if presence in ("present", "late"):
                wrong = dice.sample(numbers, dice.choice((0, 0, 1, 1, 2, 4)))
                mark = "-" + " ".join(map(str, wrong)) if wrong else str(len(numbers))
                changes.append(Change(key=f"{sheet}/{learner_id}", value=mark, seen=[""]))
        write_cells(room, changes, speaker)
