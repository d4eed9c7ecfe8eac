"""Reading xlsx, xls and ods, and writing xlsx."""

import io
import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from tutor.text import workbook_process
from tutor.text.folding import visible
from tutor.text.reasons import InputError

_MOST_UNPACKED_BYTES = 10_000_000
_MOST_SHEETS = 20
_MOST_SECONDS = 10
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")

Rows = list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Sheet:
    # Those that aren't empty, each with its number.
    rows: Rows
    name: str = ""
    hidden_rows: int = 0


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(content: bytes, most_rows: int, most_columns: int) -> list[Sheet]:
    """The visible sheets that aren't empty. The one left open comes first."""
    with (
        suppress(zipfile.BadZipFile, ValueError, NotImplementedError),
        zipfile.ZipFile(io.BytesIO(content)) as archive,
    ):
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise InputError("bad-file.too-large", limit=_MOST_UNPACKED_BYTES // 1000)
    command = [
        sys.executable,
        "-P",
        workbook_process.__file__,
        *map(str, (_MOST_SHEETS, most_rows, most_columns)),
    ]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=_MOST_SECONDS, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        is_unreadable = getattr(error, "returncode", None) == workbook_process.UNREADABLE
        raise InputError("bad-file.not-a-workbook" if is_unreadable else "bad-file.vast-workbook") from None
    return [
        Sheet(
            [(number, [visible(cell).strip() for cell in row]) for number, row in sheet["rows"]],
            sheet["name"],
            sheet["hidden"],
        )
        for sheet in json.loads(done.stdout)
    ]


def workbook_bytes(sheets: Mapping[str, Iterable[Iterable[str | int]]], *, right_to_left: bool) -> bytes:
    # Imported where it is used: it costs a server 12 MB, and most never write a spreadsheet.
    import openpyxl
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, output = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title[:31])
        sheet.sheet_view.rightToLeft = right_to_left
        sheet.freeze_panes = "B2"
        for row_number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value == "":
                    continue
                cell = sheet.cell(
                    row_number, column, _CONTROL.sub("", value) if isinstance(value, str) else value
                )
                if isinstance(value, str):
                    # openpyxl would take "=1+1" for a formula.
                    cell.data_type, cell.number_format = "s", "@"
                if row_number == 1:
                    cell.font = Font(bold=True)
                    sheet.column_dimensions[get_column_letter(column)].width = 24
    book.save(output)
    return output.getvalue()
