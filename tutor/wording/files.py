"""What is said about a file that can't be read, and about rosters."""

from tutor.wording.catalog import Message, later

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
    "bad-roster.which-column": later("Which column holds the names? Write “Name” above it, and try again."),
    "bad-roster.lost-letters": later(
        "On line %(line)s the letters became question marks when the file was saved. Save it as xlsx."
    ),
    "roster.left-out": later("Line %(line)s was not taken as a name: “%(text)s”."),
    "roster.other-sheets": later("The file has several sheets, and only one was read."),
    "roster.in-class": later("Left out, since they are in the class already: %(names)s."),
    "roster.namesakes": later(
        "More than one pupil has each of these names, and their PINs will differ: %(names)s."
    ),
    "bad-file.missing": later("There is no such file."),
    "bad-file.unreadable": later("The file can't be read: %(cause)s."),
    "bad-file.too-large": later("The file is too large. The limit is %(limit)s kB."),
    "bad-file.damaged": later(
        "Line %(line)s has a damaged character. Retype it, and save the file as UTF-8."
    ),
    "bad-file.binary": later("This is not a text file. Save it as plain text, in UTF-8."),
}
