"""Every kind of file gives the same gray picture, or a refusal that names its cause."""

import random
from io import BytesIO
from pathlib import Path

import pytest
from PIL import ExifTags, Image, ImageFile, ImageOps
from reportlab.pdfgen.canvas import Canvas

from tournament.base import limits
from tournament.base.errors import Unreadable
from tournament.camera.opening import PictureFile
from tournament.camera.reading import LONGEST_SIDE


def corner(mode="RGB", size=(64, 48), ink=0):
    """White, with its top left quarter dark, as corner.heic is."""
    picture = Image.new("L", size, 255)
    picture.paste(ink, (0, 0, size[0] // 2, size[1] // 2))
    return picture.convert(mode)


def saved(picture, kind, **options):
    picture.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return PictureFile(BytesIO(data), "a.txt")


def quarters(picture):
    assert picture.mode == "L"
    return [
        picture.getpixel((picture.width * x // 4, picture.height * y // 4)) for y in (1, 3) for x in (1, 3)
    ]


def pdf(size=(612, 792), **options):
    canvas = Canvas(file := BytesIO(), size, **options)
    canvas.rect(0, size[1] / 2, size[0] / 2, size[1] / 2, stroke=0, fill=1)
    canvas.save()
    return file.getvalue()


def mirrored():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 2
    return {"picture": ImageOps.mirror(corner()), "exif": exif}


def on_clear_black():
    picture = Image.new("RGBA", (64, 48))
    picture.putalpha(ImageOps.invert(corner("L")))
    return picture


FILES = {
    "JPEG": saved(corner(), "JPEG"),
    "CMYK": saved(corner("CMYK"), "JPEG"),
    "progressive": saved(corner(), "JPEG", progressive=True),
    "a phone's two": saved(corner(), "MPO", save_all=True, append_images=[Image.new("RGB", (16, 12))]),
    **{f"mirrored {kind}": saved(kind=kind, **mirrored()) for kind in ("JPEG", "PNG", "TIFF")},
    **{f"PNG {mode}": saved(corner(mode), "PNG") for mode in ("1", "P", "LA", "RGB")},
    "transparent": saved(on_clear_black(), "PNG"),
    "transparent palette": saved(on_clear_black().quantize(), "PNG"),
    "fax": saved(corner("1"), "TIFF", compression="group4"),
    "HEIC": Path(__file__).with_name("corner.heic").read_bytes(),
    "scan": saved(corner(), "PDF"),
    "a stamp": pdf((10, 12)),
    "a billboard": pdf((14_000, 9_000)),
}


@pytest.mark.parametrize("name", FILES)
def test_each_gives_the_same_picture(name):
    [(page, picture)] = opened(FILES[name])
    assert (page, quarters(picture)) == (1, pytest.approx([0, 255, 255, 255], abs=6))
    assert max(picture.size) <= LONGEST_SIDE


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_pencil_survives_16_bits(kind):
    deep = corner("I", ink=120).point(lambda value: value * 257).convert("I;16")
    assert quarters(opened(saved(deep, kind)).picture(1)) == pytest.approx([120, 255, 255, 255], abs=1)


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_12_megapixels_are_halved(kind):
    picture = opened(saved(corner("L", (4032, 3024)), kind)).picture(1)
    assert (picture.size, quarters(picture)) == ((2016, 1512), [0, 255, 255, 255])


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
def test_pages_come_in_order_up_to_the_limit(kind, monkeypatch):
    data = saved(corner("L"), kind, save_all=True, append_images=[corner("L", ink=ink) for ink in (100, 200)])
    assert [quarters(picture)[0] for _, picture in opened(data)] == pytest.approx([0, 100, 200], abs=3)
    monkeypatch.setattr(limits, "PICTURE_PAGES", 2)
    with pytest.raises(Unreadable, match="more than 2 pages"):
        opened(data)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("JPEG", "PICTURE_PIXELS"),
        ("progressive", "WHOLE_PHOTO_PIXELS"),
        ("HEIC", "WHOLE_PHOTO_PIXELS"),
        ("PNG RGB", "COLOR_SCAN_PIXELS"),
        ("fax", "PICTURE_PIXELS"),
        ("scan", "COLOR_SCAN_PIXELS"),
        ("scan", "PICTURE_PIXELS"),
    ],
)
def test_too_many_pixels_are_refused_undecoded(name, limit, monkeypatch):
    monkeypatch.setattr(limits, limit, 64 * 48 - 1)
    for decoding in ("pypdfium2.PdfPage.render", "PIL.Image.frombytes"):
        monkeypatch.setattr(decoding, lambda *_, **__: pytest.fail("decoded"))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("decoded"))
    with pytest.raises(Unreadable, match="megapixels"):
        opened(FILES[name]).picture(1)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"level,round\n", "is not a JPEG"),
        (saved(corner(), "BMP"), "is not a JPEG"),
        (pdf(encrypt="secret"), "locked with a password"),
        *((FILES[name][:-30], "cut short") for name in ("JPEG", "PNG RGB", "HEIC")),
        (FILES["scan"][:300], "cut short"),
        (b"%PDF-" + bytes(10_000), "larger than"),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_file_and_the_cause(data, words, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_FILE_BYTES", 10_000)
    with pytest.raises(Unreadable, match=f"^a.txt .*{words}"):
        list(opened(data))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", ["mirrored JPEG", "transparent palette", "fax", "HEIC", "scan"])
def test_damage_anywhere_gives_a_picture_or_a_refusal(name):
    luck, refused = random.Random(1), 0
    for _ in range(25):
        data = bytearray(FILES[name])
        data[luck.randrange(len(data))] = luck.randrange(256)
        try:
            list(opened(data[: luck.choice([None, luck.randrange(len(data))])]))
        except Unreadable:
            refused += 1
    assert refused
