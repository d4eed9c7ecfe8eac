import base64
import gzip
import json
import re
import subprocess
from functools import cache

from tests.scripts.test_scripts import NODE
from tests.support import LESSONS, ROOT
from tutor import paths
from tutor.lessons.course import Course
from tutor.services.editions import course_in
from tutor.services.pocket.selection import Selection
from tutor.web.rendering.pocket.contents import contents_of
from tutor.wording.speaker import speaker_for


@cache
def shipped_course():
    return Course([paths.COURSE])


@cache
def course_with_tests():
    return Course([paths.COURSE, LESSONS])


@cache
def exported(*lesson_ids, edition="ar"):
    course = course_in(course_with_tests(), edition)
    return contents_of(Selection.of(course, edition, map(course.lesson, lesson_ids)))


def json_in(page):
    """The contents of an export that is one file."""
    return gzip.decompress(base64.b64decode(re.search(b'id="contents">([^<]*)', page)[1])).decode()


def twin(task, cases, contents="null", speaker=None):
    """What the export's scripts make of each case. `contents` is JSON."""
    speaker = speaker or speaker_for("ar")
    voice = {"hasVowels": speaker.vowels, "isGirl": speaker.you == "f", "namesSquares": speaker.names_squares}
    request = json.dumps({"task": task, "cases": cases, "voice": voice})[:-1] + f', "items": {contents}}}'
    command = [NODE, ROOT / "tests/features/pocket/twin.js"]
    done = subprocess.run(command, input=request.encode(), capture_output=True, timeout=300, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def start_of(position):
    return {"fen": position.start.fen, "history": " ".join(map(str, position.moves()))}


def lessons_in(contents):
    whole, *_ = items = json.loads(contents)
    return [{**lesson, "steps": items[lesson["steps"]["later"]]} for lesson in whole["lessons"]]
