"""What the Windows zip says where Python can't: its read-me and dialogs. `make windows` words them."""

from tutor.wording.catalog import later

NOT_EXTRACTED = later(
    "The program's files aren't beside this one. Right-click the zip file, choose “Extract All”, "
    "and start from the new folder."
)
BROKEN = later(
    "The program couldn't start, or it stopped unexpectedly. Try once more. If that fails, "
    "extract the zip file again into a new folder. Your classes are kept elsewhere."
)
READ_ME = (
    later("Right-click the zip file, and choose “Extract All”."),
    later("In the new folder, double-click “%(start)s”. The site opens in your browser, with no internet."),
    later("If Windows warns of an unknown program, choose “More info”, then “Run anyway”."),
    later("If you forget your password, double-click “%(forgot)s”."),
    later("Your classes are kept on this computer, not in this folder. A newer zip file finds them."),
)
