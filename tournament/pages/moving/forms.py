from django import forms

from tournament.files.moving.event_file import SUFFIX
from tournament.pages.common.uploads import UploadForm


class EventFileForm(UploadForm):
    file = forms.FileField(
        label="The event's file",
        help_text=f"Its name ends in {SUFFIX}. On the other computer, it is saved from the event's Setup.",
    )
