"""From a picture to what is marked on each sheet in it."""

from PIL import Image

from tournament.subjects.scans.seen import Seen

LONGEST_SIDE = 2400  # in pixels: a larger picture is made smaller first, so nobody need decode more than this


def read_picture(picture: Image.Image) -> list[Seen]:
    raise NotImplementedError
