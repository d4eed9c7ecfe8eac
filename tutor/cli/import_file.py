"""`tutor import`: turn PGN or a puzzle CSV into lesson files."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutor.cli.options import add_encoding
from tutor.lessons.documents import Data, to_yaml
from tutor.services.editor.importing import MAX_IMPORT_BYTES, Entry, gather_lessons, read_part, split_file
from tutor.text.files import decode, read_bytes
from tutor.text.reasons import InputError, excerpt
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("turn PGN, a Lichess study or a puzzle CSV into lesson files")


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("file", type=Path, metavar="FILE", help=_("the file to import"))
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help=_("the folder to write to"))
    parser.add_argument("--letters", choices=("en", "fr", "ar"), help=_("the language of the piece letters"))
    add_encoding(parser, speaker)
    parser.add_argument("--force", action="store_true", help=_("replace lesson files that differ"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    from tqdm import tqdm

    text = decode(read_bytes(arguments.file, MAX_IMPORT_BYTES), arguments.encoding)
    outline, parts = split_file(text, arguments.file.name, speaker.language, arguments.letters)
    for line, message in outline.problems:
        print(f"{arguments.file}:{line}: {message[speaker.language]}", file=sys.stderr)
    if outline.problems:
        return 1
    # The bar shows only on a terminal.
    with tqdm(parts, unit="", leave=False, disable=None) as shown:
        entries = [read_part(outline, number, part) for number, part in enumerate(shown, 1)]
    lessons = gather_lessons(outline, entries)
    written = _write(lessons, arguments.out, force=arguments.force)
    _report(lessons, entries, arguments.file, speaker)
    for path in written:
        print(path)
    return 0 if all(entry.is_whole for entry in entries) else 1


def _write(lessons: list[Data], folder: Path, *, force: bool) -> list[Path]:
    files = {folder / f"{lesson['id'].strip()}.yaml": to_yaml(lesson).encode() for lesson in lessons}
    try:
        for path, content in files.items():
            if not force and path.exists() and path.read_bytes() != content:
                raise InputError("bad-import.would-replace", file=str(path))
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    except OSError as error:
        raise InputError("bad-import.unwritable", folder=str(folder), cause=error.strerror) from None
    return list(files)


def _report(lessons: list[Data], entries: list[Entry], file: Path, speaker: Speaker) -> None:
    _ = speaker.gettext
    for entry in entries:
        chapter = _("Chapter %(number)s", number=entry.number)
        if entry.title:
            chapter += f" ({excerpt(entry.title, 70)})"
        messages = [warning[speaker.language] for warning in entry.warnings]
        if entry.refusal:
            messages.insert(0, _("Not imported. %(cause)s", cause=entry.refusal[speaker.language]))
        for message in messages:
            print(f"{file}:{entry.line}: {chapter}: {message}", file=sys.stderr)
    steps = sum(len(lesson["steps"]) for lesson in lessons)
    refused = sum(bool(entry.refusal) for entry in entries)
    print(_("Steps imported: %(steps)s. Chapters left out: %(refused)s.", steps=steps, refused=refused))
