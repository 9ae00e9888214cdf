import django_tables2 as tables
from django.template.loader import render_to_string

from tournament.models import Membership
from tournament.pages.common.access import StaffRequest
from tournament.pages.common.tables import Table
from tournament.subjects.staff.actions import joins_by_code, name_of


class StaffTable(Table):
    caption = "Staff"

    name = tables.Column("Name")
    role = tables.Column("Job")
    buttons = tables.Column("Change")

    class Meta:
        orderable = False
        empty_text = "You are running this event alone. Add a helper below."

    def __init__(self, members: list[Membership], request: StaffRequest) -> None:
        super().__init__(members)
        self.asked = request

    def render_name(self, record: Membership) -> str:
        return name_of(record)

    def render_role(self, record: Membership) -> str:
        waiting = joins_by_code(record.user) and not record.user.last_login
        return record.get_role_display() + (" (not joined yet)" if waiting else "")

    def render_buttons(self, record: Membership) -> str:
        context = {"member": record, "name": name_of(record), "by_code": joins_by_code(record.user)}
        return render_to_string("staff/buttons.html", context, self.asked)
