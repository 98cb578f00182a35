"""From a story's frames and entities to its individuals, clauses and formulas."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, suffix, symbol
from eschema.parsing.english.arguments import prepositional_phrases
from eschema.parsing.english.discourse import Discourse, Entity
from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.english.phrases import is_generic, modifiers_of
from eschema.parsing.english.timeline import overlaps
from eschema.parsing.english.tree import Word
from eschema.parsing.parse import ASSERTED, Clause, Individual, Parse, Status
from eschema.schema.story import Span, Story

COMPLEMENTS = (Link.ACTION, Link.PROPOSITION)
DEEPEST_EMBEDDING = 5  # clauses; a deeper one is stated beside its governor, not inside it


def compose(story: Story, discourse: Discourse, timeline: list[Frame], statuses: dict[Frame, Status]) -> Parse:
    return _Composer(story, discourse, timeline, statuses).parse()


class _Composer:
    def __init__(
        self, story: Story, discourse: Discourse, timeline: list[Frame], statuses: dict[Frame, Status]
    ) -> None:
        self._story, self._discourse, self._timeline, self._statuses = story, discourse, timeline, statuses
        self._terms = _terms([entity for entity in discourse.entities if not entity.is_only_a_kind])
        self._episodes = {frame: f"e{number}.sk" for number, frame in enumerate(timeline, 1)}
        self._predications: dict[Frame, Predication] = {}
        self._embedded: set[Frame] = set()

    def parse(self) -> Parse:
        individuals = {term: self._individual(entity) for entity, term in self._terms.items()}
        clauses = tuple(map(self._clause, self._timeline))
        simultaneous = tuple(
            (self._episodes[inner], self._episodes[outer])
            for inner, outer in overlaps(self._timeline)
            if self._statuses[inner] in ASSERTED and self._statuses[outer] in ASSERTED
        )
        parse = Parse(self._story, individuals, clauses, (), simultaneous)
        formulas = [formula for individual in individuals.values() for formula in _facts(individual)]
        for frame, clause in zip(self._timeline, clauses, strict=True):
            if clause.status in ASSERTED or frame not in self._embedded:
                formulas += self._statements(frame, clause, parse)
        return replace(parse, formulas=tuple(dict.fromkeys([*formulas, *_time_formulas(parse)])))

    def _span(self, word: Word) -> Span:
        return Span(self._story.id, word.start, word.end)

    def _individual(self, entity: Entity) -> Individual:
        noun = entity.noun or next((member.noun for member in entity.members if not entity.is_person), None)
        predicates = [_counted(symbol(entity.noun, "n"), entity.is_plural)] if entity.noun else []
        for description in entity.descriptions:
            predicates += self._predicates(description, entity)
        return Individual(
            term=self._terms[entity],
            noun=noun and symbol(noun, "n"),
            mentions=tuple(map(self._span, entity.mentions)),
            predicates=tuple(dict.fromkeys(predicates)),
            owner=self._terms.get(entity.owner) if entity.owner else None,
            is_person=entity.is_person,
            is_plural=entity.is_plural,
            members=tuple(self._terms[member] for member in entity.members if member in self._terms),
        )

    def _predicates(self, noun: Word, entity: Entity) -> list[Formula]:
        predicates = [_counted(symbol(noun.lemma, "n"), entity.is_plural)]
        for modifier in modifiers_of(noun):
            if modifier.dep == "compound" and not modifier.is_name:
                predicates.append(_counted(symbol(f"{modifier.lower} {noun.lemma}", "n"), entity.is_plural))
            elif not modifier.is_name and modifier.lower not in WORDS["quantifying"]:
                predicates.append(symbol(modifier.lower, "a"))
        for preposition in noun.all("prep", "container"):
            predicates += self._phrases(prepositional_phrases(preposition))
        return predicates

    def _term(self, word: Word) -> Formula | None:
        if is_generic(word):
            kinds = [
                ("k", _counted(symbol(each.lemma, "n"), each.tag == "NNS")) for each in word.conjuncts() if each.is_noun
            ]
            return kinds[0] if len(kinds) == 1 else ("set-of", *kinds)
        entity = self._discourse.referent(word)
        return self._terms.get(entity) if entity else None

    def _phrases(self, phrases: list[tuple[str, Word]]) -> list[tuple[str, Formula]]:
        return [(preposition, term) for preposition, word in phrases if (term := self._term(word))]

    def _clause(self, frame: Frame) -> Clause:
        is_governed = frame.parent and frame.link in (*COMPLEMENTS, Link.PURPOSE)
        return Clause(
            id=self._episodes[frame],
            predication=self._predication(frame),
            status=self._statuses[frame],
            span=self._span(frame.verb),
            token=frame.verb.index,
            governor=self._episodes[frame.parent] if frame.parent and is_governed else None,
        )

    def _predication(self, frame: Frame) -> Predication:
        if frame not in self._predications:
            self._predications[frame] = self._with_clauses(frame, self._bare_predication(frame))
        return self._predications[frame]

    def _bare_predication(self, frame: Frame) -> Predication:
        objects = [term for word in frame.objects if (term := self._term(word))]
        if frame.result and objects:
            objects.append(("ka", symbol(frame.result.lower, "a")))
        return Predication(
            subject=self._term(frame.subject) if frame.subject else None,
            predicate=frame.predicate,
            objects=tuple(objects),
            prepositions=tuple(self._phrases(frame.prepositions)),
            modifiers=(*frame.adverbs, *([symbol(frame.modal, "md")] if frame.modal else [])),
            negated=frame.negated,
        )

    def _with_clauses(self, frame: Frame, bare: Predication) -> Predication:
        """Add the first complement as an object, and each purpose under "for"."""
        children = sorted(frame.children, key=lambda child: child.verb.index) if _may_embed(frame) else []
        objects = list(bare.objects)
        if complement := next((child for child in children if child.link in COMPLEMENTS), None):
            is_object_controlled = objects and frame.objects[0] is complement.surface_subject
            objects.append(self._reified(complement, objects[0] if is_object_controlled else bare.subject))
        purposes = [("for.p", self._reified(child, bare.subject)) for child in children if child.link is Link.PURPOSE]
        return replace(bare, objects=tuple(objects), prepositions=(*bare.prepositions, *purposes))

    def _reified(self, frame: Frame, controller: Formula | None) -> Formula:
        """A clause as an argument: a proposition, a kind of action, or with a subject of its own a kind of event."""
        self._embedded.add(frame)
        predication = self._predication(frame)
        if predication.subject is None and frame.surface_subject is None:
            return ("ka", predication.action)
        if frame.link is Link.PROPOSITION:
            return ("that", sentence_of(predication))
        return ("ka", predication.action) if predication.subject == controller else ("ke", sentence_of(predication))

    def _statements(self, frame: Frame, clause: Clause, parse: Parse) -> list[Formula]:
        sentence = sentence_of(clause.predication)
        is_modal_fact = frame.modal and clause.status is Status.POSSIBLE and frame.link is Link.MAIN
        if clause.status not in (*ASSERTED, Status.DENIED) and not is_modal_fact:
            content = ("ka", clause.predication.action) if clause.status is Status.COMMANDED else ("that", sentence)
            return [(content, f"{clause.status}.a")]
        parts = map(sentence_of, (*parse.distributed(clause), *_each_adjective(frame, clause.predication)))
        return [(sentence, "**", clause.id), *((part, "*", clause.id) for part in parts if part != sentence)]


def _each_adjective(frame: Frame, whole: Predication) -> list[Predication]:
    """Both halves of "was tired and hungry"."""
    adjectives = [word for each in frame.verb.all("acomp") for word in each.conjuncts() if word.tag == "JJ"]
    return [
        replace(whole, predicate=symbol(word.lower, "a"), negated=whole.negated or bool(word.first("neg")))
        for word in adjectives
        if suffix(whole.predicate) == "a"
    ]


def _may_embed(frame: Frame) -> bool:
    above: Frame | None = frame
    for _ in range(DEEPEST_EMBEDDING):
        above = above.parent if above else None
    return above is None


def sentence_of(predication: Predication) -> Formula:
    """Its formula, with an empty subject where there is no object to make a passive of: "it rained"."""
    is_passive = (
        suffix(predication.predicate) == "v" and predication.objects and isinstance(predication.objects[0], str)
    )
    return (predication if predication.subject or is_passive else replace(predication, subject="it.pro")).formula


def _counted(noun: str, is_plural: bool) -> Formula:
    return ("plur", noun) if is_plural else noun


def _terms(entities: list[Entity]) -> dict[Entity, str]:
    terms: dict[Entity, str] = {}
    taken: set[str] = set()
    counts: Counter[str] = Counter()
    for entity in entities:
        term = _own_term(entity)
        while term is None or term in taken:
            kind = symbol(entity.noun or _label(entity))
            kind = "thing" if kind == "e" else kind  # e1.sk is an episode
            counts[kind] += 1
            term = f"{kind}{counts[kind]}.sk"
        terms[entity] = term
        taken.add(term)
    return terms


def _own_term(entity: Entity) -> str | None:
    """A name, or the pronoun of someone who is known by nothing else."""
    if entity.name:
        return symbol(entity.name, "name")
    is_only_pronoun = entity.pronoun in ("i", "we") or (entity.pronoun != "it" and not entity.noun)
    return symbol(entity.pronoun, "pro") if entity.pronoun and is_only_pronoun and not entity.members else None


def _label(entity: Entity) -> str:
    if len(entity.members) == 2:
        return " and ".join(member.name or member.noun or member.pronoun or "other" for member in entity.members)
    return "group" if entity.members else "person" if entity.is_person else "thing"


def _facts(individual: Individual) -> list[Formula]:
    facts: list[Formula] = [(individual.term, predicate) for predicate in individual.predicates]
    if individual.is_person and not individual.noun and not individual.members:
        facts.append((individual.term, _counted("person.n", individual.is_plural)))
    if individual.owner:
        facts.append((individual.term, "pertain-to", individual.owner))
    if individual.members:
        facts.append((individual.term, "=", ("set-of", *individual.members)))
    return facts


def _time_formulas(parse: Parse) -> list[Formula]:
    overlapping = set(map(frozenset, parse.simultaneous))
    steps = pairwise(event.id for event in parse.events)
    return [
        *((first, "before", second) for first, second in steps if {first, second} not in overlapping),
        *((inner, "during", outer) for inner, outer in parse.simultaneous),
    ]
