"""A schema's name and header, and the protoschema that it narrows, from its topic."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from eschema.logic.terms import Formula, is_variable, symbol
from eschema.merging.roles import Role
from eschema.parsing.analysis import Analyzer
from eschema.parsing.matching import Match
from eschema.parsing.parse import ASSERTED, Clause, Parse, Status
from eschema.schema.model import Schema

UNNAMED_TAGS = ("DT", "PRP$", "POS")
LONGEST_NAME = 8  # words


class Header(NamedTuple):
    formula: Formula  # (?person go_to_store.v ?store)
    paraphrase: Formula | None  # (?person ((adv-a (to.p ?store)) go.v))
    protoschema: Schema | None  # go.v
    bindings: dict[str, Formula]  # its variables, to roles


def header_of(topic: str, analyzer: Analyzer, roles: Sequence[Role], actor: str | None) -> Header:
    """The topic as one predicate, of the actor and of the roles that it names."""
    parse, start, act, match = _read(topic, analyzer)
    verb = analyzer.parser.morphology.verb(topic.split()[0].lower()) if act else None
    terms = _role_terms(parse, [role for role in roles if role.variable != actor])
    participants = [*filter(None, [actor]), *filter(is_variable, terms.values())]
    subject, *objects = participants or [role.variable for role in roles[:1]] or ["it.pro"]
    formula = (subject, _name(parse, start, verb), *objects)
    if not (act and actor):
        return Header(formula, None, None, {})

    slots = {slot: terms[term] for slot, term in act.predication.slots.items() if term in terms}
    paraphrase = act.predication.with_slots(slots | {"subject": actor}).formula
    if not match or match.name == formula[1]:
        return Header(formula, paraphrase, None, {})
    terms |= {act.predication.subject: actor} if act.predication.subject else {}
    bindings = {variable: terms[term] for variable, term in match.bindings.items() if is_variable(terms.get(term))}
    return Header(formula, paraphrase, match.protoschema, bindings)


def verbs_of(topic: str, analyzer: Analyzer) -> set[Formula]:
    """The topic's own verb and its protoschema's, if it is an action."""
    _, _, act, match = _read(topic, analyzer)
    return {*([act.predication.predicate] if act else []), *([match.name] if match else [])}


def _read(topic: str, analyzer: Analyzer) -> tuple[Parse, int, Clause | None, Match | None]:
    """The topic parsed as a sentence, where in that it starts, and its action with that one's match."""
    opening = "Kim is " if topic.split()[0].lower().endswith("ing") else ""
    parse, matches = analyzer.analyze_quietly(f"{opening}{topic[0].lower()}{topic[1:]}.")
    told = ASSERTED if opening else (Status.COMMANDED,)
    acts = (clause for clause in parse.clauses if clause.status in told)
    act = next((clause for clause in acts if opening or clause.span.start == 0), None)
    return parse, len(opening), act, matches.get(act.id) if act else None


def _name(parse: Parse, start: int, verb: str | None) -> str:
    """`go_to_store.v` for "going to a store"; `rainy_day.pr` for a topic that is no action."""
    assert parse.doc is not None
    words = [token.text for token in parse.doc if token.idx >= start and token.tag_ not in UNNAMED_TAGS]
    words = [verb, *words[1:]] if verb else words
    return symbol(" ".join(words[:LONGEST_NAME]), "v" if verb else "pr")


def _role_terms(parse: Parse, roles: Sequence[Role]) -> dict[Formula, Formula]:
    """For each thing in the topic, the role that the stories most often call by its noun, or else its kind."""
    terms: dict[Formula, Formula] = {}
    for term, individual in parse.individuals.items():
        if individual.noun:
            free = (role for role in roles if role.variable not in terms.values())
            counts = Counter({role: role.stories_calling_it(individual.noun) for role in free})
            named = (role.variable for role, count in counts.most_common(1) if 3 * count >= role.support)
            terms[term] = next(named, ("k", individual.noun))
    return terms
