"""`sort`: the learner puts cards into groups, or matches terms with their French names."""

import random
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar

from pydantic import Field

from tutor.caching import cached_property
from tutor.exercises.answer_key import Accepted
from tutor.exercises.judgement import Answer, Hint, Judgement, Outcome, Saying
from tutor.exercises.portable import Portable
from tutor.exercises.step import Fault, Input, Step, Translate
from tutor.glossary.files import course_glossary
from tutor.text.folding import plain
from tutor.text.reasons import Authored, InputError, Reason, excerpt
from tutor.text.validation import Id, Text, Words
from tutor.text.yaml_tree import Location

Ids = Annotated[list[Id], Words, Field(max_length=16)]


class SortStep(Step):
    answered_with: ClassVar[Input] = "cards"
    shows_turn: ClassVar[bool] = False
    needs_board: ClassVar[bool] = False

    groups: dict[Id, Ids] = Field(default_factory=dict, max_length=8)
    pairs: Ids = Field(default_factory=list)
    labels: dict[Id, Text] = Field(default_factory=dict)

    @cached_property
    def _homes(self) -> dict[str, str]:
        groups = self.groups or {term: [term] for term in self.pairs}
        return {card: group for group, cards in groups.items() for card in cards}

    @property
    def group_ids(self) -> list[str]:
        return list(self.groups or self.pairs)

    @cached_property
    def cards(self) -> list[str]:
        """Shuffled the same way every time, and never in the order of the answer."""
        in_order = list(self._homes)
        cards = random.Random(self.id).sample(in_order, len(in_order))
        return cards[1:] + cards[:1] if cards == in_order else cards

    def _cards_of(self, group: str) -> list[str]:
        return [card for card, home in self._homes.items() if home == group]

    def card_label(self, card: str) -> str:
        # Pairs match Arabic with French, whatever the lesson is written in.
        edition = "ar" if self.pairs and self._edition != "ar_MA" else self._edition
        return self.labels.get(card) or course_glossary().terms[card].label(edition)

    def group_label(self, group: str) -> str:
        return course_glossary().terms[group].label("fr") if self.pairs else self.card_label(group)

    def _judge(self, answer: Answer) -> Judgement:
        placed = self._placed(answer)
        if misplaced := [card for card, group in placed.items() if group != self._homes[card]]:
            reason = Reason("wrong.card", **self._named(misplaced[0], placed[misplaced[0]]))
            return Judgement(Outcome.WRONG, [reason], flagged=misplaced)
        if left := len(self._homes) - len(placed):
            return Judgement(Outcome.WRONG, [Reason("wrong.cards-left", count=left)])
        return Judgement(Outcome.SOLVED, [Reason("solved")])

    def _placed(self, answer: Answer) -> dict[str, str]:
        placed: dict[str, str] = {}
        for item in answer.items:
            card, _, group = plain(item).partition(":")
            if (
                card not in self._homes
                or group not in self.group_ids
                or placed.setdefault(card, group) != group
            ):
                raise InputError("bad-answer.card", value=excerpt(item))
        return placed

    def _named(self, card: str, group: str) -> dict[str, Authored]:
        return {"card": Authored(self.card_label(card)), "group": Authored(self.group_label(group))}

    def solve(self) -> list[str]:
        return [f"{card}:{group}" for card, group in self._homes.items()]

    def nudge(self, answer: Answer) -> Hint:
        placed = self._placed(answer)
        card = next((card for card in self.cards if placed.get(card) != self._homes[card]), self.cards[0])
        group = self._homes[card]
        return Hint(Reason("hint.card", **self._named(card, group)), items=[f"{card}:{group}"])

    def reveal(self, answer: Answer) -> Hint:
        return Hint(Reason("hint.cards"), items=self.solve())

    def accepted(self) -> Accepted:
        return Accepted([self._holding(group) for group in self.group_ids if self._cards_of(group)])

    def portable(self) -> Portable:
        right = self.solve()
        items = [f"{card}:{group}" for card in self.cards for group in self.group_ids]
        in_turn = [item for item in items if item in right]
        facts = {
            "misplaced": {item: self.judge(Answer([item])) for item in items if item not in right},
            "by_count": [self.judge(Answer(right[:count])) for count in range(len(right) + 1)],
            "nudges": [(item, self.nudge(Answer(in_turn[:place]))) for place, item in enumerate(in_turn)],
            "reveal": self.reveal(Answer()),
        }
        return Portable("cards", facts)

    def _holding(self, group: str) -> Reason:
        cards = [Authored(self.card_label(card)) for card in self._cards_of(group)]
        return Reason("accepts.group", group=Authored(self.group_label(group)), cards=cards)

    def _describe_item(self, item: str) -> Saying | None:
        card, _, group = item.partition(":")
        if card in self.cards and group in self.group_ids:
            return Authored(f"{self.card_label(card)} ({self.group_label(group)})")
        return None

    def read_out(self) -> list[Saying]:
        labels = [*map(self.card_label, self.cards), *map(self.group_label, self.group_ids)]
        return [*super().read_out(), *map(Authored, labels)]

    def texts(self) -> Iterator[tuple[Location, str]]:
        yield from super().texts()
        yield from ((("labels", key), text) for key, text in self.labels.items())

    def _translated_fields(self, translate: Translate) -> dict[str, Any]:
        labels = {key: translate(text) for key, text in self.labels.items()}
        return super()._translated_fields(translate) | {"labels": labels}

    def _own_faults(self) -> Iterator[Fault]:
        if bool(self.groups) == bool(self.pairs):
            yield (), Reason("needs-one-of", first="groups", second="pairs")
            return
        key = "groups" if self.groups else "pairs"
        cards = self.pairs or [card for cards in self.groups.values() for card in cards]
        if not cards:
            yield (key,), Reason("nothing-to-select")
        for card in sorted({card for card in cards if cards.count(card) > 1}):
            yield (key,), Reason("repeated-id", id=card)
        for name in dict.fromkeys([*self.group_ids, *cards]):
            if (self.pairs or name not in self.labels) and (reason := course_glossary().unknown(name)):
                yield (key, self._homes.get(name, name)), reason
