import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tournament', '0008_calls_by_team_and_sheets_handed_back'),
    ]

    operations = [
        migrations.CreateModel(
            name='Undoable',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('what', models.TextField()),
                ('rows', models.JSONField()),
                ('deleted', models.TextField(blank=True)),
                ('shape', models.JSONField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='undoables', to='tournament.event')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
    ]
