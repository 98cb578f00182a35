"""A schema's name and header, from its topic."""

from collections import Counter
from typing import NamedTuple

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, stem, symbol
from eschema.merging.roles import Role
from eschema.parsing.parse import Parse, Status
from eschema.parsing.parser import Parser
from eschema.schema.story import Story

UNNAMED_TAGS = ("DT", "PRP$", "POS")
LONGEST_NAME = 8  # words


class Header(NamedTuple):
    formula: Formula  # (?person go_to_store.v ?store)
    paraphrase: Formula | None  # (?person ((adv-a (to.p ?store)) go.v))


def header_of(topic: str, parser: Parser, roles: list[Role], protagonist: str | None) -> Header:
    """The topic as one predicate, of the protagonist and of the roles that it names."""
    opening = "Kim is " if topic.split()[0].lower().endswith("ing") else ""
    parse = parser.parse(Story("topic", f"{opening}{topic[0].lower()}{topic[1:]}."))
    assert parse.doc is not None
    words = [token.text for token in parse.doc if token.idx >= len(opening) and token.tag_ not in UNNAMED_TAGS]
    acts = (each for each in parse.clauses if opening or each.status is Status.COMMANDED)
    act = next((clause.predication for clause in acts if clause.span.start == len(opening)), None)
    if act:
        words[0] = stem(str(act.predicate)).partition("_")[0]
    name = symbol(" ".join(words[:LONGEST_NAME]), "v" if act else "pr")

    named = _named_roles(parse, [role for role in roles if role.variable != protagonist])
    participants = list(dict.fromkeys([*filter(None, [protagonist]), *named.values()])) or [
        role.variable for role in roles[:1]
    ]
    subject, *objects = participants or ["it.pro"]
    return Header(
        (subject, name, *objects), _paraphrase(act, parse, named, protagonist) if act and protagonist else None
    )


def _named_roles(parse: Parse, roles: list[Role]) -> dict[str, str]:
    """For each thing in the topic, the role that the stories most often call by its noun."""

    def stories(role: Role, noun: str) -> int:
        return len({filler.telling for filler in role.fillers if filler.individual.noun == noun})

    named = {}
    for term, individual in parse.individuals.items():
        counts = {role: stories(role, individual.noun) for role in roles if individual.noun}
        for role, count in Counter(counts).most_common(1):
            if 3 * count >= role.support:
                named[term] = role.variable
    return named


def _paraphrase(act: Predication, parse: Parse, named: dict[str, str], protagonist: str) -> Formula:
    slots: dict[str, Formula] = {}
    for slot, term in act.slots.items():
        if isinstance(term, str) and (individual := parse.individuals.get(term)) and individual.noun:
            is_free = term in named and named[term] not in slots.values()
            slots[slot] = named[term] if is_free else ("k", individual.noun)
    return act.with_slots(slots | {"subject": protagonist}).formula
