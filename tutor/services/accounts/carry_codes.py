"""The code with which a learner who has no class takes their progress to another device."""

import hmac

from tutor.services.accounts.sign_in import digits_in
from tutor.services.site import Site
from tutor.services.tokens import digest, new_token
from tutor.text.reasons import InputError

# Long enough that guessing one is hopeless, so it needs no throttle that a room would share.
CARRY_CODE_LENGTH = 16


def learner_by_code(site: Site, code: str) -> int:
    with site.database.reading() as records:
        learner_id = records.seats.carried_by(digest(digits_in(code)))
    if learner_id is None:
        raise InputError("bad-sign-in.code")
    return learner_id


def carry_code(site: Site, device_key: str) -> str:
    """The code of whoever has the turn. Empty if none was asked for."""
    with site.database.reading() as records:
        seed = records.seats.carry_seed(records.learners.on(device_key) or 0)
    return _code_from(site, seed) if seed else ""


def make_carry_code(site: Site, device_key: str, *, replacing: bool) -> None:
    """Refused to a pupil, who has a card instead, which their teacher can revoke."""
    with site.database.writing() as records:
        learner_id = records.learners.on(device_key)
        if learner_id is None or any(seat.class_id for seat in records.seats.on(device_key)):
            raise InputError("nothing-to-carry")
        if replacing or not records.seats.carry_seed(learner_id):
            seed = new_token()
            records.seats.set_carry_code(learner_id, digest(_code_from(site, seed)), seed)


def _code_from(site: Site, seed: str) -> str:
    number = int.from_bytes(hmac.digest(site.secret_key.encode(), f"carry {seed}".encode(), "sha256"))
    return f"{number % 10**CARRY_CODE_LENGTH:0{CARRY_CODE_LENGTH}}"
