"""Parts as roles: a variable named after what it stands for, with its types."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from eschema.logic.terms import Formula, atoms, stem, substitute, suffix
from eschema.merging.bridging import THING, is_vague
from eschema.merging.casting import Filler, Part
from eschema.merging.mentions import Telling, compound_noun, tally
from eschema.parsing.english.lexicon import SYNONYMS, WORDS
from eschema.parsing.story_types import PERSON, StoryTypes
from eschema.schema.basic_types import TOP
from eschema.schema.story import Span

TYPICAL_SHARE = 0.75  # of a part's typed fillers, those that a general type must hold
RECURRING_SHARE = 0.1
NAMING_SHARE = 0.4  # of a role's nouns
VAGUE_NAMES = {TOP: "thing", THING: "item", "agent.n": "actor"}
OTHER_PERSON = "other_person"
STORY_TERMS = ("sk", "name", "pro")


@dataclass(frozen=True, eq=False)
class Role:
    variable: str
    general: Formula  # true of every filler
    specific: Counter[Formula]  # the fillers' own nouns, each with its number of stories
    fillers: Sequence[Filler]

    @property
    def support(self) -> int:
        return len({filler.telling for filler in self.fillers})

    @property
    def agreement(self) -> int:
        """The stories that agree on what it is. If its type says next to nothing, they must agree on a noun."""
        is_mixed = self.general == THING or (isinstance(self.general, str) and stem(self.general) in WORDS["bland"])
        return max(self.specific.values(), default=self.support) if is_mixed else self.support

    def stories_calling_it(self, noun: str) -> int:
        return len(
            {filler.telling for filler in self.fillers if _usual_word(filler.individual.noun) == _usual_word(noun)}
        )

    @property
    def evidence(self) -> tuple[Span, ...]:
        return tuple(span for filler in self.fillers for span in filler.individual.mentions)


class Cast:
    """The roles, best supported first, and who plays them."""

    def __init__(self, parts: Iterable[Part], types: StoryTypes, least_if_vague: float = 0) -> None:
        """A part that can only be called a thing is a role if at least so many stories have a noun for it."""
        typed = [_typed(fillers, types) for fillers in parts]
        typed.sort(
            key=lambda pair: (
                -len({filler.telling for filler in pair[1]}),
                -sum(each.is_protagonist for each in pair[1]),
            )
        )
        names: Counter[str] = Counter()
        self.roles: dict[str, Role] = {}
        for general, fillers in typed:
            name = _name(general, fillers)
            named = {filler.telling for filler in fillers if filler.individual.noun}
            if name in VAGUE_NAMES.values() and len(named) < least_if_vague:
                continue
            names[name] += 1
            variable = f"?{name}{names[name] if names[name] > 1 else ''}"
            self.roles[variable] = Role(variable, *_types(general, name, fillers), fillers)
        self._variables = {filler: role.variable for role in self.roles.values() for filler in role.fillers}
        leads = tally(
            (filler.telling, variable) for filler, variable in self._variables.items() if filler.is_protagonist
        )
        self.protagonist = next((variable for variable, _ in leads.most_common(1)), None)

    def props(self, listed: Sequence[Role], least: float) -> list[Role]:
        """The other roles that many stories have, unless they are vague."""
        others = (role for role in self.roles.values() if role not in listed and role.agreement >= least)
        names = {role: role.variable.strip("?0123456789") for role in others}
        return [role for role, name in names.items() if name not in (OTHER_PERSON, "person") and not is_vague(name)]

    def generalised(self, formula: Formula, telling: Telling) -> Formula | None:
        """A story's formula said of the roles; None when it is about someone or something that has no role."""
        terms = [atom for atom in atoms(formula) if atom in telling.parse.individuals or suffix(atom) in STORY_TERMS]
        variables = {term: variable for term in terms if (variable := self._variables.get(Filler(telling, term)))}
        return substitute(formula, variables) if variables.keys() >= set(terms) else None


def _usual_word(noun: str | None) -> str:
    return SYNONYMS.get(stem(noun), stem(noun)) if noun else ""


def _typed(fillers: list[Filler], types: StoryTypes) -> tuple[str, list[Filler]]:
    """The general type, and the fillers that it is true of: a few may have strayed in.

    It is the most specific one that holds most fillers, and if any can, every noun that recurs.
    """
    kinds = {each: TOP if each.individual.members else types.kind_of(each.individual) for each in fillers}
    counts = tally((filler.telling, kind) for filler, kind in kinds.items() if kind != TOP)
    if 2 * counts.total() < len({filler.telling for filler in fillers}):  # names, mostly, of which a few misled
        return TOP, fillers
    recurring = [kind for kind in counts if counts[kind] >= max(2, RECURRING_SHARE * counts.total())]
    covered = {filler.telling for filler, kind in kinds.items() if kind in recurring}
    if len(covered) >= TYPICAL_SHARE * len({filler.telling for filler in fillers}):
        counts = Counter({kind: counts[kind] for kind in recurring})

    def merit(general: str) -> tuple[bool, bool, int]:
        is_usual = (
            sum(counts[kind] for kind in counts if general in (kind, *types.ancestors(kind))) > counts.total() / 2
        )
        return all(types.is_a(kind, general) for kind in recurring), is_usual, types.depth(general)

    candidates = dict.fromkeys(above for kind, _ in counts.most_common() for above in (kind, *types.ancestors(kind)))
    held = {above: sum(counts[kind] for kind in counts if types.is_a(kind, above)) for above in candidates}
    typical = [above for above in candidates if above != TOP and held[above] >= TYPICAL_SHARE * counts.total()]
    general = max(typical, key=merit, default=TOP if counts else THING)
    return general, [filler for filler, kind in kinds.items() if kind == TOP or types.is_a(kind, general)]


def _name(general: str, fillers: list[Filler]) -> str:
    """The noun that most stories use, or else the general type, unless that says less than a common noun does."""
    stories = len({filler.telling for filler in fillers})
    for nouns in (_nouns(fillers, compound=True), _nouns(fillers, compound=False)):
        for noun, count in nouns.most_common(1):
            if 2 * count > stories and count > NAMING_SHARE * nouns.total() and list(nouns.values()).count(count) == 1:
                return stem(noun)
    if stem(general) in WORDS["bland"]:
        for noun, count in _nouns(fillers, compound=False).most_common(1):
            if count >= max(2, stories / 3):
                return stem(noun)
    if general == PERSON and 2 * sum(each.is_protagonist for each in fillers) < len(fillers):
        return OTHER_PERSON
    return VAGUE_NAMES.get(general, stem(general))


def _types(general: str, name: str, fillers: list[Filler]) -> tuple[Formula, Counter[Formula]]:
    """The general type and the specific ones. The noun that names the role is plural if it mostly is."""
    namesake = f"{name.rpartition('_')[2]}.n"
    plurals = [filler.individual.is_plural for filler in fillers if filler.individual.noun == namesake]
    plurals += [False for filler in fillers if filler.is_protagonist]

    def numbered(noun: str) -> Formula:
        return ("plur", noun) if noun == namesake and 2 * sum(plurals) > len(plurals) else noun

    nouns = _nouns(fillers, compound=False)
    return numbered(general), Counter({numbered(noun): count for noun, count in nouns.items() if noun != general})


def _nouns(fillers: Iterable[Filler], compound: bool) -> Counter[str]:
    named = (filler for filler in fillers if filler.individual.noun and not filler.individual.members)
    return tally((each.telling, _as_introduced(each) if compound else str(each.individual.noun)) for each in named)


def _as_introduced(filler: Filler) -> str:
    """The noun with the modifier of its first mention: a bus stop always is one, but water is not always boiling."""
    individual = filler.individual
    compound, start = compound_noun(individual), individual.mentions[0].start if individual.mentions else 0
    before = filler.telling.parse.story.text[max(0, start - len(compound)) : start].lower().rstrip()
    return compound if before.endswith(compound.partition("_")[0]) else str(individual.noun)
