"""Colours for EL that eschema has written."""

import re

import click

TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\]|\\.)*")
      | (?P<comment>;.*)
      | (?P<bracket>[()]+)
      | (?P<keyword>:[^\s()]+|\w+-schema(?=\s))
      | (?P<id>![^\s()]+|\?[egip]\d+(?![^\s()]))
      | (?P<variable>\?[^\s()]+)
      | (?P<verb>[^\s()|\\]+\.v(?![^\s()]))
      | (?P<noun>[^\s()|\\]+\.n(?![^\s()]))
      | (?:\|[^|]*\||\\.|[^\s()])+""",
    re.VERBOSE,
)
STYLES: dict[str | None, dict] = {
    "string": {"fg": "yellow"},
    "comment": {"dim": True, "italic": True},
    "bracket": {"dim": True},
    "keyword": {"bold": True},
    "id": {"fg": "magenta"},
    "variable": {"fg": "cyan"},
    "verb": {"fg": "yellow", "bold": True},
    "noun": {"fg": "green"},
}


def terminal_colours(el: str) -> str:
    return TOKEN.sub(
        lambda token: click.style(token[0], **STYLES[token.lastgroup]) if token.lastgroup else token[0], el
    )
