"""`tutor roster`: the names that the preview would tick in a roster."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli.options import add_encoding
from tutor.cli.output import print_json
from tutor.text.files import read_bytes
from tutor.text.rosters import MAX_ROSTER_BYTES, roster_from_file
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("show the pupils' names that are found in a roster")


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("file", type=Path, metavar="FILE", help=_("the roster"))
    add_encoding(parser, speaker)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    roster = roster_from_file(read_bytes(arguments.file, MAX_ROSTER_BYTES), arguments.encoding)
    names, notes = roster.valid_names(), [speaker.say(note) for note in roster.notes]
    if arguments.json:
        print_json({"names": names, "notes": notes})
        return 0
    print(*names, sep="\n")
    for note in notes:
        print(note, file=sys.stderr)
    return 0
