"""What can be wrong with one schema. Each check is a small function, and each kind of problem has a stable code."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, is_variable, suffix
from eschema.logic.writer import write_formula
from eschema.schema.basic_types import BasicTypes, read_types
from eschema.schema.model import EARLIER_FIRST, LATER_FIRST, Entry, Link, Schema
from eschema.schema.scores import Certainty, score_label, score_parts
from eschema.schema.sections import BY_FIELD, ETA_EXTRAS, FLUENTS, SCORES, SECTIONS, TOPIC
from eschema.schema.timegraph import cycles

HEADER = "header"
STATEMENTS = ("roles", *FLUENTS)
WORDINGS = ("paraphrases", "descriptions", "labels")  # whose ids are those of other entries
RELATIONS = (*EARLIER_FIRST, *LATER_FIRST, "during", "at-about", "same-time")


class Spot(NamedTuple):
    """An entry, by its section's field and its position there; or `HEADER`, or an unknown section's keyword."""

    field: str
    position: int | None = None


class Problem(NamedTuple):
    code: str
    message: str  # the cause, then the remedy
    spot: Spot
    part: Formula | None = None  # what to point at within the entry


def problems(schema: Schema, types: BasicTypes) -> Iterator[Problem]:
    """Every problem that shows without running the schema's examples."""
    for check in CHECKS:
        yield from check(schema)
    yield from _unknown_types(schema, types)


def _unknown_sections(schema: Schema) -> Iterator[Problem]:
    known = [kind.keyword.lower() for kind in SECTIONS]
    for keyword, _ in schema.extras:
        if keyword == TOPIC.lower():
            yield Problem("E103", 'a schema has one topic; write it as (:Topic "going to a store")', Spot(keyword))
        elif keyword not in ETA_EXTRAS:
            remedy = _suggestion(keyword, known) or f"use one of {' '.join(kind.keyword for kind in SECTIONS)}"
            yield Problem("E103", f"unknown section {keyword}; {remedy}", Spot(keyword))


def _malformed_header(schema: Schema) -> Iterator[Problem]:
    has_episode = is_variable(schema.episode) or schema.kind == "obj-schema"
    if not (has_episode and isinstance(schema.header, tuple) and schema.header):
        yield Problem("E104", "malformed header; write it like ((?x eat.v ?y) ** ?e)", Spot(HEADER))


def _missing_and_duplicate_ids(schema: Schema) -> Iterator[Problem]:
    taken = {schema.episode}
    for spot, (id, _) in _entries(schema, [kind.field for kind in SECTIONS if kind.prefix]):
        prefix = BY_FIELD[spot.field].prefix
        if not id:
            yield Problem("E201", f"this entry has no id; write it as ({prefix}1 FORMULA)", spot)
        elif id in taken:
            yield Problem("E202", f"duplicate id {id}; give this entry an id of its own", spot)
        taken.add(id)


def _dangling_ids(schema: Schema) -> Iterator[Problem]:
    entries = [entry for _, entry in _entries(schema, BY_FIELD.keys() - set(WORDINGS))]
    entries += [entry for _, section in schema.extras for entry in section]
    known = {schema.episode, *(entry.id for entry in entries)}
    known |= {score_label(id) for id in known}
    for spot, entry in _entries(schema, ("relations", *WORDINGS, *SCORES, "instances", "constraints")):
        for id in dict.fromkeys(_references(spot.field, entry)):
            if id not in known:
                yield Problem("E203", f"dangling id {id}: no entry has it; correct the id, or add the entry", spot, id)


def _references(field: str, entry: Entry) -> list[str]:
    link, score = Link.of(entry), score_parts(entry.formula)
    match field, entry.formula:
        case _ if field in WORDINGS and entry.id:
            return [entry.id]
        case "relations", _ if link:
            return [link.first, link.second]
        case "instances", _ if link:
            return [link.first]
        case "constraints", ((_, str(episode)), "=", _):
            return [episode]
    return [score[0]] if score and field in SCORES else []


def _repeated_formulas(schema: Schema) -> Iterator[Problem]:
    """A step may recur, and in a learned schema so may the condition of several steps."""
    first: dict[tuple[str, Formula], Spot] = {}
    for spot, (id, formula) in _entries(
        schema, ("roles",) if schema.run else ("roles", "goals", "preconds", "postconds")
    ):
        if first.setdefault((spot.field, formula), spot) != spot:
            yield Problem("E204", f"{id or 'this entry'} repeats an earlier formula of its section; keep one", spot)


def _variables(schema: Schema) -> Iterator[Problem]:
    statements = [(Spot(HEADER), Entry("", schema.header)), *_entries(schema, (*STATEMENTS, "paraphrases"))]
    uses = Counter(
        atom for _, entry in (*statements, *_entries(schema, ["constraints"])) for atom in _free(entry.formula)
    )
    episodes = {schema.episode, *(entry.id for entry in schema.fluents)}
    typed = {atom for _, formula in schema.roles if _gives_type(formula) for atom in _free(formula)[:1]}
    first = {atom: spot for spot, entry in reversed(statements) for atom in _free(entry.formula)}
    for atom, spot in first.items():
        if atom in episodes:
            if atom in typed and schema.types(atom):
                yield Problem(
                    "E303", f"{atom} is both an episode and a participant; rename the participant", spot, atom
                )
        elif atom not in typed:
            remedy = _suggestion(atom, sorted(typed)) or f"add an entry like (!r1 ({atom} object.n)) to :Roles"
            once = " and used only once" if uses[atom] == 1 else ""
            yield Problem("E301", f"the variable {atom} is untyped{once}; {remedy}", spot, atom)
        elif uses[atom] == 1:
            yield Problem("E302", f"the variable {atom} is used only once; use it, or remove its role", spot, atom)


def _doubled_arguments(schema: Schema) -> Iterator[Problem]:
    for spot, entry in _entries(schema, () if schema.run else ["steps"]):
        predication = Predication.of(entry.formula)
        slots = predication.slots if predication else {}
        for term, count in Counter(term for slot, term in slots.items() if slot != "subject").items():
            if count > 1 and is_variable(term):
                yield Problem("E304", f"{term} fills two slots of one step; give one of them another role", spot, term)


def _unknown_types(schema: Schema, types: BasicTypes) -> Iterator[Problem]:
    """Only a protoschema's types must be listed. In a schema with steps, any noun will do, unless it looks misspelt."""
    if (schema.run or schema.topic) and not schema.is_protoschema:
        return
    for spot, entry in _entries(schema, ["roles"]):
        for noun in dict.fromkeys(atoms(entry.formula)):
            if suffix(noun) == "n" and noun not in types:
                suggestion = _suggestion(noun, _broad_types(), 0.85)
                if suggestion or schema.is_protoschema:
                    remedy = suggestion or "use a basic type, or add this one to a types.toml beside the file"
                    yield Problem("E305", f"unknown type {noun}; {remedy}", spot, noun)


@cache
def _broad_types() -> list[str]:
    """The built-in types that have nouns under them."""
    usual, _ = read_types()
    return sorted({kind for kinds in usual.values() for kind in kinds})


def _relations(schema: Schema) -> Iterator[Problem]:
    spots = {}
    for spot, entry in _entries(schema, ["relations"]):
        link = Link.of(entry)
        if link is None:
            yield Problem("E401", "malformed relation; write it like (!w1 (?e1 before ?e2))", spot)
        elif link.predicate not in RELATIONS:
            remedy = _suggestion(link.predicate, RELATIONS) or f"use one of {' '.join(RELATIONS)}"
            yield Problem("E401", f"unknown relation {link.predicate}; {remedy}", spot, link.predicate)
        elif link.order:
            spots[link.order] = spot
    for cycle in cycles(spots):
        chain = " before ".join([cycle[0][0], *(later for _, later in cycle)])
        yield Problem(
            "E402", f"temporal cycle: {chain}; remove one of these relations", max(map(spots.__getitem__, cycle))
        )


def _scores(schema: Schema) -> Iterator[Problem]:
    for spot, entry in _entries(schema, SCORES):
        parts = score_parts(entry.formula)
        score = Certainty.of(parts[1]) if parts else None
        if parts is None or score is None:
            yield Problem("E501", "malformed score; end it with a number such as 0.9 or (/ 12 20)", spot)
        elif not 0 <= score.value <= 1:
            message = f"the score {write_formula(parts[1])} is out of range; use a number from 0 to 1"
            yield Problem("E502", message, spot, parts[1])


CHECKS = (
    _unknown_sections,
    _malformed_header,
    _missing_and_duplicate_ids,
    _dangling_ids,
    _repeated_formulas,
    _variables,
    _doubled_arguments,
    _relations,
    _scores,
)


def _entries(schema: Schema, fields: Iterable[str]) -> Iterator[tuple[Spot, Entry]]:
    for field in fields:
        for position, entry in enumerate(getattr(schema, field)):
            yield Spot(field, position), entry


def _free(formula: Formula) -> list[str]:
    """Each use of a variable that no lambda or control form binds."""
    match formula:
        case ("l", bound, *body):
            return [variable for variable in _free(tuple(body)) if variable not in atoms(bound)]
        case (str(keyword), *body) if keyword.startswith(":"):  # Eta's control forms hold episodes with their ids
            return _free(tuple(part for part in body if isinstance(part, tuple)))
        case tuple():
            return [variable for part in formula for variable in _free(part)]
    return [formula] if isinstance(formula, str) and is_variable(formula) else []


def _gives_type(formula: Formula) -> bool:
    """True of `(?x toy.n)`, of `(?x red.a)` and of a choice between nouns; false of a denial or a relation."""
    return "not" not in atoms(formula) and len(set(_free(formula))) == 1


def _suggestion(word: str, choices: Iterable[str], likeness: float = 0.75) -> str:
    return "".join(f"did you mean {match}?" for match in get_close_matches(word, choices, 1, likeness))
