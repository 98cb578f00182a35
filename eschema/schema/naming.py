"""What English calls the variables and constants of a schema."""

import re
from collections import Counter
from functools import lru_cache

from eschema.logic.terms import Formula, atoms, stem, suffix
from eschema.schema import english
from eschema.schema.model import Schema


@lru_cache(maxsize=2**14)
def words(atom: str) -> str:
    """An atom as words: "switch off" for `switch_off.v`, and "go" for the published `go_proto.v` and `go.3.v`."""
    bare = atom.replace("|", "")
    bare = stem(bare) if re.fullmatch(r"[A-Za-z?][\w-]*|\?", suffix(bare)) else bare
    bare = re.sub(r"(?<=\D)\.\d+$|_proto$|[{}\\]", "", bare)
    return " ".join(bare.replace("_", " ").split()) or atom


def noun_words(predicate: Formula) -> str:
    """A noun predicate as words: "ripe pears" for `(plur (ripe.a pear.n))`."""
    if isinstance(predicate, tuple) and predicate[:1] == ("or",):
        return english.joined([noun_words(choice) for choice in predicate[1:]], "or")
    parts = list(atoms(predicate))
    noun = " ".join(words(part) for part in parts if part != "plur")
    return english.plural(noun) if "plur" in parts else noun


def role_names(schema: Schema) -> dict[str, str]:
    """A noun phrase for each role: by its variable when that is a word, and otherwise by its type."""
    names = {}
    taken = Counter(filter(None, (_spelled_noun(variable, schema)[0] for variable in schema.role_types)))
    for variable, types in schema.role_types.items():
        noun, rank = _spelled_noun(variable, schema)
        if not noun and types:
            best = max(types, key=lambda type: (type.certainty.value, not _is_vague(type.predicate)))
            noun = noun_words(best.predicate)
            taken[noun] += 1
            rank = taken[noun]
        names[variable] = _definite(noun, rank)
    return names


def constant_name(atom: str) -> str:
    """A noun phrase for an atom that is no role: "Mia", "the kite" for `kite1.sk`, "she"."""
    if atom.startswith("?") and len(atom) > 1:
        return _definite(*_spelled_noun(atom, None))
    if suffix(atom) == "sk":
        return f"the {re.sub(r'[ -]?[0-9]+$', '', words(atom)) or 'thing'}"
    if suffix(atom) == "name" and "|" not in atom:
        return words(atom).title()
    return {"^me": "I", "i.pro": "I", "me.pro": "I", "^you": "you"}.get(atom) or words(atom)


def _spelled_noun(variable: str, schema: Schema | None) -> tuple[str, int]:
    """("shopping cart", 2) for `?shopping_cart2`. The noun is empty for `?x`, `?x2` and `?x_c`."""
    spelled = re.fullmatch(r"\?([^\W\d_]{2}.*?|[^\W\d_][_-][^\W\d_]{2}.*?)[_-]?(\d{0,3})", variable)
    if not spelled:
        return "", 1
    noun = spelled[1].replace("_", " ")
    if schema and _is_plural_role(noun, variable, schema):
        noun = english.plural(noun)
    return noun, int(spelled[2] or 1)


def _is_plural_role(noun: str, variable: str, schema: Schema) -> bool:
    """Decided by the likeliest type that the variable is named after, or else by the likeliest of all."""
    types = schema.types(variable)
    namesakes = [type for type in types if noun_words(type.predicate) in (noun, english.plural(noun))]
    best = max(namesakes or types, key=lambda type: type.certainty.value, default=None)
    return best is not None and "plur" in atoms(best.predicate)


def _is_vague(predicate: Formula) -> bool:
    return english.listed(noun_words(predicate), "vague_types")


def _definite(noun: str, rank: int) -> str:
    if not noun:
        return "something"
    if rank > 1 and noun.startswith("other "):  # the first "other person" is already the second person
        noun, rank = noun.removeprefix("other "), rank + 1
    if rank == 1 and english.listed(noun, "without_article"):
        return noun
    if rank == 1 and english.listed(noun, "with_indefinite_article"):
        return english.with_article(noun)
    return f"the {english.ordinal(rank)} {noun}" if rank > 1 else f"the {noun}"
