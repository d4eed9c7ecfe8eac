"""Answers as events, ids that are never given twice, kept drafts, uploads, and what classes remember."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TIME = sa.DateTime(timezone=True)


def upgrade() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    _add_columns()
    op.create_table(
        "kept_drafts",
        sa.Column("lesson_id", sa.String(32)),
        sa.Column("version", sa.Integer),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("kept_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("lesson_id", "version", name="pk_kept_drafts"),
        sa.ForeignKeyConstraint(
            ["lesson_id"], ["own_lessons.id"], name="fk_kept_drafts_lesson_id", ondelete="CASCADE"
        ),
    )
    _add_uploads()
    _make_attempts_events(is_sqlite=is_sqlite)
    _name_creators(is_sqlite=is_sqlite)
    op.execute("UPDATE pupils SET focus_followed = (SELECT focus_count FROM classes WHERE id = class_id)")
    if is_sqlite:
        _never_reuse_ids()
    _skip_ids(is_sqlite=is_sqlite)


def _add_columns() -> None:
    op.add_column("learners", sa.Column("hour_began_at", _TIME))
    op.add_column("learners", sa.Column("stored_in_hour", sa.Integer, nullable=False, server_default="0"))
    op.add_column("learners", sa.Column("offered_to", sa.Integer))
    op.add_column("runs", sa.Column("hint_keys", sa.JSON))
    with op.batch_alter_table("runs") as runs:
        runs.drop_column("hint_key")
    op.drop_index("ix_runs_step", "runs")
    op.create_index("ix_runs_step", "runs", ["learner_id", "lesson_id", "step_id", "stars", "updated_at"])
    op.add_column(
        "own_lessons", sa.Column("is_key_closed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("classes", sa.Column("focused_at", _TIME))
    op.add_column("pupils", sa.Column("focus_followed", sa.Integer, nullable=False, server_default="0"))
    op.add_column("carry_codes", sa.Column("seed", sa.String(64)))


def _add_uploads() -> None:
    op.create_table(
        "uploads",
        sa.Column("id", sa.String(32)),
        sa.Column("teacher_id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("encoding", sa.String(40), nullable=False),
        sa.Column("outline", sa.JSON, nullable=False),
        sa.Column("created_at", _TIME, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_uploads"),
        sa.ForeignKeyConstraint(
            ["teacher_id"], ["teachers.id"], name="fk_uploads_teacher_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "upload_parts",
        sa.Column("upload_id", sa.String(32)),
        sa.Column("number", sa.Integer),
        sa.Column("source", sa.JSON, nullable=False),
        sa.Column("wanted_kind", sa.String(40), nullable=False),
        sa.Column("entry", sa.JSON),
        sa.PrimaryKeyConstraint("upload_id", "number", name="pk_upload_parts"),
        sa.ForeignKeyConstraint(
            ["upload_id"], ["uploads.id"], name="fk_upload_parts_upload_id", ondelete="CASCADE"
        ),
    )


def _make_attempts_events(*, is_sqlite: bool) -> None:
    """A reply is worked out again from its answer, so none is kept."""
    op.add_column("attempts", sa.Column("event_id", sa.String(32)))
    op.add_column("attempts", sa.Column("branch", sa.String(128)))
    op.add_column("attempts", sa.Column("letters", sa.String(2)))
    # A run's id is random, so this is unique beyond the site, and the same in each copy of a backup.
    number = "printf('%08x', id)" if is_sqlite else "lpad(to_hex(id), 8, '0')"
    op.execute(f"UPDATE attempts SET event_id = substr(run_id, 1, 24) || {number}")
    with op.batch_alter_table("attempts") as attempts:
        attempts.drop_constraint("uq_attempts_learner_id_key", type_="unique")
        attempts.drop_column("reply")
        attempts.alter_column("event_id", nullable=False)
        attempts.create_unique_constraint("uq_attempts_event_id", ["event_id"])
        attempts.create_index("ix_attempts_learner", ["learner_id", "key"])


def _name_creators(*, is_sqlite: bool) -> None:
    """A class's creator was its first teacher, so the row that was written first is taken."""
    with op.batch_alter_table("classes") as classes:
        classes.add_column(sa.Column("creator_id", sa.Integer))
        classes.create_foreign_key(
            "fk_classes_creator_id", "teachers", ["creator_id"], ["id"], ondelete="SET NULL"
        )
    first = "SELECT teacher_id FROM class_teachers WHERE class_id = classes.id ORDER BY {} LIMIT 1"
    op.execute(f"UPDATE classes SET creator_id = ({first.format('rowid' if is_sqlite else 'ctid')})")


def _never_reuse_ids() -> None:
    counted = "learners", "attempts", "teachers", "assignments", "puzzles", "puzzle_tries", "speed_records"
    for name in counted:
        with op.batch_alter_table(name, recreate="always", table_kwargs={"sqlite_autoincrement": True}):
            pass


def _skip_ids(*, is_sqlite: bool) -> None:
    """Nothing tells which ids were given and erased, and a page that is still open may hold one."""
    for name in ("learners", "teachers", "assignments"):
        # A new site has no teacher, and has given none.
        last = f"(SELECT coalesce(max(id), 0) + 1000 FROM {name})"
        if is_sqlite:
            op.execute(f"DELETE FROM sqlite_sequence WHERE name = '{name}'")
            op.execute(f"INSERT INTO sqlite_sequence SELECT '{name}', {last} FROM teachers LIMIT 1")
        else:
            sequence = f"pg_get_serial_sequence('{name}', 'id')"
            highest = f"greatest({last}, pg_sequence_last_value({sequence}))"
            op.execute(f"SELECT setval({sequence}, {highest}) FROM teachers LIMIT 1")
