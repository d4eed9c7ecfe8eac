"""An import in the browser. Its page asks for a little more each time, so it stops with its page."""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import timedelta

from typing_extensions import TypedDict

from tutor import clock
from tutor.engine.pool import offload_for_author
from tutor.lessons.documents import Data, as_file_holds_it
from tutor.rules.typed import Letters
from tutor.services.editor.drafts import Drafts
from tutor.services.editor.importing import (
    MAX_IMPORT_BYTES,
    Entry,
    Outline,
    gather_lessons,
    read_part,
    split_file,
)
from tutor.storage.uploads import Part, Upload
from tutor.text.editions import Edition
from tutor.text.files import decode
from tutor.text.reasons import InputError

_SECONDS_AT_A_TIME, _PARTS_AT_A_TIME = 1.5, 300
_KEPT, _LIFE = 4, timedelta(days=1)


class ImportProgress(TypedDict):
    done: int
    total: int


@dataclass(frozen=True)
class Preview:
    outline: Outline
    entries: list[Entry]
    lessons: list[Data]
    # False if a chapter could not take the kind that was chosen for it.
    is_as_chosen: bool


def start_import(
    drafts: Drafts, content: bytes, name: str, letters: Letters | None, encoding: str
) -> "Import":
    if len(content) > MAX_IMPORT_BYTES:
        raise InputError("bad-file.too-large", limit=MAX_IMPORT_BYTES // 1000)
    text, name = decode(content, encoding), as_file_holds_it(name[:300])
    outline, parts = offload_for_author(_split, text, name, drafts.speaker.language, letters)
    upload, now = Upload(secrets.token_hex(12), name, encoding[:40], asdict(outline)), clock.now()
    with drafts.site.database.writing() as records:
        records.uploads.remove_old(drafts.teacher_id, _KEPT, now - _LIFE)
        records.uploads.add(drafts.teacher_id, upload, content, parts, now)
    started = Import(drafts, upload)
    # Most files need no more than this.
    with suppress(InputError):
        started.read_on()
    return started


def open_import(drafts: Drafts, upload_id: str) -> "Import | None":
    with drafts.site.database.reading() as records:
        upload = records.uploads.find(drafts.teacher_id, upload_id)
    return Import(drafts, upload) if upload else None


@dataclass(frozen=True)
class Import:
    drafts: Drafts
    upload: Upload

    @property
    def outline(self) -> Outline:
        return Outline(**self.upload.outline)

    def progress(self) -> tuple[int, int]:
        with self.drafts.site.database.reading() as records:
            return records.uploads.progress(self.upload.id)

    def read_on(self) -> None:
        database = self.drafts.site.database
        with database.reading() as records:
            parts = records.uploads.unread(self.upload.id, _PARTS_AT_A_TIME)
        if parts:
            read = offload_for_author(_read_for_a_while, self.outline, parts)
            with database.writing(beside_others=True) as records:
                records.uploads.save_entries(self.upload.id, list(zip(parts, read, strict=False)))

    def choose_kinds(self, kinds: Mapping[int, str]) -> None:
        """Only the chapters whose kind changes are read again."""
        stored = self._entries()
        with self.drafts.site.database.writing() as records:
            for entry, wanted in stored:
                kind = kinds.get(entry.number)
                if kind in entry.kinds and kind != (wanted or entry.kind):
                    records.uploads.want_kind(self.upload.id, entry.number, kind, is_read=kind == entry.kind)

    def again(self, letters: Letters | None, encoding: str) -> "Import":
        with self.drafts.site.database.reading() as records:
            content = records.uploads.content(self.upload.id)
        return start_import(self.drafts, content, self.upload.name, letters, encoding)

    def preview(self) -> Preview | None:
        """None while there are parts to read."""
        done, total = self.progress()
        if done < total:
            return None
        stored = self._entries()
        entries = [entry for entry, _ in stored]
        is_as_chosen = all(wanted in ("", entry.kind) for entry, wanted in stored)
        return Preview(self.outline, entries, gather_lessons(self.outline, entries), is_as_chosen)

    def confirm(self, preview: Preview) -> list[str]:
        """Gives the new drafts' ids. A second confirmation makes none."""
        return self.drafts.add(preview.lessons, from_upload=self.upload.id)

    def _entries(self) -> list[tuple[Entry, str]]:
        with self.drafts.site.database.reading() as records:
            return [(Entry(**entry), wanted) for entry, wanted in records.uploads.entries(self.upload.id)]


def _split(text: str, name: str, edition: Edition, letters: Letters | None) -> tuple[Outline, list[Data]]:
    # The editor proves a lesson file's steps one at a time, as soon as it opens.
    return split_file(text, name, edition, letters, proving=False)


def _read_for_a_while(outline: Outline, parts: list[Part]) -> list[Data]:
    deadline, entries = time.monotonic() + _SECONDS_AT_A_TIME, []
    for part in parts:
        entries.append(asdict(read_part(outline, *part)))
        if time.monotonic() > deadline:
            break
    return entries
