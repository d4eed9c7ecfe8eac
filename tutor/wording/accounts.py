"""What is said to a teacher who joins or signs in."""

from tutor.wording.catalog import Message, later, later_counted

ACCOUNTS: dict[str, Message] = {
    "sign-in": later("Sign in as a teacher first."),
    "bad-sign-in": later("The name or the password is wrong."),
    "bad-sign-in.password": later("That is not your present password."),
    "too-many-tries": later_counted(
        "Too many wrong tries. Try again in %(count)s minute.",
        "Too many wrong tries. Try again in %(count)s minutes.",
    ),
    "bad-account.name": later("Write a name, of %(limit)s characters at most."),
    "bad-account.name-taken": later("Another teacher here has this name. Choose another."),
    "bad-account.password": later("A password needs from %(least)s to %(most)s characters."),
    "bad-account.passwords-differ": later("The two passwords differ. Type them again."),
    "not-found.invitation": later("This link was used already, or is too old. Ask for a new one."),
    "stale-form": later("This page is too old, or cookies are off. Open it again, and try once more."),
    "not-found.teacher": later("No teacher here is called “%(name)s”."),
    "needs-heir": later(
        "%(name)s has lessons or classes of their own. Name the teacher who takes them over, with --to."
    ),
}
