"""The chance that a story instantiates a schema. `benchmarks/infer.py fit` writes the weights."""

import json
import math
from pathlib import Path

from eschema.files import read_text
from eschema.inference.alignment import Alignment, Sighting
from eschema.inference.index import Closeness
from eschema.inference.roles import AKIN
from eschema.logic.terms import atoms
from eschema.parsing.story_types import kind_of_term
from eschema.schema import naming

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, float] = json.loads(read_text(WEIGHTS_FILE))
SAID_OUTRIGHT = 0.85  # the least score of "going to a store" for a story in which someone goes to a store


def score(alignment: Alignment, closeness: Closeness) -> float:
    odds = sum(WEIGHTS[name] * value for name, value in features(alignment, closeness).items())
    least = SAID_OUTRIGHT * any(_spells_the_name(sighting, alignment) for sighting in alignment.seen.values())
    return least + (1 - least) * (0.5 + 0.5 * math.tanh(odds / 2))


def features(alignment: Alignment, closeness: Closeness) -> dict[str, float]:
    """None depends on the rest of the library, so a schema scores the same alone as among a thousand."""
    steps = [each for step, each in alignment.seen.items() if step is not alignment.script.whole]
    fits = [alignment.roles.fit(variable, term) for variable, term in alignment.bindings.items()]
    return {
        "offset": 1.0,
        "passage": closeness.passage,
        "sentence": closeness.sentence,
        "steps": math.log1p(sum(sighting.strength * sighting.step.frequency for sighting in steps)),
        "roles": math.log1p(sum(max(0.0, fit - AKIN) for fit in fits)),
    }


def _spells_the_name(sighting: Sighting, alignment: Alignment) -> bool:
    """Whether the step's verbs and prepositions, with the types of what the story gives it, make the schema's name."""
    account = alignment.account
    phrasings = [pattern.predication for pattern in sighting.step.patterns]
    own = [each for each in phrasings if each.predicate != alignment.script.schema.name or len(phrasings) == 1]
    nouns = [kind_of_term(term, account.kinds) for term in account.asserted[sighting.moment].predication.slots.values()]
    said = (
        *(atom for each in own for atom in atoms((each.predicate, *each.slots))),
        *(kind for noun in nouns for kind in (noun, *account.types.ancestors(noun))),
    )
    spoken = {word for atom in said for word in naming.words(atom).split()}
    return spoken.issuperset(naming.words(alignment.script.schema.name).split())
