"""Real pictures of real sheets, through the live camera, a phone and the file picker."""

import random

import pytest
from PIL import Image
from playwright.sync_api import expect

from scoring.sheets.circles import Circle
from tests.browser import engines
from tests.browser.test_camera_desk import open_camera
from tests.camera.pictures import as_file, picture_of
from tests.factories import BY, drawn_event, make_staff, play_sheet, save, tables
from tournament.models import Role, Scan, SheetVersion, Source
from tournament.subjects.events.scan_sheets import choose_scan_sheets

SIZE = (1280, 960)
PATIENCE = 30_000


class Lens:
    """What Chromium's fake camera shows. It reads this one frame afresh each time, so none can be missed."""

    def __init__(self, path):
        self.path = path
        path.touch()
        self.show()

    def show(self, sheet=None, left=40):
        view = Image.new("L", SIZE, 90)
        if sheet:
            sheet = sheet.convert("L").point(lambda gray: 16 + gray * 0.8)
            sheet.thumbnail((SIZE[0] - 80, SIZE[1] - 40))
            view.paste(sheet, (left, 20))
        head = b"YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\nFRAME\n" % SIZE
        colors = b"\x80" * (SIZE[0] * SIZE[1] // 2)
        # Wiped first, so that a frame caught half written is not half of each sheet.
        for grays in (bytes([90]) * (SIZE[0] * SIZE[1]), view.tobytes()):
            with self.path.open("r+b") as file:
                file.write(head + grays + colors)


@pytest.fixture(scope="module")
def lens(tmp_path_factory):
    return Lens(tmp_path_factory.mktemp("lens") / "view.y4m")


@pytest.fixture(scope="module")
def browser(playwright, lens):
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with engines.launch(playwright, flags=[*fake, f"--use-file-for-fake-video-capture={lens.path}"]) as it:
        yield it


@pytest.fixture
def event(transactional_db):
    event = drawn_event(6, "First set:all:2")
    choose_scan_sheets(event, True, by=BY)
    return event


def filled(match, **options):
    return picture_of(match, play_sheet(match.round.level.event.rules, random.Random(match.table)), **options)


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def says(page, words, where="#caught"):
    expect(page.locator(where)).to_contain_text(words, timeout=PATIENCE)


def test_a_round_of_32_goes_from_the_camera_to_the_standings_at_one_key_a_sheet(page, lens):
    event, typed = (drawn_event(64, "First set:all:1", slug=slug) for slug in ("camera", "typed"))
    rng = random.Random(13)
    sheets = [(match, play_sheet(event.rules, rng)) for match in tables(event)]
    assert len(sheets) == 32
    lens.show()
    open_camera(page, event)
    page.evaluate("window.keys = 0; addEventListener('keydown', () => keys++, true)")
    page.get_by_role("button", name="Turn the camera on").click()
    lens.show(picture_of(*sheets[0]))
    # Each sheet takes the very place of the last.
    for (match, entry), twin, following in zip(sheets, tables(typed), [*sheets[1:], None], strict=True):
        save(twin, entry)
        picture = following and picture_of(*following)
        says(page, f"Table {match.table}: read")
        lens.show(picture)
        page.wait_for_selector(f'#scan[data-number="{match.number}"][data-armed]')
        page.keyboard.press("Enter")
        says(page, f"Saved. Round 1, table {match.table}:", "#said")
    assert page.evaluate("keys") == 32
    assert SheetVersion.objects.filter(source=Source.CAMERA).count() == Scan.objects.count() == 32
    page.get_by_role("link", name="See the standings").click()
    page.wait_for_url("**/standings/**")
    by_camera = page.locator("main tbody tr").all_inner_texts()
    page.goto(page.url.replace("/run/camera/", "/run/typed/"))
    assert len(by_camera) >= 64
    assert by_camera == page.locator("main tbody tr").all_inner_texts()


def test_the_camera_hints_retakes_rests_and_stops(page, event, lens):
    match, sent = tables(event, 1)[0], []
    page.on("request", lambda request: request.url.endswith("/in/frame") and sent.append(request))
    lens.show(filled(match), left=700)
    open_camera(page, event)
    page.get_by_role("button", name="Turn the camera on").click()
    says(page, "all four corners")
    assert not Scan.objects.exists()
    lens.show(filled(match, also=[Circle(1, "bidder", "A"), Circle(1, "bidder", "B")]))
    says(page, "Table 1: a question for the desk")
    page.wait_for_timeout(1000)
    before = len(sent)
    page.wait_for_timeout(2500)
    assert len(sent) <= before + 1
    assert Scan.objects.count() == 1
    expect(page.locator("#turned-away")).to_be_hidden()

    page.reload()
    says(page, "Table 1: read before")
    page.evaluate("""() => {
        window.track = document.querySelector("video").srcObject.getTracks()[0];
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert page.evaluate("track.readyState") == "ended"
    lens.show()
    page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    says(page, "Show a sheet")
    page.evaluate(
        "document.querySelector('video').srcObject.getTracks()[0].dispatchEvent(new Event('ended'))"
    )
    says(page, "Check its plug")
    for name, words in {"NotAllowed": "blocked", "NotFound": "No camera", "NotReadable": "busy"}.items():
        refuse = f"Promise.reject(new DOMException('', '{name}Error'))"
        page.evaluate(f"() => {{ navigator.mediaDevices.getUserMedia = () => {refuse}; }}")
        page.get_by_role("button", name="Turn the camera on").click()
        says(page, words)


def test_a_trembling_hand_is_still_and_a_new_mark_is_new(page, event):
    open_camera(page, event)
    sent = page.evaluate("""async () => {
        const { Stillness, WIDTH, HEIGHT } = await import("/static/scans/stillness.js");
        const scene = new Stillness();
        const pen = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }).getContext("2d");
        let time = 0;
        const hold = (marks, sway) => {
            let sent = 0;
            for (let look = 0; look < 40; look++, time += 100) {
                const x = 40 + sway * (look % 2);
                pen.fillStyle = "#555"; pen.fillRect(0, 0, WIDTH, HEIGHT);
                pen.fillStyle = "#ccc"; pen.fillRect(x, 30, 240, 180);
                pen.fillStyle = "#222"; marks.forEach((at) => pen.fillRect(x + at, at, 6, 6));
                const light = 1 - look / 200, rgba = pen.getImageData(0, 0, WIDTH, HEIGHT).data;
                scene.look(rgba.map((gray, at) => gray * light + ((at * 7919 + look * 31) % 13)));
                if (!scene.isDue(time)) continue;
                scene.take(); scene.answered(time, { isNew: true }); sent++;
            }
            return sent;
        };
        return [hold([50, 90], 1), hold([50, 120], 1), hold([50, 120], 35)];
    }""")
    assert sent == [1, 1, 0]


def test_a_phone_names_each_table_and_keeps_a_photo_through_dropped_wifi(new_page, event):
    first, second, _ = tables(event, 1)
    size = {"width": 360, "height": 700}
    phone = new_page(make_staff(event, Role.SCOREKEEPER), size, engines.HALL, has_touch=True)
    phone.expected_errors = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED"]
    phone.goto(f"/run/{event.slug}/")
    phone.get_by_role("link", name="Photograph sheets").click()
    button = phone.get_by_label("Take a photo of a sheet")
    expect(button).to_be_visible()
    expect(phone.locator("#live")).to_be_hidden()
    button.set_input_files(upload("image.jpg", as_file(Image.new("L", (400, 300), 99), "JPEG")))
    says(phone, "Take it again")
    button.set_input_files(upload("image.jpg", as_file(filled(first, signed=False), "JPEG")))
    says(phone, "Table 1: a question for the desk")
    phone.route("**/in/files", lambda route: route.abort())
    button.set_input_files(upload("image.jpg", as_file(filled(second), "JPEG")))
    says(phone, "1 photo not read yet", "#unsent")
    phone.unroute("**/in/files")
    phone.get_by_role("button", name="Send again").click()
    says(phone, "Table 2: read")
    assert Scan.objects.count() == 2


def test_a_batch_names_each_file_and_page_that_gave_no_sheet(page, event):
    first, second, third = tables(event, 1)
    pdf = as_file(filled(first), "PDF", Image.new("RGB", (400, 300), "white"), filled(second))
    open_camera(page, event)
    page.get_by_label("Choose files").set_input_files(
        [upload("round.pdf", pdf), upload("notes.jpg", b"notes")]
    )
    says(page, "2 sheets read")
    says(page, "round.pdf, page 2: No score sheet was found", "#turned-away")
    says(page, "notes.jpg is not a JPEG", "#turned-away")
    page.wait_for_selector(f'#scan[data-number="{first.number}"][data-armed]')
    page.keyboard.press("Enter")
    says(page, "Saved. Round 1, table 1", "#said")
    page.evaluate(
        """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "third.jpg"));
        dataTransfer.items.add(new File([new Uint8Array(101 * 2 ** 20)], "huge.pdf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""",
        list(as_file(filled(third).convert("L").resize((1100, 850)), "JPEG")),
    )
    says(page, "1 sheet read")
    says(page, "huge.pdf is larger than 100 MB", "#turned-away")
    assert Scan.objects.count() == 3
