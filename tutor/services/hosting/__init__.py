"""Running the site from a teacher's own computer: the room, backups, and the launcher."""
