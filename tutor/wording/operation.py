"""What is said to whoever runs a site: its settings, database and backups."""

from tutor.wording.catalog import Message, later

OPERATION: dict[str, Message] = {
    "bad-setting.url": later("%(name)s must be an address with no path, such as https://chess.example.org."),
    "server-error": later("Something went wrong on our side. Please try again."),
    "database-unavailable": later("The database doesn't answer just now. Please try again in a moment."),
    "bad-database": later("The database can't be opened: %(cause)s"),
    "bad-database.newer": later(
        "A newer release wrote this database, so it was left untouched. Install that release."
    ),
    "bad-database.url": later(
        "TUTOR_DATABASE_URL must begin with postgresql://, or with sqlite:/// and a file."
    ),
    "bad-database.driver": later(
        "PostgreSQL needs its driver. In the project's folder, run: pip install '.[postgresql]'"
    ),
    "bad-backup": later(
        "This file is damaged, or is no backup of this site (%(cause)s). Nothing was changed."
    ),
    "bad-backup.exists": later("%(file)s already exists. Choose another name, or add --force to replace it."),
    "bad-backup.itself": later("That is the database itself. Choose another file for the backup."),
    "bad-backup.unwritable": later("The backup %(file)s can't be written: %(cause)s. Nothing was changed."),
    "not-empty": later("The database already holds data, so nothing was changed. Add --force to replace it."),
    "bad-data-folder.empty": later("There is no database in %(folder)s. Name the site's folder with --data."),
    "bad-data-folder": later(
        "The data folder %(folder)s can't be used: %(cause)s. Choose another with --data."
    ),
    "bad-setting": later("%(name)s must be a whole number."),
    "bad-address": later("The server can't listen on %(address)s: %(cause)s. Try another --port or --host."),
    "site-running": later(
        "The site is running on this database, so nothing was changed. Stop it, and try again."
    ),
    "bad-setting.switch": later("%(name)s must be on or off."),
    "no-powers": later("This page opens only on the computer that runs the site."),
    "no-powers.hosted": later("This site is hosted, so its operator looks after it and its backups."),
    "no-powers.not-own-server": later("Only the site's operator can do that here."),
    "busy.room-closed": later("The site is closed just now. Ask your teacher to open it."),
    "room-failed": later("The site can't be opened on %(address)s: %(cause)s. Choose another network."),
    "not-found.backup": later("That backup is no longer there."),
    "not-found.ticket": later("This link was used already, or is too old. Double-click the program again."),
    "bad-backup.upload": later("This file is damaged, or is no backup of this site. Nothing was changed."),
    "bad-backup.none": later("Choose a backup file first."),
    "not-answering": later(
        "The site is running already, but doesn't answer. Restart the computer, and try again."
    ),
    "broken-lessons": later(
        "Some of the program's files are damaged. Unpack the zip again, in a new folder. (%(files)s)"
    ),
    "launcher.folder": later(
        "The folder %(folder)s can't be used: %(cause)s. Check that the disk is not full, and restart the "
        "computer."
    ),
    "launcher.database": later(
        "Your data can't be opened: %(cause)s. Nothing was erased. If restarting the computer doesn't help, "
        "give the file tutor.sqlite3 in the folder below another name. Then start again, and restore a "
        "backup."
    ),
    "launcher.address": later(
        "Other programs are using the site's ports. Restart the computer, and try again."
    ),
}
