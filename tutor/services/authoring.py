"""A teacher's own lessons: drafts, publishing, and earlier versions."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from tutor import clock
from tutor.lessons.documents import Data, as_draft, document_of, read_document
from tutor.services.inspection import inspect_step
from tutor.services.library import OWN
from tutor.services.site import Site
from tutor.storage.own_lessons import OwnLesson
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.wording.editor import in_editors_words
from tutor.wording.speaker import Speaker

MAX_LESSONS = 500
# No letters that are easily mistaken for each other, since a link may be typed from a board.
_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_KEY_LENGTH = 12


@dataclass(frozen=True)
class Desk:
    """One teacher at their lessons. Another teacher's lesson is not found."""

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

    def history(self, lesson_id: str) -> list[tuple[int, datetime]]:
        self.find(lesson_id)
        with self.site.database.reading() as records:
            return records.own_lessons.history(lesson_id)

    def revision(self, lesson_id: str, number: int) -> Data:
        is_known = number in dict(self.history(lesson_id))
        with self.site.database.reading() as records:
            document = records.own_lessons.revision(lesson_id, number) if is_known else None
        if document is None:
            raise InputError("not-found")
        return document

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
