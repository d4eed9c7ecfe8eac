"""A teacher's own lessons: drafts, publishing, and earlier versions."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from tutor import clock
from tutor.lessons.documents import Data, as_draft, document_of, read_document
from tutor.lessons.exchange.to_pgn import is_playable_elsewhere
from tutor.services.editor.step_check import inspect_step
from tutor.services.learn.lookup import OWN, earlier_version
from tutor.services.site import Site
from tutor.storage.own_lessons import OwnLesson
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.wording.editor import in_editors_words
from tutor.wording.speaker import Speaker

MAX_LESSONS = 500
# No letters that are easily mistaken for each other, since a link may be typed from a board.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 12
_VERSIONS_COMPARED = 10


@dataclass(frozen=True)
class Version:
    name: str
    # None for a draft that was never published.
    number: int | None
    time: datetime


@dataclass(frozen=True)
class Drafts:
    """One teacher's lessons. Another teacher's lesson is not found."""

    site: Site
    teacher_id: int
    speaker: Speaker

    def lessons(self) -> list[OwnLesson]:
        with self.site.database.reading() as records:
            return records.own_lessons.of_teacher(self.teacher_id)

    def find(self, lesson_id: str) -> tuple[OwnLesson, Data]:
        with self.site.database.reading() as records:
            found = records.own_lessons.find(self.teacher_id, lesson_id) if lesson_id.isprintable() else None
        if found is None:
            raise InputError("not-found.lesson", id=excerpt(lesson_id))
        return found

    def start_blank(self) -> str:
        names = {"id": f"lesson-{secrets.token_hex(3)}", "language": self.speaker.language}
        return self.add([{"format": "1", **names, "steps": []}])[0]

    def start_from(self, lesson_id: str) -> str:
        """A copy of one of the teacher's own lessons, or of one of the course's in the teacher's edition."""
        if lesson_id.startswith(OWN):
            return self.add([self.find(lesson_id)[1]])[0]
        return self.add([document_of(self.site.course.lesson(lesson_id))])[0]

    def add(self, documents: list[Data], *, from_upload: str = "") -> list[str]:
        """An upload is used up by this, and adds nothing if it is gone already."""
        drafts = {
            OWN + "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH)): as_draft(each)
            for each in documents
        }
        with self.site.database.writing() as records:
            if from_upload and not records.uploads.remove(from_upload):
                return []
            if len(records.own_lessons.of_teacher(self.teacher_id)) + len(drafts) > MAX_LESSONS:
                raise InputError("too-many-lessons", limit=MAX_LESSONS)
            for lesson_id, draft in reversed(drafts.items()):
                records.own_lessons.add(self.teacher_id, lesson_id, draft, clock.now())
        return list(drafts)

    def save(self, lesson_id: str, document: Data, over_version: int) -> int:
        """Gives the new version. Saving what is already there is no conflict, so a retry is safe."""
        draft, (lesson, stored) = as_draft(document), self.find(lesson_id)
        if draft == stored:
            return lesson.version
        with self.site.database.writing() as records:
            if not records.own_lessons.save(lesson_id, draft, over_version, clock.now()):
                raise InputError("conflict")
        return over_version + 1

    def publish(self, lesson_id: str, version: int) -> None:
        lesson, draft = self.find(lesson_id)
        if lesson.version != version:
            raise InputError("conflict")
        if not lesson.has_unpublished_changes:
            return
        if problem := self._first_problem(draft):
            raise InputError("unpublishable", problem=problem)
        with self.site.database.writing() as records:
            if not records.own_lessons.publish(lesson_id, draft, version, clock.now()):
                raise InputError("conflict")

    def faulty_steps(self, lesson_id: str) -> list[int]:
        """The numbers of the draft's steps that a preview, a worksheet and PGN leave out."""
        draft = self.find(lesson_id)[1]
        sound = read_document(draft).steps
        return [index + 1 for index in range(len(draft["steps"])) if index not in sound]

    def unplayable_steps(self, lesson_id: str) -> list[int]:
        """The numbers of the steps whose PGN other programs refuse."""
        steps = read_document(self.find(lesson_id)[1]).steps
        return [index + 1 for index, step in steps.items() if not is_playable_elsewhere(step)]

    def versions(self, lesson_id: str) -> list[Version]:
        """The latest first."""
        self.find(lesson_id)
        with self.site.database.reading() as records:
            published, kept = (
                records.own_lessons.history(lesson_id),
                records.own_lessons.kept_drafts(lesson_id),
            )
        found = [Version(f"v{number}", number, time) for number, time in published]
        found += [Version(f"d{version}", None, time) for version, time in kept]
        return sorted(found, key=lambda version: version.time, reverse=True)

    def restore(self, lesson_id: str, name: str) -> None:
        """The draft that it replaces is kept as a version, unless it is one already."""
        with self.site.database.writing() as records:
            found = records.own_lessons.find(self.teacher_id, lesson_id)
            document = earlier_version(records, lesson_id, name) if found else None
            if found is None or document is None:
                raise InputError("not-found")
            lesson, draft = found
            if draft == document:
                return
            others = [
                f"v{number}" for number, _ in records.own_lessons.history(lesson_id)[:_VERSIONS_COMPARED]
            ]
            others += [
                f"d{version}"
                for version, _ in records.own_lessons.kept_drafts(lesson_id)[:_VERSIONS_COMPARED]
            ]
            if all(earlier_version(records, lesson_id, other) != draft for other in others):
                records.own_lessons.keep_draft(lesson_id, lesson.version, draft, clock.now())
            records.own_lessons.save(lesson_id, document, lesson.version, clock.now())

    def set_key_closed(self, lesson_id: str, *, closed: bool) -> None:
        self.find(lesson_id)
        with self.site.database.writing() as records:
            records.own_lessons.set_key_closed(lesson_id, closed=closed)

    def remove(self, lesson_id: str) -> None:
        self.find(lesson_id)
        with self.site.database.writing() as records:
            records.own_lessons.remove(lesson_id)

    def _first_problem(self, draft: Data) -> Reason | None:
        """The editor has had each step checked by now, so these checks are remembered ones."""
        for number, step in enumerate(draft["steps"], 1):
            for problem in inspect_step(step, self.speaker)["problems"]:
                return Reason("in-step", number=number, problem=problem["message"])
        return next((in_editors_words(problem.reason) for problem in read_document(draft).problems), None)
