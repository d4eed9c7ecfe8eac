"""What is said instead of a sentence that names a square, to a child who hasn't learnt their names."""

from tutor.rules.rule import Rule
from tutor.wording.catalog import Message, later, later_counted
from tutor.wording.feedback import FEEDBACK
from tutor.wording.verdicts import PLAIN_MOVE, PROMOTION, RULES

_NOT_THAT_SQUARE = later("One of the squares that you chose is not right.")
_RULES = {
    Rule.NO_PIECE: later("That square is empty. Choose one of your pieces."),
    Rule.PAWN_BACKWARD: later("A pawn never goes backward."),
    Rule.PAWN_SHAPE: later("A pawn steps forward, and captures with one slanting step."),
    Rule.PAWN_DOUBLE_STEP: later("A pawn takes two steps only in its first move."),
    Rule.ROOK_SHAPE: later("The rook goes only in a straight line."),
    Rule.BISHOP_SHAPE: later("The bishop goes only in a slanting line."),
    Rule.QUEEN_SHAPE: later("The queen goes in one line, straight or slanting."),
    Rule.KNIGHT_SHAPE: later("The knight jumps two steps straight, then one aside."),
    Rule.KING_SHAPE: later("The king takes just one step."),
    Rule.PAWN_NO_CAPTURE: later("A pawn takes a slanting step only to capture."),
    Rule.KINGS_ADJACENT: later("A king never stands beside a king."),
    Rule.KING_INTO_CHECK: later("Danger! There the king is attacked by %(by)s."),
}
_FEEDBACK: dict[str, Message] = {
    "wrong.attacked-square": later("Don't stop there: that square is attacked by %(by)s."),
    "wrong.defence": later("The opponent has a defence. Watch it."),
    "wrong.allows-mate": later("The opponent checkmates you with %(piece)s."),
    "wrong.not-mate.capture": later("Check, but not mate: %(piece)s captures your piece."),
    "wrong.not-mate.flee": later("Check, but not mate: the king escapes."),
    "wrong.not-mate.block": later("Check, but not mate: %(piece)s blocks it."),
    "wrong.missed-squares": later_counted(
        "You missed %(count)s square. Look at the ring.", "You missed %(count)s squares. Look at the ring."
    ),
    **dict.fromkeys(("wrong.not-wanted", "wrong.off-file", "wrong.off-rank"), _NOT_THAT_SQUARE),
    **dict.fromkeys(("hint.move", "hint.promotion"), later("Move %(piece)s as the arrow shows.")),
    **dict.fromkeys(("hint.file", "hint.one-square"), later("Look where the rings are.")),
    "hint.squares": later("Choose every square that has a ring."),
}
WITHOUT_SQUARES: dict[Message, Message] = {
    **{RULES[rule]: instead for rule, instead in _RULES.items()},
    **{FEEDBACK[code]: instead for code, instead in _FEEDBACK.items()},
    PLAIN_MOVE: later("%(piece)s has moved."),
    PROMOTION: later("The pawn has arrived, and %(choice)s takes its place."),
}
