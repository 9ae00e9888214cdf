"""What a scan comes to today: its table, its reading, and all that keeps it from being accepted. No writes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from scoring.sheets.circles import Ink
from scoring.sheets.groups import YES_KEY, Choice, Doubt
from scoring.sheets.marks import Reading, read_marks
from tournament.base.digests import digest
from tournament.base.errors import Refused
from tournament.models import Event, Level, Match, Scan, SheetVersion, VoidNumber
from tournament.subjects.sheets.lookups import find_sheet
from tournament.subjects.sheets.versions import result_words, ruled_hands, says_the_same

RIVAL, DISPUTE = "rival", "dispute"


class Finding(StrEnum):
    READ = "read"  # of a table whose sheet is not in; it may have doubts
    ENTERED = "entered"  # the sheet is in already, and nothing here goes against it
    DIFFERS = "differs"  # from the sheet that is in, or from another picture that waits
    SECOND = "second"  # a second picture, which adds nothing to `scan`
    VOID = "void"
    OTHER_EVENT = "other_event"
    NOT_DRAWN = "not_drawn"
    BLANK = "blank"
    ORDINARY = "ordinary"  # a sheet with no circles
    UNCLEAR = "unclear"  # it could not be straightened


@dataclass(frozen=True)
class Judgment:
    number: int
    finding: Finding
    message: str  # names the finding and its cure; empty for READ
    match: Match | None = None
    scan: Scan | None = None  # None if nothing is kept
    reading: Reading | None = None
    doubts: tuple[Doubt, ...] = ()  # all that is open, in the order to ask; the reading's are among them

    @property
    def can_accept(self) -> bool:
        return bool(self.scan and self.scan.is_waiting and not self.doubts)

    @property
    def stamp(self) -> str:
        """What a person saw, for accepting to name."""
        reading = self.reading and (self.reading.entry, self.reading.score)
        return digest((self.number, self.match and self.match.version, reading))


class NoTable(Refused):
    def __init__(self, finding: Finding, message: str) -> None:
        self.finding = finding
        super().__init__(message)


def table_of(event: Event, number: int) -> Match:
    try:
        return find_sheet(event, str(number))
    except Refused as refusal:
        owner = Match.objects.filter(number=number).values_list("round__level__event", flat=True).first()
        if owner == event.pk or VoidNumber.objects.filter(number=number, event=event).exists():
            raise NoTable(Finding.VOID, str(refusal)) from None
        raise NoTable(Finding.OTHER_EVENT if owner else Finding.NOT_DRAWN, str(refusal)) from None


def reading_of(scan: Scan, event: Event, match: Match | None) -> Reading:
    return read_marks(
        scan.inks, Ink(scan.note), scan.answers, event.rules, ruled_hands(match) if match else {}
    )


def judge(scan: Scan) -> Judgment:
    """One stored scan. Unless it is waiting, it has no doubts."""
    event = scan.event
    others = Scan.objects.waiting().filter(event=event, number=scan.number).exclude(pk=scan.pk)
    return judge_among(event, scan, list(others))


def waiting(event: Event) -> list[Judgment]:
    """In the order in which they came."""
    scans = list(Scan.objects.waiting().filter(event=event))
    if not scans:
        return []
    matches = Match.objects.of_event(event).filter(number__in={scan.number for scan in scans})
    tables = {match.number: match for match in matches.in_full(event).prefetch_related("rulings")}
    for match in tables.values():
        match.round.level.event = event
    return [
        judge_among(
            event, scan, [each for each in scans if each.number == scan.number], tables.get(scan.number)
        )
        for scan in scans
    ]


def in_question(event: Event, level: Level | None = None) -> list[Match]:
    """The tables whose sheets are in, but have a waiting picture that does not plainly agree."""
    tables = dict.fromkeys(each.match for each in waiting(event) if each.doubts)
    return [match for match in tables if match and match.is_in and level in (None, match.round.level)]


def scans_set_aside(event: Event) -> list[Scan]:
    """The newest first."""
    return list(Scan.objects.filter(event=event, set_aside=True).reverse())


def scan_of(version: SheetVersion) -> Scan | None:
    """Its own picture, or else the latest of an earlier version: `scan.version` says which."""
    earlier = Scan.objects.filter(version__match=version.match_id, version__version__lte=version.version)
    return earlier.select_related("version").order_by("version__version", "pk").last()


def judge_among(event: Event, scan: Scan, others: Sequence[Scan], match: Match | None = None) -> Judgment:
    """`others` are the pictures of the same sheet, stored or not. Given its `match`, it is quicker."""
    try:
        match = match or table_of(event, scan.number)
    except NoTable as none:
        doubts = (Doubt(str(none)),) * scan.is_waiting
        return Judgment(
            scan.number, none.finding, str(none), None, scan, reading_of(scan, event, None), doubts
        )
    reading = reading_of(scan, event, match)
    judgment = Judgment(scan.number, Finding.READ, "", match, scan, reading)
    if not scan.is_waiting:
        return judgment
    judgment = _beside_the_sheet(replace(judgment, doubts=reading.doubts), match, scan, reading)
    rivals = [each for each in others if each is not scan and each.is_waiting]
    if doubt := _about_rivals(scan, reading, [reading_of(each, event, match) for each in rivals]):
        doubts = (*judgment.doubts, doubt)
        return replace(judgment, finding=Finding.DIFFERS, message=doubt.message, doubts=doubts)
    return judgment


def _beside_the_sheet(judgment: Judgment, match: Match, scan: Scan, reading: Reading) -> Judgment:
    """A scan never corrects a sheet, and settles a dispute only when a person says so."""
    sheet, level = match.sheet, match.round.level
    if sheet is None:
        return judgment
    if sheet.dispute:
        settled = Choice(YES_KEY, "It is settled: take this sheet", str(sheet.version))
        message = f"Sheet {match.number} is disputed: {sheet.dispute}"
        doubts = (Doubt(message, question=DISPUTE, choices=(settled,)),) * (
            scan.answers.get(DISPUTE) != settled.value
        )
        return replace(judgment, doubts=(*judgment.doubts, *doubts))
    already = f"Sheet {match.number} is in already ({sheet.get_source_display().lower()}): {result_words(match, sheet)}."
    score = reading.score
    if not score.winner or says_the_same(sheet, score, level.event.rules, ruled_hands(match)):
        cure = " If that is right, set this picture aside." if reading.doubts else " This picture agrees."
        return replace(judgment, finding=Finding.ENTERED, message=already + cure)
    here = result_words(match, score)
    who = "a director can correct it" if level.state == Level.State.POSTED else "correct it"
    differs = "has other hands" if here == result_words(match, sheet) else f"says that {here}"
    cure = f"If it is right, {who} on the desk's form. If not, set it aside."
    message = f"{already} This picture {differs}. {cure}"
    return replace(
        judgment, finding=Finding.DIFFERS, message=message, doubts=(Doubt(message), *judgment.doubts)
    )


def _about_rivals(scan: Scan, reading: Reading, rivals: Sequence[Reading]) -> Doubt | None:
    rivals = [each for each in rivals if each.doubts or each.entry != reading.entry]
    # The answer holds only against the pictures that were there to be seen.
    right = Choice(
        YES_KEY, "This picture is right", digest([[g.inks for g in each.groups] for each in rivals])
    )
    if not rivals or scan.answers.get(RIVAL) == right.value:
        return None
    theirs = [{group.question: group.inks for group in each.groups} for each in rivals]
    apart = [each for each in reading.groups if any(each.inks != inks.get(each.question) for inks in theirs)]
    first = [group for group in apart if group.hand == apart[0].hand]
    where = f"row {first[0].hand}" if first and first[0].hand else "the foot"
    return Doubt(
        f"Another picture of sheet {scan.number} is waiting, and they differ in {where}. Look at the paper, "
        "and set the wrong one aside.",
        question=RIVAL,
        choices=(right,),
        circles=tuple(circle for group in first for circle in group.inks),
    )
