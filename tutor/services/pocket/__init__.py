"""The course with no server: what goes into an export, and the work that comes back from one."""
