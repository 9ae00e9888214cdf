"""A file that is previewed. A browser cannot send it a second time, so it travels signed in the preview's form."""

from typing import Any

from django.core import signing

from tournament.base.errors import Refused
from tournament.files.grids.reading import read_upload
from tournament.pages.common.forms import Form

_FIELD = "carried"
_LONGEST = 2_000_000  # within what Django takes in one form


class UploadForm(Form):
    """For a form with a field called `file`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["file"].required = _FIELD not in self.data

    def content(self) -> bytes:
        if _FIELD not in self.data:
            return read_upload(self.cleaned_data["file"])
        try:
            text: str = signing.loads(self.data[_FIELD], salt=__name__)
        except signing.BadSignature:
            raise Refused("That preview is out of date. Choose the file again.") from None
        return text.encode("latin-1")


def carrying(content: bytes) -> dict[str, object]:
    """The field that brings the file back with the director's answer."""
    packed = signing.dumps(content.decode("latin-1"), salt=__name__, compress=True)
    if len(packed) > _LONGEST:
        raise Refused("The file is too large to preview. Save just the rows that change, as CSV.")
    return {_FIELD: packed}
