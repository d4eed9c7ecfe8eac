"""A program that reads a spreadsheet from its input, and prints the visible sheets as JSON.

calamine makes room for every cell up to the farthest one, which for a tiny file can be gigabytes. So it runs
in a process that can be limited and ended. Arguments: the most sheets, rows and columns to give.
"""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress
from itertools import islice
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree

UNREADABLE = 3
_MOST_MEMORY = 200_000_000


def read_sheets(content: bytes, most_sheets: int, most_rows: int, most_columns: int) -> list[dict[str, Any]]:
    """The sheet that was left open comes first."""
    import python_calamine

    book, layout = python_calamine.load_workbook(io.BytesIO(content)), _Layout(content)
    visible = [
        each.name for each in book.sheets_metadata if each.visible == python_calamine.SheetVisibleEnum.Visible
    ]
    open_sheet = book.sheet_names[layout.open_sheet : layout.open_sheet + 1]
    sheets = []
    for name in sorted(visible, key=lambda name: name not in open_sheet):
        sheet = book.get_sheet_by_name(name)
        if not sheet.height:
            continue
        hidden = layout.hidden_rows(name)
        # Rows are counted from the top of the sheet, and columns from the first that is used.
        rows = (
            (number, list(map(_text, row[:most_columns]))) for number, row in enumerate(sheet.iter_rows(), 1)
        )
        shown = (row for row in rows if any(row[1]) and row[0] not in hidden)
        sheets.append({"name": name, "rows": list(islice(shown, most_rows)), "hidden": len(hidden)})
        if len(sheets) == most_sheets:
            break
    return sheets


class _Layout:
    """What calamine doesn't tell of an xlsx file: which sheet was open, and which rows are hidden."""

    def __init__(self, content: bytes) -> None:
        self.open_sheet, self._paths = 0, dict[str, str]()
        with suppress(zipfile.BadZipFile, KeyError):
            self._archive = zipfile.ZipFile(io.BytesIO(content))
            book = ElementTree.fromstring(self._archive.read("xl/workbook.xml"))
            links = ElementTree.fromstring(self._archive.read("xl/_rels/workbook.xml.rels"))
            targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
            for sheet in book.iterfind(".//{*}sheet"):
                link = next(value for key, value in sheet.items() if key.endswith("}id"))
                self._paths[sheet.attrib["name"]] = str(PurePosixPath("xl", targets[link])).lstrip("/")
            for view in book.findall(".//{*}workbookView")[:1]:
                self.open_sheet = int(view.get("activeTab", 0))

    def hidden_rows(self, sheet: str) -> set[int]:
        xml = self._archive.read(self._paths[sheet]) if sheet in self._paths else b""
        return set(map(int, re.findall(rb'<row(?=[^>]* hidden="(?:1|true)")[^>]* r="(\d+)"', xml)))


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _limit_memory() -> None:
    """Windows has no such limit, and macOS may refuse it. There, only the time is limited."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    _limit_memory()
    try:
        json.dump(read_sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:])), sys.stdout)
    except MemoryError:
        raise
    except Exception as error:
        sys.exit(1 if "limit exceeded" in str(error) else UNREADABLE)
