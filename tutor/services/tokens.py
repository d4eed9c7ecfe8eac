"""Random secrets, and the form in which they are stored."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What the database holds in place of a long random secret, or of a name that it needn't read."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
