"""The README and the docs as pages that a browser opens in a hall with no internet."""

import re
import shutil
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

from downloads.targets import CHECKOUT, NAME, PACKAGING

FOLDER = "Manual"
PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{style}</style></head>
<body>{back}{body}</body></html>
"""


def write(top: Path) -> None:
    shutil.copytree(CHECKOUT / "docs/pictures", top / FOLDER / "pictures")
    _convert(CHECKOUT / "README.md", top / "Read me.html", back="")
    for doc in (CHECKOUT / "docs").glob("*.md"):
        back = f'<p><a href="../Read%20me.html#the-manual">{NAME}: the manual</a></p>'
        _convert(doc, top / FOLDER / f"{doc.stem}.html", back)


def _convert(source: Path, page: Path, back: str) -> None:
    text = source.read_text(encoding="utf-8")
    text = re.sub("<!-- not in a download -->.*?<!-- to here -->", "", text, flags=re.DOTALL)
    body = MarkdownIt().enable("table").use(anchors_plugin, max_level=4).render(text)
    body = re.sub(r'(href="[\w/-]+)\.md\b', r"\1.html", body).replace('="docs/', f'="{FOLDER}/')
    body = body.replace('href="LICENSE"', 'href="Licenses/List.txt"')
    title, style = escape(text.partition("\n")[0].lstrip("# ")), (PACKAGING / "manual.css").read_text()
    page.write_text(PAGE.format(title=title, style=style, back=back, body=body), encoding="utf-8")
