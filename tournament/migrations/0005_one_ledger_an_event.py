"""Lets the ledger hold added money, which has no team, and payouts. The next migration fills in each line's event."""

from django.db import migrations, models

PURPOSES = [
    ("entry", "Entry fee"),
    ("boston", "Boston pot"),
    ("sets", "Fees for sets"),
    ("added", "Added money"),
    ("prize", "Prize for a place"),
    ("boston_out", "From the Boston pot"),
]


class Migration(migrations.Migration):
    dependencies = [("tournament", "0004_drop_names_and_flags")]

    operations = [
        migrations.AddField(
            "ledgerline",
            "event",
            models.ForeignKey("tournament.event", models.PROTECT, related_name="ledger", null=True),
        ),
        migrations.AlterField(
            "ledgerline",
            "team",
            models.ForeignKey(
                "tournament.team", models.PROTECT, related_name="ledger", db_index=False, null=True
            ),
        ),
        migrations.AlterField("ledgerline", "purpose", models.CharField(max_length=10, choices=PURPOSES)),
    ]
