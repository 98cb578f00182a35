"""From text to formulas, with the place of each and of every mistake."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from typing import NamedTuple

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken

from eschema.errors import InputError, Place
from eschema.logic.terms import Formula, Text

DEEPEST = 100  # levels of nesting, kept far below Python's recursion limit
TOO_DEEP = f"lists are nested deeper than the limit of {DEEPEST}"
UNNAMED = "<text>"
PARENTHESIS = re.compile(r"[()]")


class Node(NamedTuple):
    """A formula, and the characters `start` to `end` that it was read from."""

    formula: Formula
    start: int
    end: int
    depth: int = 0


class Source:
    """The text of a file, read as S-expressions."""

    def __init__(self, text: str, file: str = UNNAMED) -> None:
        self.text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        self.file = file

    @cached_property
    def nodes(self) -> list[Node]:
        """The top-level formulas. The whole text is read, or `InputError` says where it cannot be."""
        try:
            return _parse(self.text)
        except UnexpectedCharacters as error:
            raise self.error(_misplaced(error.char), error.pos_in_stream or 0) from None
        except UnexpectedToken as error:
            if error.token.type == "CLOSE":
                raise self._surplus(error.pos_in_stream or 0) from None
            raise self._unclosed() from None
        except _TooDeep as error:
            raise self.error(TOO_DEEP, error.args[0]) from None

    @cached_property
    def comments(self) -> list[Node]:
        """Every comment, with its `;`."""
        tokens = _parser().lex(self.text, dont_ignore=True)
        return [Node(token.value.rstrip(), *_extent(token)) for token in tokens if token.type == "COMMENT"]

    def parts(self, node: Node) -> list[Node]:
        """The nodes inside a list. They are read on demand, since only `check` and `fmt` need their places."""
        if not isinstance(node.formula, tuple):
            return []
        shift = node.start + 1
        inner = _parse(self.text[shift : node.end - 1])
        return [Node(part.formula, part.start + shift, part.end + shift, part.depth) for part in inner]

    def place(self, offset: int) -> Place:
        line = bisect_right(self._line_starts, offset)
        return Place(self.file, line, offset - self._line_starts[line - 1] + 1)

    def error(self, cause: str, offset: int) -> InputError:
        place = self.place(offset)
        line = self.text[offset - place.column + 1 : offset + 100].partition("\n")[0]
        return InputError(cause, place, "".join(letter if letter.isprintable() else " " for letter in line))

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def _surplus(self, offset: int) -> InputError:
        """When indented text follows a closed top-level list, the real surplus is where that list ends."""
        nodes = _parse(self.text[:offset])
        outer = next((node for node in reversed(nodes) if self._indentations.get(node.start) == 1), None)
        line = self.place(outer.end if outer and outer is not nodes[-1] else offset).line
        remedy = "remove it" if line == self.place(offset).line else f"look for one too many at or before line {line}"
        return self.error(f"this ) closes nothing; {remedy}", offset)

    def _unclosed(self) -> InputError:
        """Counting blames the outermost list for a `)` missing anywhere in it, so indentation picks the culprit."""
        open_lists: list[int] = []
        suspects: list[int] = []
        for offset in self._parentheses():
            if self.text[offset] == ")":
                open_lists.pop()
                continue
            if open_lists and 0 < self._indentations.get(offset, 0) <= self._indentations.get(open_lists[-1], 0):
                suspects.append(open_lists[-1])
            open_lists.append(offset)
            if len(open_lists) > DEEPEST:
                return self.error(TOO_DEEP, offset)
        counted = open_lists[-1]
        blamed = next((suspect for suspect in suspects if suspect >= counted), counted)
        line = self.place(counted).line
        also = "" if self.place(blamed).line == line else f", which leaves the one on line {line} open"
        return self.error(f"this ( is never closed{also}; add the missing )", blamed)

    def _parentheses(self) -> Iterator[int]:
        for token in _parser().lex(self.text):
            if token.type in ("OPEN", "CLOSE", "PLAIN_LIST"):
                yield from (match.start() for match in PARENTHESIS.finditer(self.text, *_extent(token)))

    @cached_property
    def _indentations(self) -> dict[int, int]:
        """The column of each character that starts a line, by its offset."""
        return {margin.end(): len(margin[0]) + 1 for margin in re.finditer(r"(?m)^[ \t]*", self.text)}


def read_formulas(text: str, file: str = UNNAMED) -> list[Formula]:
    """Every formula in a text. Atoms come back in lower case; strings and `|barred names|` keep theirs."""
    return [node.formula for node in Source(text, file).nodes]


def read_formula(text: str, file: str = UNNAMED) -> Formula:
    """The one formula in a text."""
    source = Source(text, file)
    if not source.nodes:
        raise source.error("expected a formula, and found none", 0)
    if len(source.nodes) > 1:
        raise source.error("expected one formula, and found a second", source.nodes[1].start)
    return source.nodes[0].formula


class _TooDeep(Exception):
    """Holds the offset of the list that passes the limit."""


class _Nodes(Transformer):
    """Builds nodes during the parse, so that no tree is made and nothing recurses."""

    def start(self, nodes: list[Node]) -> list[Node]:
        return nodes

    def list(self, children: list) -> Node:
        opener, *parts, closer = children
        depth = 1 + max((part.depth for part in parts), default=0)
        if depth > DEEPEST:
            raise _TooDeep(opener.start_pos)
        return Node(tuple(part.formula for part in parts), opener.start_pos, closer.end_pos, depth)

    def PLAIN_LIST(self, token: Token) -> Node:
        formula, depth = _plain_list(token)
        return Node(formula, *_extent(token), depth)

    def ATOM(self, token: Token) -> Node:
        atom = re.sub(r"(\|.*?\||\\.)|[^|\\]+", lambda piece: piece[1] or piece[0].lower(), token)
        return Node(atom, *_extent(token))

    def STRING(self, token: Token) -> Node:
        return Node(Text(re.sub(r"\\(u00[0-9a-f]{2}|.)", _unescaped, token[1:-1])), *_extent(token))


def _plain_list(text: str) -> tuple[Formula, int]:
    """The formula and depth of a list that the grammar has found balanced, and free of strings and comments."""
    parts: list[Formula] = []
    outer: list[list[Formula]] = []
    depth = 0
    for word in text.lower().replace("(", " ( ").replace(")", " ) ").split():
        if word == "(":
            outer.append(parts)
            parts = []
            if len(outer) > depth:
                depth += 1
        elif word == ")":
            outer[-1].append(tuple(parts))
            parts = outer.pop()
        else:
            parts.append(word)
    return parts[0], depth


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n"}.get(code, code)


def _misplaced(character: str) -> str:
    if character in '"|':
        return f"this {character} is never closed; add the closing {character} on the same line"
    if character == "\\":
        return "this \\ has nothing to escape; remove it"
    return f"the control character {character!r} cannot stand in a formula; is this a UTF-8 text file?"


def _extent(token: Token) -> tuple[int, int]:
    start = token.start_pos or 0
    return start, start + len(token)


def _parse(text: str) -> list[Node]:
    return _parser().parse(text)  # type: ignore[return-value]


@cache
def _parser() -> Lark:
    grammar = files("eschema.grammar").joinpath("el.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", transformer=_Nodes())
