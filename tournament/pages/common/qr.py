"""QR codes for pages."""

from django.utils.html import format_html
from django.utils.safestring import SafeString

QUIET_ZONE = 4  # the white margin that a camera needs, in squares


def qr_svg(text: str) -> SafeString:
    """A QR code, black on its own white ground so that it scans on any page. CSS sizes it by the class `qr`."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=QUIET_ZONE)]
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return format_html(
        '<svg class="qr" xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" '
        'width="264" height="264" role="img" aria-label="QR code for {text}" shape-rendering="crispEdges">'
        '<rect width="{size}" height="{size}" fill="#fff"/><path fill="#000" d="{squares}"/></svg>',
        size=len(rows),
        text=text,
        squares=squares,
    )
