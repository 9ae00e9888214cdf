import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournament', '0015_a_clock_for_each_game'),
    ]

    operations = [
        migrations.CreateModel(
            name='ClockAhead',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('started', models.DateTimeField()),
                ('length', models.DurationField()),
                ('level', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tournament.level')),
            ],
        ),
    ]
