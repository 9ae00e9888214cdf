"""A side of a match may be two single players."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0011_events_of_single_players"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="seat",
            name="one_player_a_seat",
        ),
        migrations.AddField(
            model_name="entrant",
            name="partner_of",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tournament.team",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="partner_a",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tournament.team",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="partner_b",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tournament.team",
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="walked_out",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="tournament.team",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="partnering",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "side", "position", "partnering"), name="one_player_a_seat"
            ),
        ),
    ]
