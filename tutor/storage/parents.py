"""The queries on teachers' notes to parents."""

from sqlalchemy import Connection, delete, insert, select

from tutor.storage.classes import members_of
from tutor.storage.tables import parent_notes


class Parents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def notes(self, class_id: str) -> dict[int, str]:
        query = select(parent_notes).where(parent_notes.c.learner_id.in_(members_of(class_id)))
        return {row.learner_id: row.text for row in self._connection.execute(query)}

    def set_note(self, learner_id: int, text: str) -> None:
        """An empty note is no note."""
        self._connection.execute(delete(parent_notes).filter_by(learner_id=learner_id))
        if text:
            self._connection.execute(insert(parent_notes), {"learner_id": learner_id, "text": text})
