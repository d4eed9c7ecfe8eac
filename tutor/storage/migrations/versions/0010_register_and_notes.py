"""A class's register of attendance and paper marks, and the teacher's note to each pupil's parents."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "register_columns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.String(32), sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("subject", sa.String(100), nullable=False),
        sa.Column("step_ids", sa.JSON, nullable=False),
        sa.UniqueConstraint("class_id", "day", "subject", name="uq_register_columns_class_id_day_subject"),
        sqlite_autoincrement=True,
    )
    column = sa.ForeignKey("register_columns.id", ondelete="CASCADE")
    op.create_table(
        "register_entries",
        sa.Column("column_id", sa.Integer, column, primary_key=True),
        _pupil(),
        sa.Column("presence", sa.String(16)),
        sa.Column("score", sa.Integer),
        sa.Column("wrong", sa.JSON(none_as_null=True)),
        sa.Column("written_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_index("ix_register_entries_learner", "register_entries", ["learner_id"])
    op.create_table("parent_notes", _pupil(), sa.Column("text", sa.Text, nullable=False))


def _pupil() -> sa.Column[int]:
    return sa.Column(
        "learner_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
    )
