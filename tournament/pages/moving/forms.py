from typing import IO

from django import forms

from tournament.files.moving.event_file import SUFFIX, check_sizes
from tournament.pages.common.uploads import UploadForm


class EventFileForm(UploadForm):
    file = forms.FileField(
        label="The event's file",
        help_text=f"Its name ends in {SUFFIX}. On the other computer, it is saved from the event's Setup.",
    )

    def read(self, file: IO[bytes]) -> bytes:
        check_sizes(packed=self.cleaned_data["file"].size)
        return file.read()
