"""What the camera saw of one sheet, before any rule or record is asked."""

from dataclasses import dataclass, field

from scoring.sheets.circles import Circle, Ink


@dataclass(frozen=True)
class Seen:
    number: int  # the sheet's
    form: str = ""  # the key of its printed form; "" for an ordinary score sheet, known by its barcode alone
    inks: dict[Circle, Ink] = field(
        default_factory=dict
    )  # every circle; none if it could not be straightened
    note: Ink = Ink.EMPTY  # in the box for a tech or a note
    picture: bytes = b""  # WebP of the form's whole page, straightened
