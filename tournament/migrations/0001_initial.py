import datetime
import django.db.models.deletion
import django.utils.timezone
import tournament.models.teams
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(max_length=60, unique=True)),
                ('name', models.CharField(max_length=120)),
                ('game', models.CharField(max_length=30)),
                ('house_rules', models.JSONField(default=dict)),
                ('paper', models.CharField(choices=[('letter', 'US Letter'), ('a4', 'A4')], default='letter', max_length=10)),
                ('phone_sheets', models.BooleanField(default=False)),
                ('made_up', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('revision', models.BigIntegerField(default=0)),
                ('room_revision', models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('table', 'Table'), ('bye', 'Bye'), ('missed', 'Missed')], default='table', max_length=10)),
                ('table', models.PositiveSmallIntegerField(null=True)),
                ('slot', models.PositiveSmallIntegerField(default=0)),
                ('number', models.PositiveIntegerField(null=True, unique=True)),
                ('reprint', models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name='Setup',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=120, unique=True)),
                ('plan', models.JSONField()),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='SheetCounter',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('last', models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Announcement',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.CharField(max_length=160)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='announcements', to='tournament.event')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Level',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField()),
                ('number', models.PositiveSmallIntegerField(null=True)),
                ('name', models.CharField(max_length=120)),
                ('size', models.PositiveSmallIntegerField(null=True)),
                ('round_count', models.PositiveSmallIntegerField(null=True)),
                ('format', models.CharField(blank=True, choices=[('', 'The usual'), ('random', 'At random'), ('pools', 'Pools of four'), ('swiss', 'Swiss: like records meet'), ('round_robin', 'Round robin'), ('knockout', 'Knockout')], max_length=20)),
                ('state', models.CharField(choices=[('waiting', 'Waiting'), ('playing', 'Playing'), ('posted', 'Posted'), ('skipped', 'Skipped'), ('set_aside', 'Set Aside')], default='waiting', max_length=10)),
                ('seed', models.BigIntegerField(null=True)),
                ('provisional', models.BooleanField(default=False)),
                ('stale', models.BooleanField(default=False)),
                ('settled_ties', models.JSONField(default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='levels', to='tournament.event')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('text', models.TextField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='log', to='tournament.event')),
            ],
            options={
                'ordering': ['-id'],
            },
        ),
        migrations.CreateModel(
            name='ExtraTime',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('length', models.DurationField()),
                ('match', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='extra_time', to='tournament.match')),
            ],
        ),
        migrations.CreateModel(
            name='Call',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField()),
                ('by', models.CharField(max_length=300)),
                ('note', models.TextField(blank=True)),
                ('taken_by', models.CharField(blank=True, max_length=300)),
                ('closed', models.DateTimeField(null=True)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='calls', to='tournament.match')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Membership',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('director', 'Director'), ('floor', 'Floor director'), ('scorekeeper', 'Scorekeeper')], max_length=12)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='staff', to='tournament.event')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='JoinCode',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(max_length=10, unique=True)),
                ('expires', models.DateTimeField()),
                ('member', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='join_code', to='tournament.membership')),
            ],
        ),
        migrations.CreateModel(
            name='MoneyPlan',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('entry_fee', models.PositiveIntegerField(default=0)),
                ('fee_per', models.CharField(choices=[('player', 'Each player'), ('team', 'Each team')], default='player', max_length=10)),
                ('boston_fee', models.PositiveIntegerField(default=0)),
                ('added', models.PositiveIntegerField(default=0)),
                ('sets_to_pot', models.BooleanField(default=True)),
                ('house_cents', models.PositiveIntegerField(default=0)),
                ('house_share', models.PositiveIntegerField(default=0)),
                ('prizes', models.JSONField(default=list)),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='money_plan', to='tournament.event')),
            ],
        ),
        migrations.CreateModel(
            name='PhoneSheet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField(unique=True)),
                ('rows', models.JSONField(default=dict)),
                ('taps', models.JSONField(default=list)),
                ('changes', models.PositiveIntegerField(default=0)),
                ('signed_a', models.CharField(blank=True, max_length=16)),
                ('signed_b', models.CharField(blank=True, max_length=16)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='phone_sheets', to='tournament.match')),
            ],
        ),
        migrations.CreateModel(
            name='Posting',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('standings', models.JSONField()),
                ('sheets', models.JSONField()),
                ('level', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='postings', to='tournament.level')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('begun', models.BooleanField(default=False)),
                ('championship', models.BooleanField(default=False)),
                ('level', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='rounds', to='tournament.level')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='match',
            name='round',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='tournament.round'),
        ),
        migrations.CreateModel(
            name='Clock',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('started', models.DateTimeField()),
                ('length', models.DurationField()),
                ('halfway', models.DurationField()),
                ('used', models.DurationField(default=datetime.timedelta)),
                ('running_since', models.DateTimeField(null=True)),
                ('ended', models.BooleanField(default=False)),
                ('began_round', models.BooleanField()),
                ('round', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='clock', to='tournament.round')),
            ],
        ),
        migrations.CreateModel(
            name='SheetVersion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.PositiveSmallIntegerField()),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('source', models.CharField(choices=[('desk', 'Keyed at the desk'), ('phones', "From the table's phones"), ('file', 'From a file'), ('floor', 'By a ruling'), ('leaving', 'A team left'), ('rules', 'The house rules changed')], max_length=10)),
                ('reason', models.TextField(blank=True)),
                ('dispute', models.TextField(blank=True)),
                ('signed', models.BooleanField()),
                ('written', models.JSONField()),
                ('players', models.JSONField()),
                ('points_a', models.IntegerField(default=0)),
                ('points_b', models.IntegerField(default=0)),
                ('bostons_a', models.PositiveSmallIntegerField(default=0)),
                ('bostons_b', models.PositiveSmallIntegerField(default=0)),
                ('winner', models.CharField(blank=True, max_length=1)),
                ('forfeit', models.CharField(blank=True, max_length=4)),
                ('as_written', models.BooleanField(default=False)),
                ('match', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='versions', to='tournament.match')),
            ],
            options={
                'ordering': ['version'],
            },
        ),
        migrations.AddField(
            model_name='match',
            name='sheet',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tournament.sheetversion'),
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=243)),
                ('player_1', models.CharField(blank=True, max_length=120)),
                ('player_2', models.CharField(blank=True, max_length=120)),
                ('club', models.CharField(blank=True, max_length=120)),
                ('phone', models.CharField(blank=True, max_length=40)),
                ('email', models.CharField(blank=True, max_length=254)),
                ('stays', models.BooleanField(default=False)),
                ('paid', models.BooleanField(default=False)),
                ('signed_up_as', models.JSONField(default=dict)),
                ('checked_in', models.BooleanField(default=False)),
                ('status', models.CharField(choices=[('playing', 'Playing'), ('withdrawn', 'Withdrawn'), ('removed', 'Removed')], default='playing', max_length=10)),
                ('removed_for', models.CharField(blank=True, max_length=500)),
                ('code', models.CharField(default=tournament.models.teams.new_code, max_length=10, unique=True)),
                ('revision', models.BigIntegerField(default=0)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='teams', to='tournament.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournament.match')),
                ('round', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='tournament.round')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='seats', to='tournament.team')),
            ],
        ),
        migrations.CreateModel(
            name='Ruling',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('hand', models.PositiveSmallIntegerField()),
                ('tech', models.CharField(blank=True, max_length=40)),
                ('bidder', models.CharField(blank=True, max_length=1)),
                ('bid', models.CharField(blank=True, max_length=40)),
                ('written', models.JSONField(default=dict)),
                ('removal', models.BooleanField(default=False)),
                ('note', models.TextField(blank=True)),
                ('overturned', models.TextField(blank=True)),
                ('overturned_by', models.CharField(blank=True, max_length=300)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='rulings', to='tournament.match')),
                ('against', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='rulings', to='tournament.team')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.AddField(
            model_name='match',
            name='team_a',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tournament.team'),
        ),
        migrations.AddField(
            model_name='match',
            name='team_b',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tournament.team'),
        ),
        migrations.CreateModel(
            name='LedgerLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('serial', models.PositiveIntegerField()),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('by', models.CharField(max_length=300)),
                ('purpose', models.CharField(choices=[('entry', 'Entry fee'), ('boston', 'Boston pot'), ('sets', 'Fees for sets')], max_length=10)),
                ('method', models.CharField(choices=[('cash', 'Cash'), ('app', 'App'), ('cheque', 'Cheque'), ('beforehand', 'Paid beforehand'), ('waived', 'Waived')], max_length=10)),
                ('cents', models.IntegerField()),
                ('player', models.PositiveSmallIntegerField(default=0)),
                ('payer', models.CharField(blank=True, max_length=300)),
                ('note', models.TextField(blank=True)),
                ('reverses', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tournament.ledgerline')),
                ('team', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='ledger', to='tournament.team')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Entrant',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seed', models.PositiveSmallIntegerField(null=True)),
                ('left', models.BooleanField(default=False)),
                ('level', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entrants', to='tournament.level')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='tournament.team')),
            ],
        ),
        migrations.CreateModel(
            name='VoidNumber',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField(unique=True)),
                ('was', models.TextField()),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='void_numbers', to='tournament.event')),
            ],
        ),
        migrations.AddConstraint(
            model_name='level',
            constraint=models.UniqueConstraint(condition=models.Q(('state', 'set_aside'), _negated=True), fields=('event', 'position'), name='one_level_a_position'),
        ),
        migrations.AddConstraint(
            model_name='level',
            constraint=models.UniqueConstraint(fields=('event', 'number'), name='one_level_a_number'),
        ),
        migrations.AddConstraint(
            model_name='level',
            constraint=models.UniqueConstraint(condition=models.Q(('state', 'playing')), fields=('event',), name='one_level_in_play'),
        ),
        migrations.AddConstraint(
            model_name='call',
            constraint=models.UniqueConstraint(condition=models.Q(('closed', None)), fields=('match',), name='one_open_call_a_table'),
        ),
        migrations.AddConstraint(
            model_name='membership',
            constraint=models.UniqueConstraint(fields=('event', 'user'), name='one_job_an_event'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(fields=('level', 'number'), name='one_round_a_number'),
        ),
        migrations.AddConstraint(
            model_name='sheetversion',
            constraint=models.UniqueConstraint(fields=('match', 'version'), name='one_sheet_a_version'),
        ),
        migrations.AddConstraint(
            model_name='sheetversion',
            constraint=models.CheckConstraint(condition=models.Q(('winner__in', ['A', 'B']), ('forfeit', 'both'), ('dispute__gt', ''), _connector='OR'), name='a_sheet_that_counts_has_a_winner'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(fields=('event', 'number'), name='one_team_a_number'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('round', 'team'), name='one_seat_a_round'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.UniqueConstraint(fields=('round', 'table'), name='one_match_a_table'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(('team_a', models.F('team_b')), _negated=True), name='no_team_meets_itself'),
        ),
        migrations.AddConstraint(
            model_name='match',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('kind', 'table'), ('number__isnull', False), ('table__isnull', False), ('team_b__isnull', False)), models.Q(models.Q(('kind', 'table'), _negated=True), ('number', None), ('sheet', None), ('table', None), ('team_b', None)), _connector='OR'), name='only_a_table_has_two_teams_and_a_sheet'),
        ),
        migrations.AddConstraint(
            model_name='ledgerline',
            constraint=models.UniqueConstraint(fields=('team', 'serial'), name='one_ledger_line_a_serial'),
        ),
        migrations.AddConstraint(
            model_name='ledgerline',
            constraint=models.CheckConstraint(condition=models.Q(('cents', 0), _negated=True), name='a_ledger_line_has_a_sum'),
        ),
        migrations.AddConstraint(
            model_name='entrant',
            constraint=models.UniqueConstraint(fields=('level', 'team'), name='once_in_a_level'),
        ),
    ]
