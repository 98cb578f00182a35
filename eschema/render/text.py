"""Schemas in plain English."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from eschema.render.outline import Conditions, Outline, Role, Statement, with_certainty
from eschema.schema.el import caption
from eschema.schema.english import capitalized, is_plural, joined, with_article
from eschema.schema.model import Schema


def dumps(schemas: Sequence[Schema]) -> str:
    return "\n\n".join("\n".join(_lines(Outline(schema))) + "\n" for schema in schemas)


def _lines(outline: Outline) -> Iterator[str]:
    yield caption(outline.schema)
    if outline.schema.is_protoschema:
        yield from ("", _sentence(outline.header))
    parts = {
        "Who and what": list(_roles(outline)),
        "In other words": list(map(_sentence, outline.wordings)),
        "Goals": list(map(_sentence, outline.conditions.goals)),
        "Beforehand": list(map(_sentence, outline.conditions.preconds)),
        "What happens": list(_steps(outline)),
        "Afterwards": list(map(_sentence, outline.conditions.postconds)),
    }
    for heading, lines in parts.items():
        if lines:
            yield from ("", heading, *(f"  {line}" for line in lines))


def _roles(outline: Outline) -> Iterator[str]:
    """Roles whose names say all there is to know share one sentence, and so do those that no step needs."""
    involved = {role.variable: (role.variable, ("involved-in", outline.schema.episode)) for role in outline.roles}
    certainties = {fact.formula: fact.certainty for fact in outline.facts if fact.certainty}
    props = {variable: certainties[fact] for variable, fact in involved.items() if fact in certainties}
    described = [(role, _description(role)) for role in outline.roles if role.types]
    if plain := [role.name for role, description in described if not description and role.variable not in props]:
        yield f"This involves {joined(plain)}."
    if named := [f"{role.name} ({props[role.variable]})" for role in outline.roles if role.variable in props]:
        yield f"It may{' also' * bool(plain)} involve {joined(named)}."
    yield from (f"{capitalized(role.name)} {description}." for role, description in described if description)
    told = {involved[variable] for variable in props}
    yield from (_sentence(fact) for fact in outline.facts if fact.formula not in told)


def _description(role: Role) -> str:
    """For example "is an object, and may be a toy (6/20) or a book (3/20)"."""
    sure: list[str] = []
    possible: list[str] = []
    for type in role.types:
        noun = with_article(type.text)
        if type.certainty and type.certainty.value < 1:
            possible.append(f"{noun} ({type.certainty})")
        elif role.name not in (f"the {type.text}", noun, type.text):
            sure.append(noun)
    verb = "are" if is_plural(role.name) else "is"
    phrases = [f"{verb} {joined(sure)}"] * bool(sure) + [f"may be {joined(possible, 'or')}"] * bool(possible)
    return ", and ".join(phrases)


def _steps(outline: Outline) -> Iterator[str]:
    width = len(str(len(outline.steps)))
    previous = 0
    for depth, step in outline.nested():
        notes = list(_conditions(step.conditions))
        if step.follows and step.follows != {previous: None}:
            earlier = [f"{number} ({sure})" if sure else str(number) for number, sure in sorted(step.follows.items())]
            notes.insert(0, f"This follows step{'s' * (len(earlier) > 1)} {joined(earlier)}.")
        margin = " " * (width + 2) * depth
        yield f"{margin}{step.number:{width}}. {step.label}{': ' * bool(step.label)}{_sentence(step.statement)}"
        yield from (f"{margin}{'':{width}}    {note}" for note in notes)
        previous = step.number


def _conditions(conditions: Conditions) -> Iterator[str]:
    for opening, statements in (
        ("This is because", conditions.goals),
        ("Beforehand,", conditions.preconds),
        ("Afterwards,", conditions.postconds),
    ):
        if statements:
            yield f"{opening} {joined(list(dict.fromkeys(map(with_certainty, statements))))}."


def _sentence(statement: Statement) -> str:
    return capitalized(with_certainty(replace(statement, text=statement.text.removesuffix(".")))) + "."
