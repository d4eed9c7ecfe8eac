"""`choice`: the learner picks one option or several."""

from collections.abc import Iterator
from typing import Any, ClassVar

from pydantic import Field

from tutor.exercises.answer_key import Accepted
from tutor.exercises.judgement import Answer, Hint, Judgement, Outcome, Saying
from tutor.exercises.portable import Portable
from tutor.exercises.step import Fault, Input, Step, Translate
from tutor.text.folding import plain
from tutor.text.reasons import Authored, InputError, Reason
from tutor.text.validation import Flag, Id, Model, Text
from tutor.text.yaml_tree import Location


class Option(Model):
    id: Id
    text: Text
    correct: Flag = False
    why: Text | None = None


class ChoiceStep(Step):
    answered_with: ClassVar[Input] = "options"
    needs_board: ClassVar[bool] = False
    shows_check: ClassVar[bool] = False

    options: list[Option] = Field(min_length=1, max_length=12)

    @property
    def takes_several(self) -> bool:
        return len(self.solve()) > 1

    def _judge(self, answer: Answer) -> Judgement:
        ids = [option.id for option in self.options]
        chosen = set(map(plain, answer.items))
        if not chosen <= set(ids):
            raise InputError("bad-answer.one-of", allowed=", ".join(ids))
        picked = [option for option in self.options if option.id in chosen]
        if mistaken := next((option for option in picked if not option.correct), None):
            why = (
                Authored(mistaken.why)
                if mistaken.why
                else Reason("wrong.option", option=Authored(mistaken.text))
            )
            return Judgement(Outcome.WRONG, [why], flagged=[mistaken.id])
        if missed := len(self.solve()) - len(picked):
            return Judgement(Outcome.WRONG, [Reason("wrong.missed-options", count=missed)])
        return Judgement(Outcome.SOLVED, [Reason("solved"), *(Authored(o.why) for o in picked if o.why)])

    def solve(self) -> list[str]:
        return [option.id for option in self.options if option.correct]

    def nudge(self, answer: Answer) -> Hint:
        mistaken = [option for option in self.options if not option.correct]
        if not mistaken:
            return self.reveal(answer)
        return Hint(Reason("hint.not-this", option=Authored(mistaken[-1].text)))

    def reveal(self, answer: Answer) -> Hint:
        right = [Authored(option.text) for option in self.options if option.correct]
        return Hint(Reason("hint.options", options=right), items=self.solve())

    def accepted(self) -> Accepted:
        return Accepted([self.reveal(Answer()).saying])

    def portable(self) -> Portable:
        right = self.solve()
        mistaken = [option.id for option in self.options if not option.correct]
        facts = {
            "decisive": [(option, self.judge(Answer([option]))) for option in mistaken],
            "by_count": [self.judge(Answer(right[:count])) for count in range(len(right) + 1)],
            "nudge": self.nudge(Answer()),
            "reveal": self.reveal(Answer()),
        }
        return Portable("options", facts)

    def _describe_item(self, item: str) -> Saying | None:
        return next((Authored(option.text) for option in self.options if option.id == item), None)

    def read_out(self) -> list[Saying]:
        return [*super().read_out(), *(Authored(option.text) for option in self.options)]

    def texts(self) -> Iterator[tuple[Location, str]]:
        yield from super().texts()
        for index, option in enumerate(self.options):
            yield ("options", index, "text"), option.text
            if option.why:
                yield ("options", index, "why"), option.why

    def _translated_fields(self, translate: Translate) -> dict[str, Any]:
        options = [
            option.model_copy(
                update={"text": translate(option.text), "why": option.why and translate(option.why)}
            )
            for option in self.options
        ]
        return super()._translated_fields(translate) | {"options": options}

    def _own_faults(self) -> Iterator[Fault]:
        ids = [option.id for option in self.options]
        for index, option_id in enumerate(ids):
            if option_id in ids[:index]:
                yield ("options", index), Reason("repeated-id", id=option_id)
        if not self.solve():
            yield ("options",), Reason("no-right-option")
