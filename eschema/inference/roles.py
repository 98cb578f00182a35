"""How well a story's individuals suit a schema's roles."""

from functools import lru_cache

from eschema.inference import words
from eschema.inference.account import Account
from eschema.inference.script import Script
from eschema.logic.terms import Formula, stem
from eschema.models.vectors import WordVectors
from eschema.parsing.story_types import kind_of_term
from eschema.schema.basic_types import TOP, BasicTypes, Membership

# Degrees of fit. At 0, the individual's type is none that the role allows.
UNKNOWN = 0.2  # nothing says whether it is of the role's type
ALLOWED = 0.3  # it is of a vague type that the role has, such as object.n
AKIN = 0.45  # its noun is close to one of the role's, or falls under one
NAMED = 0.7  # the role goes by its noun
LEAST_COSINE = 0.55


class Roles:
    def __init__(self, script: Script, account: Account, vectors: WordVectors) -> None:
        self._script, self._account, self._vectors = script, account, vectors
        self._fits: dict[tuple[str, str], float] = {}

    def fit(self, variable: str, term: Formula) -> float:
        """From 0 to 1: by the best of the role's types."""
        noun = kind_of_term(term, self._account.kinds)
        if (variable, noun) not in self._fits:
            kinds = self._script.nouns.get(variable) or {TOP: 1.0}
            self._fits[variable, noun] = max(self._weighed(noun, *kind) for kind in kinds.items())
        return self._fits[variable, noun]

    def _weighed(self, noun: str, kind: str, certainty: float) -> float:
        degree, grows = _kinship(noun, kind, self._account.types, self._vectors)
        return degree + grows * (1 - NAMED) * certainty


@lru_cache(maxsize=2**17)
def _kinship(noun: str, kind: str, types: BasicTypes, vectors: WordVectors) -> tuple[float, bool]:
    """A noun's degree of fit to one type, and whether it is the better for that type's being frequent."""
    membership = types.membership(noun, kind)
    is_member = membership in (Membership.YES, Membership.SOMETIMES)
    if kind not in words.VAGUE and noun not in words.VAGUE:
        if kind == noun or noun.endswith(f"_{kind}"):
            return NAMED, True
        if is_member or kind.endswith(f"_{noun}"):
            return AKIN, True
        if vectors[stem(noun)] @ vectors[stem(kind)] >= LEAST_COSINE:
            return AKIN, False
    return (ALLOWED if is_member else UNKNOWN if membership is Membership.UNKNOWN else 0.0), False
