"""What a matched schema says that the story does not."""

from collections.abc import Iterator
from typing import NamedTuple

from eschema.inference.account import Source
from eschema.inference.alignment import Alignment
from eschema.inference.comparison import facts_about, opposes
from eschema.inference.course import Course
from eschema.inference.likelihood import step_likelihoods
from eschema.inference.results import Kind
from eschema.inference.script import USUAL, Step
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, variables
from eschema.schema.model import Entry
from eschema.schema.protoschemas import claims_in, phrasings

GAIN_WAS_WANTED = 0.8


class Conclusion(NamedTuple):
    kind: Kind
    id: str
    formula: Formula  # about the roles
    likelihood: float  # given that the schema applies
    step: Step | None  # the one that it is, or comes with
    is_so: bool = False  # already, however far the schema has got


def conclusions(alignment: Alignment, course: Course) -> list[Conclusion]:
    """All that the schema offers, less what the story says or denies."""
    checks = {"goal": _is_open_goal, "precond": _is_open_precond, "step": _is_open_step, "postcond": _is_open_postcond}
    likelihoods = step_likelihoods(alignment, course)
    offered = [
        *_of_schema(alignment, likelihoods),
        *_of_protoschemas(alignment, course, likelihoods),
        *_of_gains(alignment),
    ]
    if alignment.script.schema.is_protoschema and alignment.script.whole in alignment.seen:
        # "She put it on the table" says nothing of a container, though the protoschema has a place for one.
        unsaid = set(variables(tuple(phrasings(alignment.script.schema)))) - alignment.bindings.keys()
        offered = [each for each in offered if unsaid.isdisjoint(variables(each.formula))]
    return [
        conclusion
        for kind, is_open in checks.items()
        for conclusion in _in_order([each for each in offered if each.kind == kind], alignment)
        if (claim := Predication.of(conclusion.formula)) is None or is_open(claim, conclusion.step, alignment, course)
    ]


def _in_order(offered: list[Conclusion], alignment: Alignment) -> list[Conclusion]:
    steps = alignment.script.steps
    return sorted(offered, key=lambda each: steps.index(each.step) if each.step else -1)


def _of_schema(alignment: Alignment, likelihoods: dict[Step, float]) -> Iterator[Conclusion]:
    script, schema = alignment.script, alignment.script.schema
    for step, likelihood in likelihoods.items():
        yield Conclusion("step", step.id, script.in_full[step], likelihood, step)
    sections: dict[Kind, tuple[Entry, ...]] = {
        "goal": schema.goals,
        "precond": schema.preconds,
        "postcond": schema.postconds,
    }
    for kind, section in sections.items():
        for id, formula in section:
            linked = script.step_of(id)
            frequency = min(1.0, max(0.0, schema.certainty(id).value))
            if linked and linked in alignment.seen and linked.frequency:  # as often as it comes with that step
                frequency = min(1.0, frequency / linked.frequency)
            yield Conclusion(kind, id, formula, frequency, linked)


def _of_protoschemas(alignment: Alignment, course: Course, likelihoods: dict[Step, float]) -> Iterator[Conclusion]:
    """The parts of each step; and why it is done and what it leaves, for things of which the schema doesn't say."""
    script, schema = alignment.script, alignment.script.schema
    for place, step in enumerate(script.steps):
        likelihood = likelihoods.get(step, 1.0)
        later = script.steps[place + 1 :]
        for id, formula in step.meaning.steps:
            part = Predication.of(formula)
            if part and all(other.protoschema != part.predicate for other in script.steps):
                yield Conclusion("step", f"{step.id}/{id}", formula, likelihoods.get(step, step.frequency), step)
        if step.is_move:
            continue
        for id, formula in step.meaning.goals:
            if _is_new_matter(formula, schema.goals, alignment, course):
                yield Conclusion("goal", f"{step.id}/{id}", formula, likelihood, step)
        for id, formula in step.meaning.postconds:
            effect = Predication.of(formula)
            if effect and not effect.is_location and _is_new_matter(formula, schema.postconds, alignment, course):
                is_last = all(course.things_of(formula).isdisjoint(variables(other.formula)) for other in later)
                if is_last or (step not in alignment.seen and course.last_word(effect)):
                    yield Conclusion("postcond", f"{step.id}/{id}", formula, likelihood, step)


def _of_gains(alignment: Alignment) -> Iterator[Conclusion]:
    """Whoever comes away with a role's filler, with no step told to that effect, was after it and has it."""
    roles = {term: variable for variable, term in alignment.bindings.items()}
    told = {variable for step in alignment.seen for variable in variables(step.formula)}
    for claim, moment, source in alignment.account.facts:
        is_gain = source is Source.IMPLIED and claim.predicate == "have.v" and not claim.negated
        if is_gain and moment > alignment.first_moment >= 0 and claim.subject in roles:
            who, what = roles[claim.subject], roles.get(claim.slots.get("object", ""))
            if what and what not in told:
                yield Conclusion("goal", "", (who, "want.v", ("ka", ("have.v", what))), GAIN_WAS_WANTED, None)
                yield Conclusion("postcond", "", (who, "have.v", what), 1.0, None, is_so=True)


def _is_new_matter(formula: Formula, section: tuple[Entry, ...], alignment: Alignment, course: Course) -> bool:
    """Whether a formula is about things of the story's, of which the section says nothing else with that predicate."""
    things, claim = course.things_of(formula), Predication.of(formula)
    treated = (Predication.of(entry.formula) for entry in section if things <= set(variables(entry.formula)))
    is_treated = any(claim and other and other != claim and other.predicate == claim.predicate for other in treated)
    return bool(things) and things <= alignment.bindings.keys() and not is_treated


def _is_open_goal(goal: Predication, step: Step | None, alignment: Alignment, course: Course) -> bool:
    """A goal outlives the step that failed to reach it."""
    is_definite = alignment.bindings.keys() >= set(variables(goal.formula))
    return not any(opposes(fact, goal) or is_definite for fact in facts_about(goal, alignment))


def _is_open_precond(need: Predication, step: Step | None, alignment: Alignment, course: Course) -> bool:
    until = alignment.seen[step].moment if step and step in alignment.seen else len(alignment.account.parse.clauses)
    stated = (fact for fact in facts_about(need, alignment) if fact.moment <= until)
    is_settled = any(
        fact.source is Source.STATED or (fact.source is Source.RULED_OUT and opposes(fact, need)) for fact in stated
    )
    return not is_settled and step not in course.blocked


def _is_open_step(event: Predication, step: Step | None, alignment: Alignment, course: Course) -> bool:
    """`step_likelihoods` has left out the schema's own told steps; this also checks their parts."""
    facts = facts_about(event, alignment)
    is_part = step is not None and event in claims_in(step.meaning.steps)
    return step not in course.blocked and not (is_part and any(fact.source is not Source.IMPLIED for fact in facts))


def _is_open_postcond(result: Predication, step: Step | None, alignment: Alignment, course: Course) -> bool:
    if course.last_word(result) is False or course.last_word(result, (Source.STATED,)):
        return False
    if step in course.blocked or course.is_called_off or course.is_elsewhere(result):
        return False
    # A result falls with a blocked step on the same things; and with a core one, unless a told step brought it about.
    things = course.things_of(result.formula)
    return not any(
        things & course.things_of(alignment.script.in_full[other])
        or (other.frequency >= USUAL and (step not in alignment.seen or not course.things_of(other.formula)))
        for other in (course.denied if step in alignment.seen else course.blocked)
    )
