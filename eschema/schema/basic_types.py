"""The hierarchy of basic types: a cake is a dessert, which is food, which is an object."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from typing import Self

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_toml
from eschema.logic.terms import symbol
from eschema.schema.protoschemas import BUILT_IN

TOP = "entity.n"
TYPES_FILE = "types.toml"
FIELDS = ("is", "words", "sometimes")

Parents = Mapping[str, Sequence[str]]


class Membership(Enum):
    """Whether a noun is of a type."""

    YES = "is"
    SOMETIMES = "can be"  # in a less usual sense
    UNKNOWN = "may be"  # the noun is unlisted, or more general than the type
    NO = "is not"


class BasicTypes:
    """Nouns under their types. Both are predicates such as `cake.n`, and any noun may serve as a type."""

    def __init__(self, usual: Parents, rarer: Parents) -> None:
        self._usual, self._rarer = usual, rarer
        self._ancestors: dict[str, tuple[str, ...]] = {}
        self._memberships: dict[tuple[str, str], Membership] = {}

    @classmethod
    def load(cls, folder: StrPath | None = None) -> Self:
        """The built-in types, and those of the folder's `types.toml` if it has one."""
        return cls(*read_types(folder))

    @property
    def nouns(self) -> Iterable[str]:
        return self._usual.keys()

    @functools.cached_property
    def kinds(self) -> set[str]:
        """The nouns that have others under them."""
        return {kind for parents in self._usual.values() for kind in parents}

    def __contains__(self, noun: object) -> bool:
        """Whether the noun is listed, itself or by its last word."""
        return noun == TOP or (isinstance(noun, str) and (noun in self._usual or self._head(noun) is not None))

    def ancestors(self, noun: str) -> tuple[str, ...]:
        """The types above a noun in its usual senses, most specific first, ending with `entity.n`."""
        if noun not in self._ancestors:
            above = self._above(noun)
            self._ancestors[noun] = tuple(sorted(above, key=lambda kind: -len(self._above(kind))))
        return self._ancestors[noun]

    def depth(self, noun: str) -> int:
        """How specific a type is: 0 for `entity.n`, 1 for `object.n`."""
        return len(self.ancestors(noun))

    def is_a(self, noun: str, kind: str) -> bool:
        """Whether the noun is of that type in any of its senses."""
        return self.membership(noun, kind) in (Membership.YES, Membership.SOMETIMES)

    def membership(self, noun: str, kind: str) -> Membership:
        if (noun, kind) not in self._memberships:
            self._memberships[noun, kind] = self._membership(noun, kind)
        return self._memberships[noun, kind]

    def common(self, nouns: Iterable[str]) -> str:
        """The most specific type that is true of all: `food.n` for cake, soup and bread."""
        distinct = list(dict.fromkeys(nouns))
        usual = dict.fromkeys(kind for noun in distinct for kind in (noun, *self.ancestors(noun)))
        shared = [kind for kind in usual if all(self.is_a(noun, kind) for noun in distinct)]
        return max(shared, key=self.depth, default=TOP)

    def _membership(self, noun: str, kind: str) -> Membership:
        if kind == noun or kind in self.ancestors(noun):
            return Membership.YES
        rarer = self._rarer.get(noun if noun in self._usual else self._head(noun) or noun, ())
        if any(kind == sense or kind in self.ancestors(sense) for sense in rarer):
            return Membership.SOMETIMES
        if noun in self.ancestors(kind) or not self._parents(noun):
            return Membership.UNKNOWN
        return Membership.NO

    def _above(self, noun: str) -> list[str]:
        found = [noun]
        for kind in found:
            found.extend(parent for parent in (*self._parents(kind), TOP) if parent not in found)
        return found[1:]

    def _parents(self, noun: str) -> Sequence[str]:
        if noun in self._usual:
            return self._usual[noun]
        head = self._head(noun)
        return (head,) if head else self._unlisted_parents(noun)

    def _unlisted_parents(self, noun: str) -> Sequence[str]:
        return ()

    def _head(self, noun: str) -> str | None:
        """The longest listed ending of a compound: a `toy_store.n` is a `store.n`."""
        words = noun.split("_")
        endings = ("_".join(words[start:]) for start in range(1, len(words)))
        return next((ending for ending in endings if ending in self._usual), None)


def read_types(folder: StrPath | None = None) -> tuple[Parents, Parents]:
    """Each noun's types in its usual senses, and in its rarer ones."""
    tables = [_built_in_table()]
    if folder is not None and Path(folder, TYPES_FILE).is_file():
        tables.append(_read_table(Path(folder, TYPES_FILE)))
    usual: dict[str, list[str]] = {}
    rarer: dict[str, list[str]] = {}
    for table in tables:
        for name, fields in table.items():
            kind = symbol(name, "n")
            above = _nouns(fields.get("is", ""))
            for noun in (kind, *above):
                usual.setdefault(noun, [])
            usual[kind] += above
            for field, parents in (("words", usual), ("sometimes", rarer)):
                for noun in _nouns(fields.get(field, "")):
                    parents.setdefault(noun, []).append(kind)
    return {noun: parents or [TOP] for noun, parents in usual.items()}, rarer


def _nouns(words: str) -> list[str]:
    return [symbol(word.removesuffix(".n"), "n") for word in words.lower().replace(",", " ").split()]


@functools.cache
def _built_in_table() -> dict[str, dict[str, str]]:
    return _read_table(BUILT_IN / TYPES_FILE)


def _read_table(path: Path) -> dict[str, dict[str, str]]:
    table = read_toml(path)
    for name, fields in table.items():
        if not isinstance(fields, dict) or not all(key in FIELDS and isinstance(fields[key], str) for key in fields):
            cause = f'[{name}] must be a table with only {", ".join(FIELDS)}, each a string such as "kiwi lime"'
            raise InputError(cause, Place(str(path)))
    return table
