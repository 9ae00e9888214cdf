"""A level may have a line of waiting teams, and sheets that are printed as their games are seated."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournament', '0012_partners_of_single_players'),
    ]

    operations = [
        migrations.AddField(
            model_name='level',
            name='line_moves',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='level',
            name='printed_through',
            field=models.PositiveBigIntegerField(default=0),
        ),
    ]
