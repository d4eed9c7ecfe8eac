"""Whether a learner or a class reads with vowels, and whether a learner is addressed as a girl."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("learners", sa.Column("vowels", sa.Boolean))
    op.add_column("learners", sa.Column("addressed_as", sa.String(1)))
    op.add_column("classes", sa.Column("vowels", sa.Boolean, nullable=False, server_default=sa.false()))
