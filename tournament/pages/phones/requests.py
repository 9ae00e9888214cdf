"""Reading the JSON that a phone sends, whatever is in it."""

import json
import re

from django.http import HttpRequest

from tournament.base.errors import Unreadable
from tournament.subjects.phones.drafts import Cells

MOST_BYTES = 8_000
_NAME = re.compile(r"[A-Za-z0-9_-]{1,40}")


class Message:
    def __init__(self, request: HttpRequest) -> None:
        try:
            is_json = request.content_type == "application/json" and len(request.body) <= MOST_BYTES
            data = json.loads(request.body) if is_json else None
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict):
            raise _unreadable("sheet")
        self._data = data

    @property
    def sheet(self) -> int:
        sheet = self._data.get("sheet")
        if type(sheet) is not int or not 0 < sheet < 2**31:
            raise _unreadable("sheet")
        return sheet

    def text(self, key: str) -> str:
        text = self._data.get(key, "")
        if not isinstance(text, str):
            raise _unreadable(key)
        return text

    def name(self, key: str) -> str:
        if not _NAME.fullmatch(self.text(key)):
            raise _unreadable(key)
        return self.text(key)

    def cells(self, key: str) -> Cells:
        cells = self._data.get(key)
        if not isinstance(cells, dict) or not all(isinstance(text, str) for text in cells.values()):
            raise _unreadable(key)
        return cells


def _unreadable(key: str) -> Unreadable:
    return Unreadable(f"The phone's message could not be read (its “{key}”). Load the page again.")
