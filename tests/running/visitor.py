"""Just enough of a browser: cookies, forms and uploads, to a server of our own on this machine."""

from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

LAPTOP = "127.0.0.1"
HALL = "127.0.0.2"  # still this machine, but the server takes it for another


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


@dataclass
class Visitor:
    port: int
    place: str = LAPTOP
    cookies: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)

    def get(self, path, headers=None):
        return self.send("GET", path, None, headers)

    def post(self, path, fields=(), headers=None):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(fields, doseq=True), {**kind, **(headers or {})})

    def upload(self, path, fields):
        return self.send(
            "POST", path, encode_multipart(BOUNDARY, fields), {"Content-Type": MULTIPART_CONTENT}
        )

    def send(self, method, path, body, headers=None):
        headers = {
            "Host": f"{LAPTOP}:{self.port}",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
            **self.headers,
            **(headers or {}),
        }
        with closing(self.connection()) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            for line in response.headers.get_all("Set-Cookie", []):
                self.cookies.update({name: crumb.coded_value for name, crumb in SimpleCookie(line).items()})
            return Answer(response.status, response.headers, response.read())

    def connection(self):
        return HTTPConnection(self.place, self.port, timeout=120, source_address=(self.place, 0))
