"""How many of some stories' events match a protoschema, and which verbs are missing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from eschema.logic.writer import printable, write_formula
from eschema.parsing.analysis import Analysis
from eschema.parsing.parse import Clause, Parse
from eschema.parsing.report import verb_of

EXAMPLES = 3  # kept for each verb


class Example(NamedTuple):
    story: str
    sentence: str
    formula: str


@dataclass
class Gap:
    """A verb whose events matched nothing."""

    verb: str
    count: int = 0
    examples: list[Example] = field(default_factory=list)


@dataclass(frozen=True)
class Coverage:
    events: int
    matched: int
    gaps: list[Gap]  # commonest first

    @property
    def share(self) -> float:
        return self.matched / self.events if self.events else 0.0

    def record(self, top: int) -> dict[str, Any]:
        gaps = [
            {"verb": gap.verb, "count": gap.count, "examples": [example._asdict() for example in gap.examples]}
            for gap in self.gaps[:top]
        ]
        return {"events": self.events, "matched": self.matched, "unmatched": gaps}

    def text(self, top: int) -> str:
        lines = [f"{self.matched} of {self.events} events match a protoschema ({self.share:.0%})."]
        for gap in self.gaps[:top]:
            lines.append(f"{gap.count:5}  {gap.verb}")
            lines += [f"         {example.sentence}" for example in gap.examples]
        return "\n".join(lines) + "\n"


def measure_coverage(analyses: Iterable[Analysis]) -> Coverage:
    events = matched = 0
    gaps: dict[str, Gap] = {}
    for parse, matches in analyses:
        for event in parse.events:
            events += 1
            if event.id in matches:
                matched += 1
                continue
            gap = gaps.setdefault(verb_of(event), Gap(verb_of(event)))
            gap.count += 1
            if len(gap.examples) < EXAMPLES:
                formula = write_formula(event.predication.formula)
                gap.examples.append(Example(parse.story.id, sentence_of(event, parse), formula))
    return Coverage(events, matched, sorted(gaps.values(), key=lambda gap: (-gap.count, gap.verb)))


def sentence_of(clause: Clause, parse: Parse) -> str:
    return printable(parse.doc[clause.token].sent.text if parse.doc else parse.story.text)
