"""Finding a pupil by their card, or by what is printed on it."""

import hmac

from tutor.services.accounts.cards import Card, pin_throttle
from tutor.services.accounts.throttles import guessing
from tutor.services.site import Site
from tutor.services.tokens import digest
from tutor.storage.classes import Class, Pupil
from tutor.text.folding import plain
from tutor.text.names import name_key
from tutor.text.reasons import InputError


def digits_in(typed: str) -> str:
    return "".join(char for char in plain(typed[:100]) if char in "0123456789")


def pupil_by_pin(site: Site, code: str, name: str, pin: str) -> tuple[Pupil, Class]:
    with site.database.reading() as records:
        found = records.classes.find(code=digits_in(code))
        members = records.classes.pupils(class_id=found.id) if found else []
    if not found:
        raise InputError("bad-sign-in.class")
    if found.is_archived:
        raise InputError("bad-sign-in.archived")
    namesakes = _named(members, name)
    if not namesakes:
        raise InputError("bad-sign-in.pupil")
    with guessing(site.database, pin_throttle(found.id, namesakes[0].name)):
        for pupil in namesakes:
            if hmac.compare_digest(Card(site.secret_key, pupil.card_seed).pin, digits_in(pin)):
                return pupil, found
        raise InputError("bad-sign-in.pupil")


def pupil_by_card(site: Site, token: str) -> tuple[Pupil, Class]:
    with site.database.reading() as records:
        for pupil in records.classes.pupils(token_hash=digest(token)):
            if found := records.classes.find(id=pupil.class_id):
                if found.is_archived:
                    raise InputError("bad-sign-in.archived")
                return pupil, found
    raise InputError("bad-sign-in.card")


def _named(pupils: list[Pupil], typed: str) -> list[Pupil]:
    """A namesake's card has a number after the name, which may be typed too."""
    key = name_key(typed[:400])
    exact = [pupil for pupil in pupils if name_key(pupil.name) == key]
    return exact or [pupil for pupil in pupils if name_key(pupil.name) == key.rstrip("0123456789")]
