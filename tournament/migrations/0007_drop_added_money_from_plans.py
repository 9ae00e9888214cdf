"""Apart from 0006, since PostgreSQL will not alter a table in the transaction that filled it."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournament", "0006_book_implied_money")]

    operations = [
        migrations.AlterField(
            "ledgerline",
            "event",
            models.ForeignKey("tournament.event", models.PROTECT, related_name="ledger"),
        ),
        migrations.RemoveField("moneyplan", "added"),
    ]
