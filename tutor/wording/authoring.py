"""What is said to a teacher who writes a lesson."""

from tutor.wording.catalog import Message, later, later_counted

AUTHORING: dict[str, Message] = {
    "accepts.also": later("Also accepted: %(moves)s"),
    "conflict": later("This lesson was changed in another tab or on another device."),
    "busy": later("The engine is busy just now. Try again in a moment."),
    "too-many-lessons": later("You can keep %(limit)s lessons. Delete some that you no longer need."),
    "unpublishable": later("The lesson can't be published yet. %(problem)s"),
    "in-step": later("Step %(number)s: %(problem)s"),
    "not-previewable": later("Give the lesson a title and one step that has no problem, and then try again."),
    "accepts.moves": later_counted(
        "%(count)s move does it: %(moves)s", "%(count)s moves do it, and all are accepted: %(moves)s"
    ),
    "accepts.line": later("The solution: %(moves)s"),
    "accepts.route": later_counted(
        "The shortest route takes %(count)s move: %(moves)s",
        "The shortest route takes %(count)s moves: %(moves)s",
    ),
    "accepts.squares": later("The answer: %(squares)s"),
    "accepts.impossible": later("It can't be done, so “Impossible” is the right answer."),
    "accepts.first-move": later("One way to begin: %(moves)s"),
    "accepts.group": later("%(group)s: %(cards)s."),
    "busy.playing": later("The engine is playing it out, and has reached move %(number)s."),
    "busy.key": later(
        "The answers are being worked out: %(done)s of %(total)s so far. This page will reload by itself."
    ),
    "key-closed": later("The teacher has closed this lesson's answer key."),
    "key-closed.pupil": later("The answer key is for your teacher. If you are stuck, ask for a hint."),
}
