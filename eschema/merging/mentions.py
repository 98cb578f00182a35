"""What merging works on: analysed stories, and the mentions of steps in them."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, atoms, stem, suffix
from eschema.parsing.analysis import Analysis
from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.matching import Match
from eschema.parsing.parse import Clause, Individual, Parse, Status
from eschema.schema.protoschemas import moves_its_subject

if TYPE_CHECKING:
    from spacy.tokens import Token

NARRATOR, NARRATOR_AND_OTHERS = "i.pro", "we.pro"

Said = TypeVar("Said", bound=Hashable)


@dataclass(frozen=True, eq=False)
class Telling:
    """One story's telling of the topic."""

    number: int
    parse: Parse
    matches: Mapping[str, Match]

    @cached_property
    def mentions(self) -> list["Mention"]:
        """Every clause, in order of time."""
        return [Mention(self, clause, rank) for rank, clause in enumerate(self.parse.clauses)]

    @cached_property
    def events(self) -> list["Mention"]:
        """What took place or, in a story told as instructions, is to be done."""
        statuses = Counter(clause.status for clause in self.parse.clauses)
        instructs = statuses[Status.COMMANDED] > statuses[Status.HAPPENED]
        told = (Status.HAPPENED, Status.COMMANDED) if instructs else (Status.HAPPENED,)
        return [mention for mention in self.mentions if mention.clause.status in told and mention.can_be_step]

    @cached_property
    def steps(self) -> list["Mention"]:
        """The events and their purposes: "she used a knife to cut it" tells of cutting."""
        events = set(self.events)
        return [each for each in self.mentions if each in events or (each.is_purpose and each.can_be_step)]

    @cached_property
    def acts_with_purpose(self) -> set[str]:
        return {
            event.clause.id
            for event in self.events
            if any(isinstance(term, tuple) and term[0] == "ka" for _, term in event.clause.predication.prepositions)
        }

    @cached_property
    def verb_tokens(self) -> set[int]:
        return {clause.token for clause in self.parse.clauses}

    @cached_property
    def protagonist(self) -> str | None:
        """The narrator, or else the first person to act who has a name or does at least half as much as anyone."""
        subjects = filter(None, (self.individual(clause.predication.subject) for clause in self.parse.clauses))
        deeds = Counter(term for doer in subjects if doer.is_person for term in doer.members or [doer.term])
        busy = (term for term in deeds if suffix(term) == "name" or 2 * deeds[term] >= max(deeds.values()))
        return NARRATOR if NARRATOR in deeds else next(busy, None)

    def is_protagonist(self, individual: Individual | None) -> bool:
        """True of the protagonist, and of any group that they are in."""
        if individual is None:
            return False
        return self.protagonist in (individual.term, *individual.members) or individual.term == NARRATOR_AND_OTHERS

    def individual(self, term: Formula | None) -> Individual | None:
        return self.parse.individuals.get(term) if isinstance(term, str) else None


@dataclass(frozen=True, eq=False)
class Mention:
    """One clause of one telling."""

    telling: Telling
    clause: Clause
    rank: int  # in the story's order of time

    @property
    def position(self) -> float:
        """How far into the story it comes, from 0 to 1."""
        return (self.rank + 0.5) / len(self.telling.parse.clauses)

    @property
    def verb(self) -> "Token":
        assert self.telling.parse.doc is not None
        return self.telling.parse.doc[self.clause.token]

    @property
    def predicate(self) -> Formula:
        """As the story words it."""
        return self.clause.predication.predicate

    @property
    def has_plain_verb(self) -> bool:
        """Verbs such as "get" and "put" say little without their arguments."""
        return self.verb.vocab[stem(str(self.predicate)).partition("_")[0]].is_stop

    @property
    def is_move(self) -> bool:
        return self.match is not None and moves_its_subject(self.match.protoschema)

    @property
    def intended(self) -> Formula | None:
        """The action of its own subject that it only leads to, as wanting, deciding and trying do."""
        match self.clause.predication.objects:
            case (("ka", action),):
                return action
        return None

    @property
    def can_be_step(self) -> bool:
        told, addressee = self.clause.predication, self.participants.get("object")
        if self.intended or (told.predicate == "do.v" and not told.objects):
            return False
        is_courtesy = stem(str(told.predicate)) in WORDS["courteous"]
        return not (is_courtesy and addressee and not addressee.is_person and not self.match)

    @property
    def is_purpose(self) -> bool:
        return self.clause.status is Status.WANTED and self.clause.governor in self.telling.acts_with_purpose

    @property
    def match(self) -> Match | None:
        return self.telling.matches.get(self.clause.id)

    @cached_property
    def canonical(self) -> Predication:
        """The clause in its protoschema's words, if it has one, with any phrases that those leave over."""
        told = self.clause.predication
        if not self.match:
            return told
        form = self.match.canonical
        used = {*form.slots, *form.slots.values(), *self.match.pattern.required}
        spare = (pair for pair in told.prepositions if used.isdisjoint(pair))
        return replace(form, prepositions=(*form.prepositions, *spare))

    @cached_property
    def participants(self) -> dict[str, Individual]:
        """The individuals in the clause's own slots."""
        slots = self.clause.predication.slots
        return {slot: individual for slot, term in slots.items() if (individual := self.telling.individual(term))}


Cluster = Sequence[Mention]  # the mentions of one general step, the most typical first


def tellings_of(analyses: Iterable[Analysis]) -> list[Telling]:
    """In an order that depends on the stories' texts alone, so that the order of a file never changes a schema."""

    def shuffled(analysis: Analysis) -> tuple[bytes, str]:
        story = analysis.parse.story
        return hashlib.sha256(story.text.encode(errors="replace")).digest(), story.id

    return [Telling(number, *analysis) for number, analysis in enumerate(sorted(analyses, key=shuffled))]


def support(mentions: Iterable[Mention]) -> int:
    """The number of stories that the mentions come from."""
    return len({mention.telling for mention in mentions})


def tally(said: Iterable[tuple[Telling, Said]]) -> Counter[Said]:
    """In how many stories each thing is said. Of things said equally often, the first said ranks first."""
    return Counter(thing for _, thing in dict.fromkeys(said))


def compound_noun(individual: Individual) -> str:
    """An individual's noun with its modifier, if it has one: `bus_stop.n` for a `stop.n`."""
    nouns = (atom for atom in atoms(individual.predicates) if atom.endswith(f"_{individual.noun}"))
    return next(nouns, individual.noun or "")
