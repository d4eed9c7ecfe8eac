"""A pupil's card. Its PIN and token come from a seed and the site's key, so neither is stored."""

import base64
import hmac
from dataclasses import dataclass

from tutor.services.accounts.throttles import Throttle
from tutor.services.tokens import new_token
from tutor.text.names import name_key

PIN_LENGTH = 4


@dataclass(frozen=True)
class Card:
    secret_key: str
    seed: str

    @property
    def pin(self) -> str:
        return f"{int.from_bytes(self._derived('pin')) % 10**PIN_LENGTH:0{PIN_LENGTH}}"

    @property
    def token(self) -> str:
        return base64.urlsafe_b64encode(self._derived("token")[:18]).decode()

    @property
    def author_key(self) -> str:
        """Goes with the pupil's unsent answers. It signs nobody in."""
        return self._derived("author")[:12].hex()

    def _derived(self, purpose: str) -> bytes:
        return hmac.digest(self.secret_key.encode(), f"card {purpose} {self.seed}".encode(), "sha256")


def new_card(secret_key: str, taken: set[str]) -> Card:
    """With a PIN that is not among those taken, since that is what tells two namesakes apart."""
    card = Card(secret_key, new_token())
    while card.pin in taken:
        card = Card(secret_key, new_token())
    return card


def pin_throttle(class_id: str, name: str) -> Throttle:
    """By pupil and not by address: a whole class sits behind one."""
    return Throttle(f"pupil {class_id} {name_key(name)}")
