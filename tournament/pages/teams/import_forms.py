"""The steps of an import."""

from dataclasses import replace
from typing import Any

from django import forms

from tournament.base.wording import Words
from tournament.files.grids.cells import column_letter, quoted
from tournament.files.rosters.columns import columns_problem
from tournament.files.rosters.signup_lists import SignupList
from tournament.pages.common.forms import Form
from tournament.pages.teams.forms import DetailsForm, check_box
from tournament.subjects.money.amounts import dollars

_MOST_COLUMNS = 200
_ROWS_ABOVE = 8


class ListForm(Form):
    file = forms.FileField(label="A file: CSV, Excel (.xlsx) or text", required=False, allow_empty_file=True)
    pasted = forms.CharField(
        label="Or paste the list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
        help_text="A team on each line, or rows copied from a spreadsheet.",
    )

    def __init__(self, words: Words, *args: Any) -> None:
        super().__init__(*args)
        self.reword(words)
        lines = ("[1. Ann Lee & Bo Ray|Ann Lee]", "[2. Aces: Cy Dow and Di Fox|Bo Ray]")
        self.fields["pasted"].widget.attrs["placeholder"] = "\n".join(map(words, lines))

    def clean(self) -> None:
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "").strip()
        if not self.errors and bool(file) == bool(pasted):
            self.add_error(None, "Choose a file or paste a list" + (", not both." if file else "."))


class FixForm(DetailsForm):
    skip = check_box("Skip this row")
    right = check_box("It is right as it stands here")

    def details(self) -> dict[str, Any]:
        return {key: self.cleaned_data[key] for key in DetailsForm.base_fields if key in self.fields}


class PaidForm(Form):
    """Last month's list says who paid last month, so there is no default."""

    paid = forms.TypedChoiceField(
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
        error_messages={"required": "Say whether they have paid for this event. Nothing has been added yet."},
    )

    def __init__(self, words: Words, teams: int, fee: int, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        paid: Any = self.fields["paid"]
        marked = "1 team as paid. [Has it|Have they]" if teams == 1 else f"{teams:,} teams as paid. Have they"
        paid.label = words(f"The list marks {marked} paid for this event?")
        booking = (
            f"book {dollars(teams * fee)} in the ledger"
            if fee
            else "there is no fee yet, so nothing is booked now"
        )
        paid.choices = [
            ("yes", f"Yes, for this event: {booking}"),
            ("no", "No: add as not paid"),
        ]


class ColumnsForm(Form):
    """Where the teams start, and a choice for each column that holds anything."""

    def __init__(self, listed: SignupList, data: Any = None) -> None:
        super().__init__(data)
        self.listed, words = listed, Words(listed.singles)
        rows = listed.table.grid.rows
        first = listed.grid.rows.index(rows[0]) + listed.has_headings
        self.fields["first_row"] = forms.TypedChoiceField(
            label=words("Where do the teams start?"),
            choices=[
                (at, f"Row {row.number}: {quoted(', '.join(row.filled))}")
                for at, row in enumerate(listed.grid.rows[: first + 3])
                if at > first - _ROWS_ABOVE
            ],
            coerce=int,
            initial=first if listed.has_headings or not listed.question else None,
            widget=forms.RadioSelect,
        )
        self.used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})[:_MOST_COLUMNS]
        if (
            listed.grid.separator == ","
            and not listed.has_headings
            and len(self.used) > 1 + ("listed_as" in listed.keys)
        ):
            self.fields["whole_lines"] = check_box(
                words("The commas are part of the names: read each line as one team"),
                help_text=words("As in “Lee, Ann[ & Ray, Bo|]”. The choices below are then not used."),
            )
        for at in self.used:
            cells = [quoted(row.cell(at)) for row in rows[:50] if row.cell(at)]
            self.fields[f"column_{at}"] = forms.ChoiceField(
                label=f"Column {column_letter(at)}: {cells[0] if cells else ''}",
                help_text=f"Then {', '.join(cells[1:4])}" if cells[1:] else "",
                choices=[("", "Ignore this column"), *listed.meanings.items()],
                initial=next((key for key in listed.keys[at : at + 1] if key in listed.meanings), ""),
                required=False,
            )

    def clean(self) -> None:
        if not self.errors and (problem := columns_problem(self.chosen().keys, singles=self.listed.singles)):
            self.add_error(None, problem)

    def chosen(self) -> SignupList:
        """The row above the first team is its headings, unless it is shorter and so a title."""
        rows, first = self.listed.grid.rows, self.cleaned_data["first_row"]
        was_heading = self.listed.has_headings and rows[first - 1].number == self.listed.top
        has_headings = first > 0 and (
            was_heading or len(rows[first - 1].filled) >= max(len(rows[first].filled), 2)
        )
        listed = replace(self.listed, top=rows[first - has_headings].number, has_headings=has_headings)
        if self.cleaned_data.get("whole_lines"):
            return listed.as_lines()
        keys = [self.cleaned_data.get(f"column_{at}", "") for at in range(self.used[-1] + 1)]
        return replace(listed, keys=keys, question="")
