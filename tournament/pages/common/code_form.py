from django import forms

from tournament.models.teams import CODE_LENGTH
from tournament.pages.common.codes import read_code
from tournament.pages.common.forms import Form


class CodeForm(Form):
    code = forms.CharField(
        help_text="Capital letters, spaces and the hyphen make no difference.",
        error_messages={"required": "Type the code."},
        widget=forms.TextInput(
            {
                "class": "code",
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
            }
        ),
    )

    def clean_code(self) -> str:
        if code := read_code(self.cleaned_data["code"]):
            return code
        raise forms.ValidationError(
            f"A code is {CODE_LENGTH} letters and numbers, and never has 0, 1, I, L or O. Check it again."
        )
