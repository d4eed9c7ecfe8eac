"""What is said about a file that can't be read, and about rosters."""

from tutor.wording.catalog import Message, later

# Those that a preview offers. A command takes any that Python knows.
ENCODING_NAMES = {
    "utf_8": "UTF-8",
    "utf_16": "UTF-16",
    "cp1256": "Windows-1256 (العربية)",
    "cp720": "MS-DOS 720 (العربية)",
    "iso8859_6": "ISO-8859-6 (العربية)",
    "mac_arabic": "Mac (العربية)",
    "cp1252": "Windows-1252 (Français)",
    "cp850": "MS-DOS 850 (Français)",
    "mac_roman": "Mac (Français)",
}

FILES: dict[str, Message] = {
    "bad-file.not-a-table": later("Line %(line)s can't be read as a row of a table. Check its quotes."),
    "bad-file.not-a-workbook": later(
        "This spreadsheet can't be read. Save it as xlsx or CSV, with no password."
    ),
    "bad-roster.empty": later("No names were found."),
    "bad-roster.name": later(
        "“%(name)s” can't be a name. A name has letters, and %(limit)s characters at most."
    ),
    "bad-roster.too-many": later("A class can have %(limit)s pupils at most."),
    "bad-roster.lost-letters": later(
        "On line %(line)s the letters became question marks when the file was saved. Save it as xlsx."
    ),
    "roster.left-out": later("Line %(line)s was not taken as a name: “%(text)s”."),
    "roster.in-class": later("Left out, since they are in the class already: %(names)s."),
    "roster.namesakes": later(
        "More than one pupil has each of these names, and their PINs will differ: %(names)s."
    ),
    "bad-file.missing": later("There is no such file."),
    "bad-file.unreadable": later("The file can't be read: %(cause)s."),
    "bad-file.too-large": later("The file is too large. The limit is %(limit)s kB."),
    "bad-file.binary": later("This is not a text file. Save it as plain text, in UTF-8."),
    "bad-file.encoding": later(
        "The file is not text, or its encoding can't be told. Name the encoding, or save it as UTF-8."
    ),
    "bad-file.other-encoding": later("The file is not in the encoding %(encoding)s. Name another."),
    "bad-file.unknown-encoding": later("There is no encoding called “%(encoding)s”."),
    "bad-file.vast-workbook": later("This spreadsheet has too many cells. Copy the names into a new one."),
    "bad-roster.too-long": later("The roster has more than %(limit)s lines. Keep only those of this class."),
    "roster.encoding": later("Some letters look wrong. If they are, choose another encoding."),
    "roster.hidden-rows": later("The sheet has hidden rows, which were not read."),
    "roster.more-left-out": later("Other lines that were not taken: %(lines)s."),
    "roster.odd-line": later("Line %(line)s is unlike the others. Check that it is one pupil: “%(text)s”."),
    "roster.other-sheets": later("The file has several sheets, and only “%(sheet)s” was read."),
    "roster.unsure": later("We are not sure which columns make the name. Check the ticked ones."),
}
