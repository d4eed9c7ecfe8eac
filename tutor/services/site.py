"""What a running site stands on: its course, its database and its settings."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from tutor import paths
from tutor.glossary.files import course_glossary
from tutor.lessons.course import Course
from tutor.services.editions import course_in
from tutor.services.settings import (
    number_setting,
    open_database,
    path_setting,
    public_url_setting,
    switch_setting,
)
from tutor.services.tokens import digest
from tutor.storage.database import Database
from tutor.text.editions import DEFAULT_EDITION, Edition
from tutor.text.validation import Problem

DEFAULT_MAX_GUESTS = 100_000
DEFAULT_ANSWERS_PER_HOUR = 10_000


class BrokenLessonsError(Exception):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(", ".join(f"{problem.file}:{problem.line}" for problem in problems))
        self.problems = problems


@dataclass(frozen=True)
class Site:
    course: Course
    database: Database
    secret_key: str
    max_guests: int = DEFAULT_MAX_GUESTS
    # Where learners' devices reach the site, if that is not where the teacher does.
    public_url: str = ""
    # How many proxies stand in front, whose word is taken for a request's address and scheme.
    proxies: int = 0
    edition: Edition = DEFAULT_EDITION
    answers_per_hour: int = DEFAULT_ANSWERS_PER_HOUR
    # Tells this site's data in a browser from that of another on the same host. Cookies ignore ports.
    tag: str = "site"
    # Whether a teacher at this computer may use /teach/site. None leaves it to how the site was started.
    has_powers: bool | None = None

    @classmethod
    def open(cls, data: Path | None = None, lessons: Path | None = None) -> "Site":
        """What isn't given comes from the environment, and then from the defaults."""
        lessons = lessons or path_setting("TUTOR_LESSONS")
        course = Course([paths.COURSE, *([lessons] if lessons else [])], keeps_sound_files=False)
        if problems := [*course_glossary().problems, *course.problems]:
            raise BrokenLessonsError(problems)
        max_guests = number_setting("TUTOR_MAX_GUESTS", DEFAULT_MAX_GUESTS)
        per_hour = number_setting("TUTOR_ANSWERS_PER_HOUR", DEFAULT_ANSWERS_PER_HOUR)
        proxies = number_setting("TUTOR_PROXIES", 0)
        public_url = public_url_setting()
        has_powers = switch_setting("TUTOR_SITE_POWERS")
        database = open_database(data)
        return cls(
            course,
            database,
            secret_key="",
            max_guests=max_guests,
            public_url=public_url,
            proxies=proxies,
            answers_per_hour=per_hour,
            has_powers=False if has_powers is None and (proxies or public_url) else has_powers,
        ).on(database)

    def on(self, database: Database) -> "Site":
        """With this database, and the key that it holds."""
        own_key = database.secret_key()
        secret_key = os.environ.get("TUTOR_SECRET_KEY") or own_key
        return replace(self, database=database, secret_key=secret_key, tag=digest(own_key)[:8])

    def in_edition(self, edition: Edition) -> "Site":
        if edition == self.edition:
            return self
        return replace(self, course=course_in(self.course, edition), edition=edition)

    def close(self) -> None:
        self.database.close()
