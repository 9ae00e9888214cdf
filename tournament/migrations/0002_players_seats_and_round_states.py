"""Adds the tables and columns that 0003 fills. Seats are made anew there, from the matches."""

import django.db.models.deletion
from django.db import migrations, models

CASCADE, PROTECT = django.db.models.deletion.CASCADE, django.db.models.deletion.PROTECT


def own_id() -> tuple[str, models.BigAutoField]:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [("tournament", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                own_id(),
                ("name", models.CharField(max_length=120)),
                ("key", models.TextField(db_index=True)),
                ("made_up", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="TeamMember",
            fields=[
                own_id(),
                ("team", models.ForeignKey("tournament.team", CASCADE, related_name="members")),
                ("position", models.PositiveSmallIntegerField()),
                ("player", models.ForeignKey("tournament.player", PROTECT, related_name="memberships")),
                ("name", models.CharField(max_length=120)),
                ("replaced", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("team", "position"),
                        condition=models.Q(replaced=False),
                        name="one_player_a_position",
                    )
                ]
            },
        ),
        migrations.DeleteModel(name="Seat"),
        migrations.CreateModel(
            name="Seat",
            fields=[
                own_id(),
                (
                    "round",
                    models.ForeignKey("tournament.round", CASCADE, related_name="seats", db_index=False),
                ),
                (
                    "match",
                    models.ForeignKey("tournament.match", CASCADE, related_name="seats", db_index=False),
                ),
                ("side", models.CharField(max_length=1)),
                ("position", models.PositiveSmallIntegerField()),
                ("team", models.ForeignKey("tournament.team", PROTECT, related_name="seats")),
                (
                    "member",
                    models.ForeignKey("tournament.teammember", PROTECT, related_name="seats", null=True),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "team", "position"), name="one_seat_a_round"),
                    models.UniqueConstraint(fields=("match", "side", "position"), name="one_player_a_seat"),
                ]
            },
        ),
        migrations.AddField(
            model_name="round",
            name="state",
            field=models.CharField(
                choices=[("drawn", "Drawn"), ("in_play", "In Play"), ("ended", "Ended")],
                default="drawn",
                max_length=10,
            ),
        ),
    ]
