"""A matched schema in the story's terms, as formulas and as English."""

from itertools import count

from eschema.inference.alignment import Alignment
from eschema.inference.conclusions import Conclusion, conclusions
from eschema.inference.course import Course
from eschema.inference.results import Inferred, Instance, Observed
from eschema.logic.terms import Formula, substitute, symbol, variables
from eschema.parsing.report import names_of
from eschema.schema.gloss import Glosser, Tense


def instance_of(alignment: Alignment, course: Course, score: float) -> Instance:
    script, parse = alignment.script, alignment.account.parse
    concluded = conclusions(alignment, course)
    unfilled, names = _skolems(concluded, alignment)
    glosser = Glosser(names=names_of(parse) | names)

    inferred: dict[tuple[str, Formula], Inferred] = {}
    for kind, id, formula, likelihood, step, is_so in concluded:
        ground = substitute(formula, alignment.bindings | unfilled)
        upcoming = kind in ("step", "postcond") and not is_so and course.is_upcoming(step)
        tense: Tense = "future" if upcoming else "present" if kind == "postcond" else "past"
        certainty, twin = round(score * likelihood, 3), inferred.get((kind, ground))
        if certainty > (twin.certainty if twin else 0):
            inferred[kind, ground] = Inferred(kind, id, ground, glosser.sentence(ground, tense), certainty, upcoming)

    observed: list[Observed] = []
    for sighting in sorted(alignment.seen.values(), key=lambda each: (each.moment, each.step is script.whole)):
        clause = parse.clauses[sighting.moment]
        formula = clause.predication.formula
        if sighting.step is not script.whole or all(each.span != clause.span for each in observed):
            observed.append(Observed(sighting.step.id, formula, glosser.sentence(formula, "past"), clause.span))

    roles = dict.fromkeys([*script.nouns, *alignment.bindings])
    return Instance(
        script.source,
        round(score, 3),
        {role: alignment.bindings[role] for role in roles if role in alignment.bindings},
        unfilled,
        tuple(observed),
        tuple(inferred.values()),
        tuple(step.id for step in course.denied),
    )


def _skolems(concluded: list[Conclusion], alignment: Alignment) -> tuple[dict[str, Formula], dict[str, str]]:
    """A new constant for each role that the story leaves unfilled, and what to call each constant."""
    roles = Glosser(alignment.script.schema)
    skolems: dict[str, Formula] = {}
    names: dict[str, str] = {}
    for variable in variables(tuple(conclusion.formula for conclusion in concluded)):
        if variable not in alignment.bindings:
            name = roles.name(variable)
            fresh = (f"{symbol(name.split()[-1])}{number}.sk" for number in count(1))
            skolem = next(
                each for each in fresh if each not in names and each not in alignment.account.parse.individuals
            )
            skolems[variable], names[skolem] = skolem, name
    return skolems, names
