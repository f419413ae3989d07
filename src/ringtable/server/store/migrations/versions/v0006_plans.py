"""Each seat's plan and its orders for one battle."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("plans", sa.JSON(none_as_null=True)))
    op.add_column("tables", sa.Column("battle_orders", sa.JSON(none_as_null=True)))
    op.add_column(
        "tables", sa.Column("secret_revision", sa.Integer(), nullable=False, server_default="0")
    )
