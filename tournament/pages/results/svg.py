"""Charts as SVG, with no style attribute or script. Words stay HTML, so that they wrap and zoom."""

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from scoring.standings.records import BYE, LOST, WON, RoundScore
from scoring.text.cells import counted
from tournament.subjects.results.charts import Chart

STEP = 34  # from one round's mark to the next
_LETTERS = {WON: "W", LOST: "L", BYE: "B"}  # any other round was a forfeit or was missed


def bars_html(chart: Chart) -> SafeString:
    return format_html_join(
        "\n",
        '<li><bdi>{0}</bdi> <span>{1}</span><svg width="100%" height="20" aria-hidden="true">'
        '<rect class="solid" y="1" height="18" width="{2}%"/>'
        '<rect class="hollow" y="1" height="18" x="{2}%" width="{3}%"/></svg></li>',
        (
            (
                bar.label,
                bar.words,
                *(round(100 * part / chart.longest, 2) for part in (bar.solid, bar.hollow)),
            )
            for bar in chart.bars
        ),
    )


def round_words(score: RoundScore) -> str:
    if score.outcome not in (WON, LOST):
        return f"Round {score.round}: {score.outcome}"
    bostons = f", {counted(score.bostons, 'Boston')}" if score.bostons else ""
    return f"Round {score.round}: {score.outcome} {score.points} to {score.against} against #{score.opponent}{bostons}"


def round_letter(score: RoundScore) -> str:
    return _LETTERS.get(score.outcome, "W" if score.is_win else "L")


def path_svg(rounds: list[RoundScore]) -> str:
    """A string of beads, one a round: solid for a win, ringed for a Boston, with the points beneath."""
    if not rounds:
        return ""
    marks = []
    for index, score in enumerate(rounds):
        x, kind = STEP * index + STEP // 2, "win" if score.is_win else "loss"
        ring = f'<circle class="ring" cx="{x}" cy="16" r="14.5"/>' if score.bostons else ""
        marks.append(
            f'{ring}<circle class="{kind}" cx="{x}" cy="16" r="11"/>'
            f'<text class="{kind}" x="{x}" y="21">{round_letter(score)}</text>'
            f'<text x="{x}" y="44">{score.points}</text>'
        )
    width = STEP * len(rounds)
    return format_html(
        '<svg role="img" width="{0}" height="46" viewBox="0 0 {0} 46"><title>{1}</title>'
        '<path d="M{2} 16H{3}"/>{4}</svg>',
        *(width, ". ".join(map(round_words, rounds)), STEP // 2, width - STEP // 2),
        SafeString("".join(marks)),  # figures and our own letters alone
    )
