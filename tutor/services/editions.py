"""The course in the words of an edition."""

from tutor.caching import shared_cache
from tutor.lessons.course import Course
from tutor.text.editions import Edition
from tutor.wording.catalog import translations

# The English edition shows the course in the Arabic in which it is written.
TRANSLATED: tuple[Edition, ...] = ("ar_MA", "fr")


@shared_cache(maxsize=16)
def course_in(course: Course, edition: Edition) -> Course:
    if edition not in TRANSLATED:
        return course
    return course.translated(edition, translations(edition, "lessons").pgettext)
