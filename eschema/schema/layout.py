"""The canonical layout of a schema, shared by the writer and `fmt`."""

from dataclasses import dataclass, field

from eschema.schema.sections import BY_KEYWORD, TOPIC, VERSION

WIDTH = 100  # up to which compact sections are filled
LAST_COMMENT_COLUMN = 76  # a longer line does not push the other lines' comments to the right
SPELLINGS = {keyword.lower(): keyword for keyword in (TOPIC, VERSION, *(kind.keyword for kind in BY_KEYWORD.values()))}


@dataclass
class Row:
    """A piece of a schema that may have a line to itself, with the comments above it and beside it."""

    code: str
    beside: str = ""
    above: list[str] = field(default_factory=list)
    indent: int = 0


def section_rows(keyword: str, opening: Row, entries: list[Row]) -> list[Row]:
    """The lines of a section. `opening` brings the comments that belong to its keyword."""
    keyword = keyword.lower()
    inline = keyword in (TOPIC.lower(), VERSION.lower(), ":run")
    compact = inline or (keyword in BY_KEYWORD and BY_KEYWORD[keyword].compact)
    rows = [Row(f"({SPELLINGS.get(keyword, keyword)}", opening.beside, opening.above, indent=2)]
    for entry in entries:
        last = rows[-1]
        fits = last.indent + len(last.code) + len(entry.code) < WIDTH
        if compact and fits and (inline or len(rows) > 1) and not (last.beside or entry.above):
            last.code, last.beside = f"{last.code} {entry.code}", entry.beside
        else:
            rows.append(Row(entry.code, entry.beside, entry.above, indent=4))
    return closed(rows)


def closed(rows: list[Row]) -> list[Row]:
    """The same rows, with a parenthesis added to the last."""
    rows[-1].code += ")"
    return rows


def lay_out(rows: list[Row]) -> list[str]:
    """The rows as lines, with the comments beside them in one column."""
    widths = [row.indent + len(row.code) for row in rows if row.beside]
    column = max((width for width in widths if width <= LAST_COMMENT_COLUMN), default=0)
    lines = []
    for row in rows:
        margin = " " * row.indent
        lines += [margin + comment for comment in row.above]
        lines.append(f"{margin + row.code:{column}}  {row.beside}" if row.beside else margin + row.code)
    return lines
