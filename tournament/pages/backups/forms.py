from django import forms

from tournament.laptop.backups.archive import SUFFIX
from tournament.pages.common.forms import Form


class SecondFolderForm(Form):
    folder = forms.CharField(
        label="Second folder",
        required=False,
        max_length=1000,
        help_text="Such as E:\\ on Windows or /Volumes/STICK on a Mac. Leave it empty for none.",
    )


class RestoreForm(Form):
    file = forms.FileField(
        label="Backup file",
        help_text=f"Its name ends in {SUFFIX}. Among automatic backups, the one with the highest number is the newest.",
    )
