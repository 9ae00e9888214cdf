"""A file that is previewed. A browser cannot send it a second time, so it travels signed in the preview's form."""

import zlib
from typing import IO, Any

from django.core import signing

from tournament.base.errors import Refused
from tournament.files.grids.reading import read_upload
from tournament.pages.common.forms import Form

_FIELD = "carried"


class UploadForm(Form):
    """For a form with a field called `file`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["file"].required = _FIELD not in self.data

    def read(self, file: IO[bytes]) -> bytes:
        return read_upload(file)

    def content(self) -> bytes:
        if _FIELD not in self.data:
            return self.read(self.cleaned_data["file"])
        try:
            packed = signing.Signer(salt=__name__).unsign(self.data[_FIELD])
        except signing.BadSignature:
            raise Refused("That preview is out of date. Choose the file again.") from None
        return zlib.decompress(signing.b64_decode(packed.encode()))


def carrying(content: bytes) -> dict[str, object]:
    """The field that brings the file back with the director's answer. The largest grows by a third, and still fits."""
    packed = signing.b64_encode(zlib.compress(content)).decode()
    return {_FIELD: signing.Signer(salt=__name__).sign(packed)}
