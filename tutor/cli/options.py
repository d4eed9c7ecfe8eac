"""Options that several commands take."""

from argparse import ArgumentParser

from tutor.wording.speaker import Speaker


def add_encoding(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument(
        "--encoding", metavar="E", help=_("the file's encoding, such as cp720, if it is guessed wrongly")
    )
