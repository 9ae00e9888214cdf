"""Drops what 0003 has carried over. It is apart, since PostgreSQL will not alter a table just written to."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0003_fill_players_seats_and_round_states"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="clock",
            name="began_round",
        ),
        migrations.RemoveField(
            model_name="clock",
            name="ended",
        ),
        migrations.RemoveField(
            model_name="round",
            name="begun",
        ),
        migrations.RemoveField(
            model_name="sheetversion",
            name="players",
        ),
        migrations.RemoveField(
            model_name="team",
            name="player_1",
        ),
        migrations.RemoveField(
            model_name="team",
            name="player_2",
        ),
        migrations.AlterField(
            model_name="ledgerline",
            name="method",
            field=models.CharField(
                choices=[
                    ("cash", "Cash"),
                    ("app", "App"),
                    ("cheque", "Check"),
                    ("beforehand", "Paid beforehand"),
                    ("waived", "Waived"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="level",
            name="format",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AlterField(
            model_name="sheetversion",
            name="source",
            field=models.CharField(
                choices=[
                    ("desk", "Entered at the desk"),
                    ("phones", "From the table's phones"),
                    ("file", "From a file"),
                    ("floor", "By a ruling"),
                    ("leaving", "A team left"),
                    ("rules", "The house rules changed"),
                ],
                max_length=10,
            ),
        ),
    ]
