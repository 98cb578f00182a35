"""A library of schemas, loaded once and held against any number of stories."""

import math
import os
from collections.abc import Iterable, Iterator

from eschema.errors import UsageError
from eschema.files import StrPath
from eschema.inference.account import Account
from eschema.inference.alignment import Alignment, Sighting, align
from eschema.inference.course import Course
from eschema.inference.index import Closeness, Index
from eschema.inference.results import MIN_SCORE, TOP, Inference, Instance
from eschema.inference.roles import Roles
from eschema.inference.scoring import score
from eschema.inference.script import Script
from eschema.inference.wording import instance_of
from eschema.models.syntax import DEFAULT_PIPELINE
from eschema.parsing.analysis import Analysis, Analyzer
from eschema.parsing.matching import Matcher
from eschema.schema.load import load_schemas
from eschema.schema.model import Schema
from eschema.schema.story import Story
from eschema.shipped import find_path

RIVAL_SHARE = 0.4  # of the best match's score, what another needs, unless min_score is 0
SPARE_CANDIDATES = 2  # aligned beyond those asked for, since steps and roles can change the order

Source = StrPath | Schema | Iterable[Schema]


def infer(library: Source, story: Story | str, top: int = TOP, min_score: float = MIN_SCORE) -> Inference:
    """The schemas that a story instantiates, and what it leaves unsaid. For many stories, keep a `Library`."""
    return Library(library).infer(story, top, min_score)


class Library:
    """`source` is a file or folder of schemas, `"starter"`, or the schemas themselves. The rest are `Analyzer`'s."""

    def __init__(
        self,
        source: Source,
        pipeline: str = DEFAULT_PIPELINE,
        protoschemas: StrPath | None = None,
        vectors: StrPath | None = None,
    ) -> None:
        if isinstance(source, str | os.PathLike):
            source = load_schemas(find_path(source))
        self.schemas = [source] if isinstance(source, Schema) else list(source)
        self.analyzer = Analyzer(pipeline, protoschemas, vectors)
        # A protoschema is told by one clause. Any other schema is recognised from the story as a whole.
        own = {str(place): schema for place, schema in enumerate(self.schemas) if schema.is_protoschema}
        self._matcher = Matcher(own, self.analyzer.types)
        self._topical = [each for each in self.schemas if not each.is_protoschema or (each.steps and not each.examples)]
        self._index = Index(self._topical) if self._topical else None
        self._scripts: dict[int, Script] = {}

    def infer(self, story: Story | str, top: int = TOP, min_score: float = MIN_SCORE) -> Inference:
        """The `top` best matches of those that score at least `min_score`."""
        return self.infer_from(self.analyzer.analyze(story), top, min_score)

    def infer_all(self, stories: Iterable[Story], top: int = TOP, min_score: float = MIN_SCORE) -> Iterator[Inference]:
        return (self.infer_from(analysis, top, min_score) for analysis in self.analyzer.analyze_all(stories))

    def infer_from(self, analysis: Analysis, top: int = TOP, min_score: float = MIN_SCORE) -> Inference:
        """As `infer`, for a story that is already parsed."""
        if top < 1 or not 0 <= min_score <= 1:
            raise UsageError(f"top must be 1 or more and min_score from 0 to 1, not {top} and {min_score}")
        account = Account(analysis, self.analyzer.matcher)
        told = list(self._of_clauses(account))
        scored = [
            (alignment, score(alignment, closeness))
            for alignment, closeness in self.candidates(account, top + SPARE_CANDIDATES)
            if all(alignment.script.source is not other.script.source for other, _ in told)
        ]
        matches: list[Instance] = []
        for alignment, chance in sorted(scored + told, key=lambda pair: -pair[1]):
            least = max(min_score, RIVAL_SHARE * matches[0].score if matches and min_score else 0)
            if chance >= least and len(matches) < top:
                course = Course(alignment)
                if alignment.seen or not course.is_called_off:
                    matches.append(instance_of(alignment, course, chance))
        return Inference(analysis.parse.story, tuple(matches))

    def candidates(self, account: Account, count: int) -> Iterator[tuple[Alignment, Closeness]]:
        """The schemas closest in topic, each aligned with the story."""
        if self._index and account.parse.clauses:
            for place, closeness in self._index.nearest(account.parse.story.text, count):
                if place not in self._scripts:
                    self._scripts[place] = Script(self._topical[place], self.analyzer.matcher)
                yield align(self._scripts[place], account, self.analyzer.vectors), closeness

    def _of_clauses(self, account: Account) -> Iterator[tuple[Alignment, float]]:
        """The library's protoschemas, each with the clause that tells it; the more specific the fit, the surer."""
        for moment, clause in account.asserted.items():
            if match := self._matcher.match(clause.predication, account.kinds):
                script = Script(match.protoschema, self.analyzer.matcher)
                bindings = dict(match.bindings)
                seen = {script.whole: Sighting(script.whole, moment, bindings, match.score)}
                roles = Roles(script, account, self.analyzer.vectors)
                yield Alignment(script, account, roles, bindings, seen), 1 - math.exp(-max(match.score, 1.0))
