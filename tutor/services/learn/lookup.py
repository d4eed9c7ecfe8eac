"""Finding a lesson by its id: the course's, a teacher's, one's own draft, or a practice set."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from tutor.caching import shared_cache
from tutor.lessons.documents import Data, read_document
from tutor.lessons.lesson import Lesson, revision_of
from tutor.services.practice.sets import is_practice, practice_lesson
from tutor.services.site import Site
from tutor.storage.database import Database
from tutor.storage.records import Records
from tutor.text.reasons import InputError, excerpt

OWN = "~"
PREVIEW = ".draft"
_REVISIONS_ANSWERABLE = 20


def is_preview(lesson_id: str) -> bool:
    return lesson_id.endswith(PREVIEW)


def find_lesson(site: Site, lesson_id: str, teacher_id: int | None = None) -> Lesson:
    if is_practice(lesson_id):
        return practice_lesson(site, lesson_id)
    if not lesson_id.startswith(OWN):
        return site.course.lesson(lesson_id)
    number, document = None, None
    if lesson_id.isascii() and lesson_id.isprintable():
        with site.database.reading() as records:
            if not is_preview(lesson_id):
                number = records.own_lessons.published([lesson_id]).get(lesson_id)
            elif teacher_id is not None:
                own_id, _, version = lesson_id.removesuffix(PREVIEW).partition(".")
                if found := records.own_lessons.find(teacher_id, own_id):
                    document = earlier_version(records, own_id, version) if version else found[1]
    if number:
        return _published(site.database, lesson_id, number)
    if document is not None:
        return as_lesson(lesson_id, document)
    raise InputError("not-found.lesson", id=excerpt(lesson_id))


def earlier_version(records: Records, lesson_id: str, name: str) -> Data | None:
    """`v3` is the third published revision, and `d7` a draft that was kept when it was replaced."""
    if not re.fullmatch("[vd][0-9]{1,9}", name):
        return None
    find = records.own_lessons.revision if name[0] == "v" else records.own_lessons.kept_draft
    return find(lesson_id, int(name[1:]))


def as_it_was(site: Site, lesson: Lesson, revision: str) -> Lesson:
    """The revision of a teacher's lesson that a learner had open. Otherwise, the lesson as it is."""
    if revision in ("", lesson.revision) or not lesson.id.startswith(OWN) or is_preview(lesson.id):
        return lesson
    numbers = _answerable(site, lesson)
    number = next(
        (each for each in numbers if _revision_of(site.database, lesson.id, each) == revision), None
    )
    return _published(site.database, lesson.id, number) if number else lesson


def earlier_revisions(site: Site, lesson: Lesson) -> Iterator[Lesson]:
    """The latest first. Only a teacher's lesson has any."""
    numbers = _answerable(site, lesson) if lesson.id.startswith(OWN) else []
    return (_published(site.database, lesson.id, number) for number in numbers)


def _answerable(site: Site, lesson: Lesson) -> list[int]:
    with site.database.reading() as records:
        return [number for number, _ in records.own_lessons.history(lesson.id)[:_REVISIONS_ANSWERABLE]]


def lessons_named(site: Site, lesson_ids: Iterable[str]) -> dict[str, Lesson]:
    """In one query, and without those that were deleted since."""
    wanted = list(dict.fromkeys(lesson_ids))
    numbers = {}
    if own := [each for each in wanted if each.startswith(OWN)]:
        with site.database.reading() as records:
            numbers = records.own_lessons.published(own)
    found = {each: site.course.lessons[each] for each in wanted if each in site.course.lessons}
    for set_id in filter(is_practice, wanted):
        with suppress(InputError):
            found[set_id] = practice_lesson(site, set_id)
    return found | {each: _published(site.database, each, number) for each, number in numbers.items()}


def as_lesson(lesson_id: str, document: Data) -> Lesson:
    """Steps that have a fault are left out."""
    lesson = read_document(document).lesson
    if lesson is None or not lesson.steps:
        raise InputError("not-previewable")
    return replace(lesson, id=lesson_id, role="lesson")


@shared_cache(maxsize=128)
def _published(database: Database, lesson_id: str, number: int) -> Lesson:
    with database.reading() as records:
        document = records.own_lessons.revision(lesson_id, number)
    if document is None:
        raise InputError("not-found.lesson", id=lesson_id)
    return as_lesson(lesson_id, document)


@lru_cache(maxsize=4096)
def _revision_of(database: Database, lesson_id: str, number: int) -> str:
    with database.reading() as records:
        return revision_of(records.own_lessons.revision(lesson_id, number))
