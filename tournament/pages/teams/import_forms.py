"""The steps of an import."""

from dataclasses import replace
from typing import Any

from django import forms

from tournament.files.grids.cells import column_letter, quoted
from tournament.files.rosters.columns import MEANINGS, columns_problem
from tournament.files.rosters.signup_lists import SignupList
from tournament.pages.common.forms import Form
from tournament.pages.teams.forms import DetailsForm, check_box

_MOST_COLUMNS = 200


class ListForm(Form):
    file = forms.FileField(label="A file: CSV, Excel (.xlsx) or text", required=False, allow_empty_file=True)
    pasted = forms.CharField(
        label="Or paste the list",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8, "placeholder": "1. Ann Lee & Bo Ray\n2. Aces: Cy Dow and Di Fox"}),
        help_text="A team on each line, or rows copied from a spreadsheet.",
    )

    def clean(self) -> None:
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "").strip()
        if not self.errors and bool(file) == bool(pasted):
            self.add_error(None, "Choose a file or paste a list" + (", not both." if file else "."))


class FixForm(DetailsForm):
    skip = check_box("Skip this row")
    right = check_box("It is right as it stands here")

    def details(self) -> dict[str, Any]:
        return {key: self.cleaned_data[key] for key in DetailsForm.base_fields}


class ColumnsForm(Form):
    """A choice for each column that holds anything, with its first cells to tell it by."""

    def __init__(self, listed: SignupList, data: Any = None) -> None:
        super().__init__(data)
        self.listed = listed
        rows = listed.table.grid.rows
        self.fields["has_headings"] = forms.ChoiceField(
            label=f"Row {rows[0].number} reads {quoted(', '.join(rows[0].filled))}. What is it?",
            choices=[("yes", "The headings of the columns"), ("no", "The first team")],
            initial="yes" if listed.has_headings else None if listed.question else "no",
            widget=forms.RadioSelect,
        )
        self.used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})[:_MOST_COLUMNS]
        for at in self.used:
            cells = [quoted(row.cell(at)) for row in rows[:50] if row.cell(at)]
            self.fields[f"column_{at}"] = forms.ChoiceField(
                label=f"Column {column_letter(at)}: {cells[0] if cells else ''}",
                help_text=f"Then {', '.join(cells[1:4])}" if cells[1:] else "",
                choices=[("", "Ignore this column"), *MEANINGS.items()],
                initial=listed.keys[at] if at < len(listed.keys) else "",
                required=False,
            )

    def clean(self) -> None:
        if not self.errors and (problem := columns_problem(self.chosen().keys)):
            self.add_error(None, problem)

    def chosen(self) -> SignupList:
        keys = [self.cleaned_data.get(f"column_{at}", "") for at in range(self.used[-1] + 1)]
        has_headings = self.cleaned_data["has_headings"] == "yes"
        return replace(self.listed, keys=keys, has_headings=has_headings, question="")
