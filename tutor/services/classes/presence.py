"""A pupil's page says where it is, and hears whether the teacher has sent everyone somewhere."""

from dataclasses import dataclass
from datetime import timedelta

from tutor import clock
from tutor.services.learn.lookup import lessons_named
from tutor.services.site import Site
from tutor.storage.classes import Class, Pupil
from tutor.storage.times import in_utc

# A page reports every few seconds. Where nothing has changed, it is written down this often.
_HEARTBEAT = timedelta(seconds=20)
# A pupil who signs in this long after the class was sent to a step is in another lesson.
_FOCUS_LASTS = timedelta(minutes=90)


@dataclass(frozen=True)
class Whereabouts:
    group: Class
    # The teacher has sent everyone to a step, and this pupil has not been there since.
    is_called: bool


def report_place(
    site: Site, device_key: str, lesson_id: str | None, step_id: str | None
) -> Whereabouts | None:
    """Notes the page that the pupils on a device have open. None if no pupil is signed in."""
    with site.database.reading() as records:
        seats = [seat for seat in records.seats.on(device_key) if seat.class_id]
        here = [pupil for seat in seats for pupil in records.classes.pupils(learner_id=seat.learner_id)]
        group = records.classes.find(id=here[0].class_id) if here else None
    if group is None:
        return None
    for pupil in here:
        _note_place(site, group, pupil, lesson_id, step_id)
    is_at_focus = (lesson_id, step_id) == (group.focus_lesson, group.focus_step)
    has_followed = is_at_focus or here[0].focus_followed >= group.focus_count
    return Whereabouts(group, is_called=not has_followed and _has_focus(site, group))


def _note_place(site: Site, group: Class, pupil: Pupil, lesson_id: str | None, step_id: str | None) -> None:
    now = clock.now()
    absence = now - in_utc(pupil.seen_at) if pupil.seen_at else timedelta.max
    changes: dict[str, object] = {}
    if (pupil.at_lesson, pupil.at_step) != (lesson_id, step_id) or absence > 3 * _HEARTBEAT:
        changes["arrived_at"] = now
    is_at_focus = (lesson_id, step_id) == (group.focus_lesson, group.focus_step)
    if is_at_focus and pupil.class_id == group.id and pupil.focus_followed < group.focus_count:
        changes["focus_followed"] = group.focus_count
    if changes or absence > _HEARTBEAT:
        with site.database.writing(beside_others=True) as records:
            records.classes.change_pupil(
                pupil.learner_id, at_lesson=lesson_id, at_step=step_id, seen_at=now, **changes
            )


def _has_focus(site: Site, group: Class) -> bool:
    """Whether the class was lately sent to a step that still exists."""
    if (
        not (group.focus_lesson and group.focused_at)
        or clock.now() - in_utc(group.focused_at) >= _FOCUS_LASTS
    ):
        return False
    lesson = lessons_named(site, [group.focus_lesson]).get(group.focus_lesson)
    return lesson is not None and group.focus_step in lesson.steps
