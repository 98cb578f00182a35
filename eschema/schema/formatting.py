"""`fmt`: the canonical layout, with every comment kept.

Only the text of schemas is laid out. Lisp wrappers around them, and Eta's keyword dialect, stay as they are.
"""

import re
from bisect import bisect_left

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_text, write_text
from eschema.logic.reader import UNNAMED, Node, Source
from eschema.logic.writer import write_formula
from eschema.schema.el import LARGEST_FILE
from eschema.schema.interpret import find_schemas, is_keyword, is_section
from eschema.schema.layout import Row, closed, lay_out, section_rows
from eschema.schema.load import is_json

COMMENT_BESIDE = re.compile(r"[ \t]*;.*")


def format_file(path: StrPath, write: bool = True) -> bool:
    """Give a file the canonical layout, unless `write` is false. True if it did not have it already."""
    text = read_text(path, LARGEST_FILE)
    if is_json(text, path):
        raise InputError("this is JSON, and only EL is formatted; convert it with `eschema show`", Place(str(path)))
    formatted = format_text(text, str(path))
    if formatted != text and write:
        write_text(path, formatted)
    return formatted != text


def format_text(text: str, file: str = UNNAMED) -> str:
    source = Source(text, file)
    top_level = {node.start for node in source.nodes}
    pieces: list[str] = []
    end, ends_in_comment = 0, False

    def text_up_to(offset: int) -> str:
        """What follows the last schema, on a new line if it would otherwise join a comment."""
        gap = source.text[end:offset]
        return f"\n{gap}" if ends_in_comment and not gap.startswith("\n") else gap

    for node, _ in find_schemas(source):
        parts = source.parts(node)
        if any(is_keyword(part.formula) for part in parts):
            continue
        before = text_up_to(node.start)
        pieces.append(_between(before, is_first=not end) if node.start in top_level else before)
        beside = COMMENT_BESIDE.match(source.text, node.end)
        end = beside.end() if beside else node.end
        rows = _schema_rows(source, [parts[0]._replace(start=node.start), *parts[1:]], end)
        pieces.append("\n".join(lay_out(rows)))
        ends_in_comment = bool(rows[-1].beside)
    if not pieces:
        return source.text
    rest = text_up_to(len(source.text))
    return "".join(pieces) + (rest.removesuffix("\n") if rest.strip() else "") + "\n"


def _between(text: str, is_first: bool) -> str:
    """What stands before a top-level schema, which starts a line, with a blank line after the schema before it."""
    if not text.strip():
        return "" if is_first else "\n\n"
    blank_line = "\n" if text[len(text.rstrip()) :].count("\n") > 1 else ""
    start = "" if is_first else "\n\n" if text.lstrip().startswith(";") else text[: -len(text.lstrip())]
    return start + text.strip() + ("" if text.endswith("'") and ";" not in text else "\n" + blank_line)


def _schema_rows(source: Source, parts: list[Node], end: int) -> list[Row]:
    """The lines of a schema whose text, with any comment beside its last line, runs up to `end`."""
    head = parts[:1] if is_section(parts[1].formula) else parts[:2]
    opening = Row("(" + " ".join(write_formula(node.formula) for node in head))
    body = parts[len(head) :]
    groups = [source.parts(part) if is_section(part.formula) else [part] for part in body]
    pieces = [head[0]._replace(end=head[-1].end), *(node for group in groups for node in group)]
    rows = {node.start: Row(write_formula(node.formula), indent=2) for node in pieces} | {head[0].start: opening}
    closing = Row(")", indent=2)
    _attach_comments(source, pieces, [*rows.values(), closing], end)
    lines = [opening]
    for part, group in zip(body, groups, strict=True):
        first, *entries = (rows[node.start] for node in group)
        lines += section_rows(first.code, first, entries) if is_section(part.formula) else [first]
    return [*lines, closing] if closing.above else closed(lines)


def _attach_comments(source: Source, pieces: list[Node], rows: list[Row], end: int) -> None:
    """A comment stays beside the piece that it follows, or else goes above the piece that it precedes or interrupts."""
    first, last = (bisect_left(source.comments, at, key=lambda comment: comment.start) for at in (pieces[0].start, end))
    for comment in source.comments[first:last]:
        text = str(comment.formula)
        following = bisect_left(pieces, comment.start, key=lambda piece: piece.start)
        previous, row = pieces[following - 1], rows[following - 1]
        has_own_line = not source.text[source.text.rfind("\n", 0, comment.start) + 1 : comment.start].strip()
        if comment.start < previous.end:
            rows[max(following - 1, 1)].above.append(text)  # above the header, it would be outside the schema
        elif has_own_line or row.beside or rows[following].above or not text.startswith(";"):
            rows[following].above.append(text)
        else:
            row.beside = text
