"""Teachers' accounts: joining, signing in, and passwords."""

import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from tutor import clock
from tutor.services.accounts.throttles import Throttle, guessing
from tutor.services.tokens import digest, new_token
from tutor.storage.database import Database
from tutor.storage.records import Records
from tutor.storage.teachers import Teacher
from tutor.text.folding import fold, plain, visible
from tutor.text.reasons import InputError, excerpt

MAX_NAME_LENGTH = 80
MIN_PASSWORD_LENGTH = 8
MAX_PASSWORD_LENGTH = 200
SIGN_IN_LIFE = timedelta(days=30)
INVITATION_LIFE = timedelta(days=7)


@dataclass(frozen=True)
class Accounts:
    """What gives a token has signed the teacher in with it."""

    database: Database

    def teacher(self, token: str) -> Teacher | None:
        with self.database.reading() as records:
            return records.teachers.signed_in(digest(token), clock.now())

    def invite(self, teacher: Teacher) -> str:
        token = new_token()
        with self.database.writing() as records:
            records.teachers.add_invitation(teacher.id, digest(token), clock.now(), INVITATION_LIFE)
        return token

    def invite_first(self) -> str | None:
        """None once there is a teacher."""
        token = new_token()
        with self.database.writing() as records:
            if records.teachers.exist():
                return None
            records.teachers.add_invitation(None, digest(token), clock.now(), INVITATION_LIFE)
        return token

    def check_invitation(self, invitation: str) -> None:
        with self.database.reading() as records:
            if not records.teachers.has_invitation(digest(invitation), clock.now()):
                raise InputError("not-found.invitation")

    def join(self, invitation: str, name: str, password: str) -> str:
        self.check_invitation(invitation)
        name, password_hash = _valid_name(name), _hashed(password)
        with self.database.writing() as records:
            if not records.teachers.use_invitation(digest(invitation), clock.now()):
                raise InputError("not-found.invitation")
            if records.teachers.named(teacher_key(name)):
                raise InputError("bad-account.name-taken")
            return _signed_in(
                records, records.teachers.add(name, teacher_key(name), password_hash, clock.now())
            )

    def add_or_reset(self, name: str, password: str) -> bool:
        """For whoever holds the server itself. True if the teacher is new."""
        name, password_hash = _valid_name(name), _hashed(password)
        with self.database.writing() as records:
            records.throttles.clear(digest(_target(name)))
            if teacher := records.teachers.named(teacher_key(name)):
                records.teachers.set_password(teacher.id, password_hash)
            else:
                records.teachers.add(name, teacher_key(name), password_hash, clock.now())
        return teacher is None

    def remove(self, name: str, heir_name: str | None) -> None:
        """Their lessons, and the classes that nobody else teaches, pass to the heir. Nothing is erased."""
        with self.database.writing() as records:
            teacher = _named(records, name)
            heir = _named(records, heir_name) if heir_name else None
            taught = records.classes.of_teacher(teacher.id)
            alone = [group for group in taught if len(records.classes.teachers_of(group.id)) == 1]
            if heir and heir != teacher:
                records.own_lessons.hand_over(teacher.id, heir.id)
                for group in alone:
                    records.classes.add_teacher(group.id, heir.id)
                    records.classes.change(group.id, creator_id=heir.id)
            elif alone or records.own_lessons.of_teacher(teacher.id):
                raise InputError("needs-heir", name=teacher.name)
            records.teachers.remove(teacher.id)

    def sign_in(self, name: str, password: str, address: str) -> str:
        # The strict count is by device, so that a pupil who guesses can't lock the teacher out.
        with guessing(
            self.database,
            Throttle(_target(name), address),
            Throttle(_target(name), free=100, longest=timedelta(minutes=1)),
            Throttle("any teacher", address, free=30, forgives=False),
        ):
            with self.database.reading() as records:
                teacher = records.teachers.named(teacher_key(name))
            # An unknown name takes as long as a known one.
            is_right = _matches(teacher.password_hash if teacher else _nobodys_hash(), password)
            if not (teacher and is_right):
                raise InputError("bad-sign-in")
        with self.database.writing() as records:
            if records.teachers.named(teacher_key(name)) != teacher:
                raise InputError("bad-sign-in")
            return _signed_in(records, teacher)

    def sign_in_owner(self, name: str) -> str:
        """For whoever holds the server itself, and has just set this teacher's password."""
        with self.database.writing() as records:
            return _signed_in(records, _named(records, name))

    def sign_out(self, token: str) -> None:
        with self.database.writing() as records:
            records.teachers.end_sign_in(digest(token))

    def change_password(self, teacher: Teacher, old: str, new: str, address: str) -> str:
        password_hash = _hashed(new)
        with guessing(self.database, Throttle(_target(teacher.name), address)):
            if not _matches(teacher.password_hash, old):
                raise InputError("bad-sign-in.password")
        with self.database.writing() as records:
            records.teachers.set_password(teacher.id, password_hash)
            return _signed_in(records, teacher)


def confirmed(password: str, again: str) -> str:
    if password != again:
        raise InputError("bad-account.passwords-differ")
    return password


def _named(records: Records, name: str) -> Teacher:
    if teacher := records.teachers.named(teacher_key(name)):
        return teacher
    raise InputError("not-found.teacher", name=excerpt(name))


def _signed_in(records: Records, teacher: Teacher) -> str:
    token = new_token()
    records.teachers.add_sign_in(teacher.id, digest(token), clock.now(), SIGN_IN_LIFE)
    return token


def _valid_name(typed: str) -> str:
    name = " ".join(visible(typed).split())
    if not (teacher_key(name) and len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise InputError("bad-account.name", limit=MAX_NAME_LENGTH)
    return name


def teacher_key(name: str) -> str:
    return " ".join(
        "".join(filter(str.isprintable, word)) for word in fold(name[: 4 * MAX_NAME_LENGTH]).split()
    )


def _target(name: str) -> str:
    return f"teacher {teacher_key(name)}"


def _as_meant(password: str) -> str:
    """The same keys give other digits and other forms of a letter on another keyboard."""
    return unicodedata.normalize("NFC", plain(password)).encode(errors="replace").decode()


def _hashed(password: str) -> str:
    if not MIN_PASSWORD_LENGTH <= len(_as_meant(password)) <= MAX_PASSWORD_LENGTH:
        raise InputError("bad-account.password", least=MIN_PASSWORD_LENGTH, most=MAX_PASSWORD_LENGTH)
    return generate_password_hash(_as_meant(password), "scrypt")


def _matches(password_hash: str, password: str) -> bool:
    return check_password_hash(password_hash, _as_meant(password))


@cache
def _nobodys_hash() -> str:
    return _hashed(new_token())
