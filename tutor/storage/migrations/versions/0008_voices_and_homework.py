"""How a learner or a class is spoken to, and a count of the changes to a class's homework."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("learners", sa.Column("vowels", sa.Boolean))
    op.add_column("learners", sa.Column("addressed_as", sa.String(1)))
    op.add_column("classes", sa.Column("vowels", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("classes", sa.Column("homework_version", sa.Integer, nullable=False, server_default="0"))
