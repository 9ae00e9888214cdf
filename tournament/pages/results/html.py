"""The results as HTML: for the director's page, and as one file for a club's website."""

from typing import Any

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from tournament.base.wording import ordinal
from tournament.pages.results.svg import bars_html
from tournament.pages.results.tables import LevelTable, PathsTable
from tournament.subjects.events.rules_in_play import house_rules_in_words
from tournament.subjects.results.charts import charts
from tournament.subjects.results.posted import Results
from tournament.subjects.standings.public import shown_tree


def results_context(results: Results) -> dict[str, Any]:
    return {
        "event": results.event,
        "results": results,
        "runners_up": [(ordinal(row.place), row.team) for row in results.runners_up],
        "charts": [(chart, bars_html(chart)) for chart in charts(results)],
        "paths": PathsTable(results),
    }


def web_page(results: Results) -> str:
    """The results as one file that loads and runs nothing, and holds no phone number, email or code."""
    rules = results.event.rules
    styles = "".join(
        (settings.ASSETS / "static" / name).read_text(encoding="utf-8")
        for name in ("web-page.css", "results.css", "tree.css")
    )
    context = results_context(results) | {
        "styles": mark_safe(styles),
        "levels": [
            (each.level, LevelTable(each, has_bostons=rules.game.has_bostons), shown_tree(each.level))
            for each in results.levels
        ],
        "house_rules": house_rules_in_words(results.event),
    }
    return render_to_string("results/web_page.html", context)
