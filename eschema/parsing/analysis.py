"""Stories in; their parses and protoschema matches out."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from eschema.files import StrPath
from eschema.models.syntax import DEFAULT_PIPELINE
from eschema.models.vectors import pipeline_vectors, read_vectors
from eschema.parsing.matching import Match, Matcher
from eschema.parsing.parse import Parse
from eschema.parsing.parser import Parser
from eschema.parsing.story_types import StoryTypes
from eschema.schema.protoschemas import load_protoschemas
from eschema.schema.story import Story


class Analysis(NamedTuple):
    parse: Parse
    matches: Mapping[str, Match]  # by clause id


class Analyzer:
    """The parser, word vectors, basic types and matcher, loaded once for any number of stories."""

    def __init__(
        self, pipeline: str = DEFAULT_PIPELINE, protoschemas: StrPath | None = None, vectors: StrPath | None = None
    ) -> None:
        self.protoschemas = load_protoschemas(protoschemas)  # first, so that a slip in a file is reported at once
        self.vectors = pipeline_vectors(pipeline) if vectors is None else read_vectors(vectors)
        self.types = StoryTypes(self.vectors, protoschemas)
        self.matcher = Matcher(self.protoschemas, self.types)
        self.parser = Parser(pipeline)

    def analyze(self, story: Story | str) -> Analysis:
        (analysis,) = self.analyze_all([Story("1", story) if isinstance(story, str) else story])
        return analysis

    def analyze_quietly(self, text: str) -> Analysis:
        """For a text of eschema's own making, whose skipped sentences are no concern of the user's."""
        parse = self.parser.parse(Story("1", text))
        return Analysis(parse, self.matcher.match_parse(parse))

    def analyze_all(self, stories: Iterable[Story]) -> Iterator[Analysis]:
        for parse in self.parser.parse_all(stories):
            yield Analysis(parse, self.matcher.match_parse(parse))
