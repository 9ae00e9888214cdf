from typing import Any

from django import forms

from tournament.models import Event, Role
from tournament.pages.common.forms import Form
from tournament.subjects.staff.actions import other_directors
from tournament.subjects.staff.roles import actor_for


class StaffForm(Form):
    name = forms.CharField(
        error_messages={"required": "Give their name."}, widget=forms.TextInput({"autocomplete": "off"})
    )
    role = forms.ChoiceField(
        label="Job",
        choices=[
            (Role.FLOOR, "Floor director: the clock, calls and rulings"),
            (Role.SCOREKEEPER, "Scorekeeper: enters sheets at the desk"),
            (Role.DOOR, "Door volunteer: checks people in and takes fees"),
        ],
        initial=Role.FLOOR,
        widget=forms.RadioSelect,
    )


class DirectorForm(Form):
    director = forms.TypedChoiceField(coerce=int)

    def __init__(self, event: Event, *args: Any) -> None:
        super().__init__(*args)
        self.candidates = {user.pk: user for user in other_directors(event).order_by("username")}
        field = self.fields["director"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(pk, actor_for(user).name) for pk, user in self.candidates.items()]
