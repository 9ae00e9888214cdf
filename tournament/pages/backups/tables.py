import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournament.laptop.backups.folders import KeptBackup
from tournament.pages.common.markup import when
from tournament.pages.common.tables import Table


class BackupTable(Table):
    caption = "Backups on this computer"

    made = tables.Column("When")
    reason = tables.Column("Why")
    path = tables.Column("Use it")

    class Meta:
        orderable = False
        empty_text = "None yet. They begin by themselves with the first event."

    def render_made(self, record: KeptBackup) -> SafeString:
        return when(record.made)

    def render_reason(self, record: KeptBackup) -> str:
        return record.reason.capitalize()

    def render_path(self, record: KeptBackup) -> SafeString:
        return format_html(
            '<a class="button small" href="{0}?name={2}">Download</a> '
            '<a class="button small" href="{1}?name={2}">Restore…</a>',
            reverse("download_backup"),
            reverse("restore"),
            record.path.name,
        )
