"""The base of every table on a page."""

from collections.abc import Iterator
from typing import Any, TypeVar

import django_tables2 as tables
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe

from tournament.base.wording import Words

T = TypeVar("T", bound="Table")


class Table(tables.Table):
    """A django-tables2 table that draws its own body.

    The stock template spends most of a page's time on attributes and localization for each cell. Here a
    column's `attrs={"cell": {"class": …}}` is read once, and a cell is its `render_<name>(record)` if the
    table has one, or else its accessor's value, escaped. `row_class(record)` names a row's class.
    """

    caption = ""  # read out by screen readers, and names the scrolling region
    empty_text: str | None

    def worded(self: T, words: Words) -> T:
        """The same table, with its caption, headings and empty text in an event's words."""
        self.caption, self.empty_text = words(self.caption), self.empty_text and words(self.empty_text)
        for column in self.columns:
            if column.name in self.base_columns:  # an extra column may be headed by a user's text
                column.column.verbose_name = words(str(column.verbose_name))
        return self

    def row_class(self, record: Any) -> str:
        return ""

    def show_page(self, asked: str | None, per_page: int) -> None:
        """The nearest page to the one asked for. RequestConfig would let the address set the size too."""
        self.paginate(per_page=per_page)
        self.page = self.paginator.get_page(asked)

    def body(self) -> SafeString:
        return mark_safe("".join(self._row_html()))

    def _row_html(self) -> Iterator[str]:
        cells = [
            (
                _opening("td", column.column.attrs.get("cell", {}).get("class", "")),
                getattr(self, f"render_{column.name}", None) or _reader(column.accessor),
            )
            for column in self.columns
        ]
        for row in self.paginated_rows:
            record = row.record
            yield _opening("tr", self.row_class(record))
            for opening, render in cells:
                value = render(record)
                text = "" if value is None else value if type(value) is int else conditional_escape(value)
                yield f"{opening}{text}</td>"
            yield "</tr>\n"


def figure_column(*args: Any, **kwargs: Any) -> tables.Column:
    """A column of numbers, set flush right."""
    return tables.Column(*args, attrs={"cell": {"class": "figure"}}, **kwargs)


def _opening(tag: str, css_class: str) -> str:
    return format_html('<{} class="{}">', tag, css_class) if css_class else f"<{tag}>"


def _reader(accessor: tables.A) -> Any:
    if len(accessor.bits) == 1:
        name = str(accessor)
        return lambda record: record[name] if isinstance(record, dict) else getattr(record, name)
    return lambda record: accessor.resolve(record, quiet=True)
