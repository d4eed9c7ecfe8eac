"""Work that was done at home: it is judged again, dated, and stored once."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

from tutor import clock
from tutor.exercises.judgement import Answer, Judgement, Outcome
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.services.api.requests import MAX_AGE_SECONDS
from tutor.services.learn.lookup import earlier_revisions, find_lesson
from tutor.services.learn.recording import UNJUDGED, AnswerEvent, record, record_unjudged
from tutor.services.pocket.hand_in_text import HandIn, HomeAnswer, HomeRun, find_hand_ins
from tutor.services.practice.sets import source_of
from tutor.services.progress.placement import SKIPPED
from tutor.services.site import Site
from tutor.services.tokens import digest
from tutor.storage.answers import Run
from tutor.storage.hand_ins import DEVICE_MARK_LENGTH
from tutor.storage.records import Records
from tutor.text.reasons import InputError, Reason, excerpt

MAX_CODES_IN_A_LINK = 300
# Between the clock of an export's maker and a phone's that is right.
_CLOCK_SLACK_SECONDS = 3600


def device_mark(device: str) -> str:
    """What the ids of all its runs begin with."""
    return digest(device)[:DEVICE_MARK_LENGTH]


@dataclass(frozen=True)
class Homework:
    site: Site
    hand_in: HandIn
    lesson: Lesson

    @property
    def steps_changed(self) -> int:
        return len({run.step_id for run in self.hand_in.runs if self._is_outdated(run)})

    @property
    def steps_tried(self) -> int:
        return len({run.step_id for run in self.hand_in.runs})

    def done_at(self, run: HomeRun) -> datetime:
        """Between the export and now. A clock that says otherwise is trusted only for lengths of time."""
        now, sent = int(clock.now().timestamp()), self.hand_in.sent
        earliest = min(max(self.hand_in.made, now - MAX_AGE_SECONDS), now)
        error = 0 if earliest - _CLOCK_SLACK_SECONDS <= sent <= now else sent - now
        seconds = max(run.at - error, earliest)
        # Whole seconds would put it before an assignment that was set in the same one.
        return min(datetime.fromtimestamp(seconds + 0.999, UTC), clock.now())

    def run_ids(self, learner_id: int) -> list[str]:
        """The same whenever and however the work arrives."""
        device, names = self.hand_in.device, (f"{run.step_id} {run.id}" for run in self.hand_in.runs)
        own = (digest(f"{learner_id} {device} {self.lesson.id} {name}") for name in names)
        return [(device_mark(device) + each)[:32] for each in own]

    def new_answers(self, records: Records, learner_id: int) -> list[tuple[str, HomeRun, int]]:
        """Each as its run's id, its run, and its place there. A run only grows."""
        ids = self.run_ids(learner_id)
        stored = records.hand_ins.answer_counts(ids)
        return [
            (run_id, run, place)
            for run_id, run in zip(ids, self.hand_in.runs, strict=True)
            for place in range(stored.get(run_id, 0), len(run.answers))
        ]

    def store(self, learner_id: int, *, is_capped: bool = False) -> int:
        """Gives the number of new answers. With `is_capped`, they count towards the hour's limit."""
        with self.site.database.reading() as records:
            unseen = self.new_answers(records, learner_id)
        if not unseen:
            return 0
        # Judging may search, so it is done before the write lock is taken.
        judged = {(run_id, place): self._judged(run, run.answers[place]) for run_id, run, place in unseen}
        with self.site.database.writing(beside_others=True) as records:
            if not records.learners.lock(learner_id):
                raise InputError("not-found")
            new = [each for each in self.new_answers(records, learner_id) if (each[0], each[2]) in judged]
            for run_id, run, place in new:
                count = records.learners.count_stored(learner_id, clock.now()) if is_capped else 0
                if (count or 0) > self.site.answers_per_hour:
                    raise InputError("not-saved.too-fast")
                self._record(
                    records, self._run(records, learner_id, run_id, run), run, place, judged[run_id, place]
                )
        return len(new)

    def _is_outdated(self, run: HomeRun) -> bool:
        step = self.lesson.steps.get(run.step_id)
        return step is None or step.stamp != run.stamp

    def _as_answered(self, run: HomeRun) -> Step | None:
        """The step as the learner saw it. Only teachers' lessons keep their earlier revisions."""
        lessons = earlier_revisions(self.site, self.lesson) if self._is_outdated(run) else [self.lesson]
        steps = (lesson.steps.get(run.step_id) for lesson in lessons)
        return next((step for step in steps if step and step.stamp == run.stamp), None)

    def _judged(self, run: HomeRun, answer: HomeAnswer) -> tuple[Step, Judgement] | None:
        """An answer to a step that is gone may have been right then, so it counts only if it still is."""
        original = self._as_answered(run)
        step = original or self.lesson.steps.get(run.step_id)
        if step is None or answer.is_skip:
            return None
        try:
            judgement = step.judge(Answer(answer.items, "en", answer.branch, answer.replies))
        except InputError as error:
            if error.error == "busy":
                raise
            return None
        # Closed, so that answers on the site begin a run of their own.
        closed = replace(judgement, next_branch=None)
        return (step, closed) if original or judgement.outcome is Outcome.SOLVED else None

    def _run(self, records: Records, learner_id: int, run_id: str, at_home: HomeRun) -> Run:
        lesson, step_id, is_outdated = self.lesson, at_home.step_id, self._is_outdated(at_home)
        step = self._as_answered(at_home)
        return records.answers.run(learner_id, lesson.id, step_id, run_id) or Run(
            learner_id,
            lesson.id,
            step_id,
            f"stamp {at_home.stamp}" if is_outdated else lesson.revision,
            step.teaches if step else [],
            source_of(lesson.id, step_id),
            run_id,
            is_open=False,
            is_at_home=True,
            is_outdated=is_outdated,
        )

    def _record(
        self, records: Records, run: Run, at_home: HomeRun, place: int, judged: tuple[Step, Judgement] | None
    ) -> None:
        answer = at_home.answers[place]
        run.hints, run.solution_shown = int(answer.had_hint), answer.saw_solution
        given = Answer(answer.items, "en", answer.branch)
        event = AnswerEvent(given, self.done_at(at_home), run.revision, digest(f"{run.id} {place}")[:32])
        if judged:
            record(records, self.site.course, run, event, judged[1], judged[0])
        else:
            record_unjudged(records, run, event, SKIPPED if answer.is_skip else UNJUDGED)


def deliver(site: Site, learner_id: int, text: str) -> None:
    """A pupil hands in for themselves. What can be read is stored, before anything else is refused."""
    problems = []
    for found in find_hand_ins(text, MAX_CODES_IN_A_LINK):
        work = homework_in(site, found.work)
        if isinstance(work, Reason):
            problems.append(work)
        else:
            work.store(learner_id, is_capped=True)
    if problems:
        raise InputError(problems[0].code, **problems[0].details)


def homework_in(site: Site, work: HandIn | Reason) -> Homework | Reason:
    if isinstance(work, Reason):
        return work
    try:
        return Homework(site, work, find_lesson(site, work.lesson_id))
    except InputError:
        return Reason("bad-hand-in.lesson", id=excerpt(work.lesson_id))
