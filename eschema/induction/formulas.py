"""Events in words as the steps of a schema: each a formula, with roles that the events share."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate

from eschema.induction.graph import Event, EventGraph, as_clause
from eschema.logic.predication import Predication
from eschema.logic.terms import Text, substitute, symbol
from eschema.parsing.analysis import Analysis, Analyzer
from eschema.parsing.parse import Clause, Parse, Status
from eschema.parsing.parser import Parser
from eschema.parsing.story_schema import story_schema
from eschema.schema.basic_types import TOP
from eschema.schema.builder import SchemaBuilder
from eschema.schema.model import Schema
from eschema.schema.scores import Certainty
from eschema.schema.story import Span, Story

LONGEST_NAME = 6  # words


def schema_of(graph: EventGraph, analyzer: Analyzer) -> Schema:
    """Roles, steps and relations. The header is left for the caller."""
    events = graph.outline()
    parse = _with_shared_terms(_parse(events, analyzer.parser), analyzer)
    told = story_schema(Analysis(parse, analyzer.matcher.match_parse(parse)), analyzer.types)
    builder = SchemaBuilder(
        Schema(told.header, roles=told.roles, steps=told.steps, instances=told.instances, constraints=told.constraints)
    )
    ids = {event: step.id for event, step in zip(events, told.steps, strict=True)}
    for event, id in ids.items():
        builder.add("descriptions", Text(event.text), id=id)
        if event.label:
            builder.add("labels", Text(event.label), id=id)
        if event.support:
            builder.rate(id, event.support)
    for edge in graph.before:
        relation = builder.relate(ids[edge[0]], "before", ids[edge[1]], graph.votes.get(edge))
        if edge in graph.certain:
            builder.rate(relation, Certainty(1.0))
    for event, id in ids.items():
        if event.whole:
            builder.relate(id, "during", ids[event.whole])
    return builder.build()


def protagonist_of(schema: Schema) -> str | None:
    """The role that is the subject of the most steps."""
    predications = filter(None, (Predication.of(step.formula) for step in schema.steps))
    subjects = Counter(str(each.subject) for each in predications if each.subject in schema.role_types)
    return next((variable for variable, _ in subjects.most_common(1)), None)


def _parse(events: list[Event], parser: Parser) -> Parse:
    """The events read as one story, so that pronouns are resolved, with exactly one clause for each."""
    sentences = [_sentence(event.text, parser) for event in events]
    parse = parser.parse(Story("events", "".join(sentences)))
    clauses = []
    for event, sentence, end in zip(events, sentences, accumulate(map(len, sentences)), strict=True):
        span = Span("events", end - len(sentence), end)
        clauses.append(_main_clause(parse, span) or _named_clause(event, span))
    return replace(parse, clauses=tuple(replace(each, status=Status.HAPPENED) for each in clauses), simultaneous=())


def _sentence(text: str, parser: Parser) -> str:
    """An event as a sentence. "Open the door" and "opening the door" lack their doer, and are given one."""
    clause = as_clause(text)
    plain = f"{clause[:1].upper()}{clause[1:]}. "
    main = _main_clause(parser.parse(Story("event", plain)))
    is_command = main is not None and main.status is Status.COMMANDED
    if main and main.span.start > 0 and not is_command:
        return plain
    doer = "I am " if clause.partition(" ")[0].endswith("ing") and not is_command else "I "
    with_doer = parser.parse(Story("event", f"{doer}{clause}. "))
    opens_with_verb = any(token.idx == len(doer) and token.tag_.startswith("VB") for token in with_doer.doc or ())
    return with_doer.story.text if opens_with_verb or is_command else plain


def _main_clause(parse: Parse, within: Span | None = None) -> Clause | None:
    """The first clause that stands by itself, and of those an event rather than a state."""
    clauses = (each for each in parse.clauses if within is None or within.start <= each.span.start < within.end)
    return min(
        clauses, key=lambda each: (bool(each.governor), each.status is Status.HELD, each.span.start), default=None
    )


def _named_clause(event: Event, span: Span) -> Clause:
    """For an event without a verb, such as "Public opinion"."""
    name = symbol(" ".join((event.label or event.text).split()[:LONGEST_NAME]), "pr")
    return Clause(f"named{span.start}.sk", Predication("it.pro", name), Status.HAPPENED, span, token=0)


def _with_shared_terms(parse: Parse, analyzer: Analyzer) -> Parse:
    """Events are told one by one, so "a letter" in one and "the letter" in another are the same thing."""
    firsts: dict[str, str] = {}
    terms = {
        term: firsts.setdefault(kind, term)
        for term, kind in analyzer.types.kinds_of(parse.individuals).items()
        if kind != TOP and not parse.individuals[term].members
    }

    def shared(predication: Predication) -> Predication:
        return predication.with_slots({slot: substitute(term, terms) for slot, term in predication.slots.items()})

    return replace(parse, clauses=tuple(replace(each, predication=shared(each.predication)) for each in parse.clauses))
