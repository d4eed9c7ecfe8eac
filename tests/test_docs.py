"""The examples in the docs are true."""

import re
import shlex
import shutil

import pytest

from tests.support import ROOT, run_tutor
from tutor import paths
from tutor.cli.server import THREADS
from tutor.engine.goals import GOALS
from tutor.exercises import KINDS
from tutor.glossary.files import Glossary, course_glossary
from tutor.lessons.course import Course
from tutor.rules.rule import Rule


def page(name):
    return (ROOT / name).read_text("utf-8")


def test_the_readmes_command():
    command, output = re.search(
        r"```console\n\$ tutor (.*?)\n(.*?)```", page("README.md"), re.DOTALL
    ).groups()
    assert run_tutor(*shlex.split(command))[1].splitlines() == output.splitlines()


def test_the_example_lesson(tmp_path):
    lesson = re.search(r"```yaml\n(.*?)```", page("docs/lesson-format.md"), re.DOTALL)[1]
    (tmp_path / "lesson.yaml").write_text(lesson, "utf-8")
    assert run_tutor("check", tmp_path)[0] == 0


def test_every_public_id_is_listed():
    listed = set(re.findall("`([a-z-]+)`", page("docs/referee.md") + page("docs/lesson-format.md")))
    assert {*Rule, *KINDS, *GOALS} - listed == set()


def test_the_example_term(tmp_path):
    (tmp_path / "theme.yaml").write_text(
        re.search(r"```yaml\n(.*?)```", page("docs/glossary.md"), re.DOTALL)[1], "utf-8"
    )
    shutil.copy(paths.GLOSSARY / "sources.yaml", tmp_path)
    glossary = Glossary(tmp_path)
    assert ([*glossary.problems, *glossary.shortcomings([])], list(glossary.terms)) == ([], ["rook"])


def test_the_systemd_unit_has_a_thread_for_each_search_that_may_wait():
    assert f"--blocking-threads {THREADS} " in page("deploy/tutor.service")


def test_the_readme_claims_no_more_than_there_is():
    lessons = Course([paths.COURSE]).path
    counts = {
        "lessons": len(lessons),
        "exercises": sum(len(each.exercises) for each in lessons),
        "terms": len(course_glossary().terms),
    }
    for things, count in counts.items():
        assert int(re.search(rf"over (\d+) {things}", page("README.md"))[1]) < count


@pytest.mark.parametrize("doc", sorted((ROOT / "docs").glob("*.md")), ids=lambda doc: doc.name)
def test_every_source_file_that_a_doc_names_exists(doc):
    files = [
        f"/{path.relative_to(ROOT).as_posix()}"
        for folder in ("tutor", "templates", "tests", "translations", "windows")
        for path in (ROOT / folder).rglob("*.*")
    ]
    named = re.findall(r"`([\w/-]+/[\w.-]+\.(?:py|js|html))`", doc.read_text("utf-8"))
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
