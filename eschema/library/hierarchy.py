"""Which schemas narrow others, and which spell out another's step."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from eschema.logic.predication import Predication
from eschema.schema.model import Entry, Schema
from eschema.schema.naming import role_names, words
from eschema.stories.activity import Activity

LINK_ID = "!link"  # tells the library's entries from the learner's, so that they can be made afresh


class Hierarchy:
    def __init__(self, schemas: Iterable[Schema]) -> None:
        self._by_verb: dict[str, dict[str, Activity]] = {}
        for schema in schemas:
            activity = Activity.of(schema.title)
            self._by_verb.setdefault(activity.verb, {}).setdefault(schema.name, activity)

    def linked(self, schema: Schema) -> Schema:
        """The schema with an `instance-of` for each schema that it narrows, and each that spells out a step."""
        bare = replace(schema, instances=tuple(entry for entry in schema.instances if not _is_link(entry)))
        links = [
            (episode, name) for episode, name in self._links(bare) if name not in (bare.name, *bare.invoked(episode))
        ]
        entries = (
            Entry(f"{LINK_ID}{number}", (episode, "instance-of", name))
            for number, (episode, name) in enumerate(dict.fromkeys(links), 1)
        )
        return replace(bare, instances=(*bare.instances, *entries))

    def _links(self, schema: Schema) -> Iterator[tuple[str, str]]:
        own, steps = Activity.of(schema.title), _step_activities(schema)
        wider = {name: other for name, other in self._covering(own).items() if not other.is_case_of(own)}
        yield from ((schema.episode, name) for name in _nearest(wider))
        for step, activity in steps.items():
            # The step "go to the store" of "going to a toy store" is not a whole visit inside the visit.
            others = {
                name: other
                for name, other in self._covering(activity).items()
                if not (own.is_case_of(other) or other.is_case_of(own))
            }
            yield from ((step, name) for name in _nearest(others)[:1])

    def _covering(self, activity: Activity) -> dict[str, Activity]:
        candidates = self._by_verb.get(activity.verb, {})
        return {name: other for name, other in candidates.items() if activity.is_case_of(other)}


def _is_link(entry: Entry) -> bool:
    return entry.id.startswith(LINK_ID)


def _nearest(activities: dict[str, Activity]) -> list[str]:
    """The names of those that none of the others narrows."""
    return sorted(
        name
        for name, activity in activities.items()
        if not any(other.is_case_of(activity) and not activity.is_case_of(other) for other in activities.values())
    )


def _step_activities(schema: Schema) -> dict[str, Activity]:
    """Each step as if it were a topic: "go to the store"."""
    names, activities = role_names(schema), {}
    for step in schema.steps:
        action = Predication.of(step.formula)
        if action and isinstance(action.predicate, str) and not action.negated:
            arguments = [*(("", term) for term in action.objects[:1]), *action.prepositions]
            phrases = [
                f"{words(link)} {names[term]}" for link, term in arguments if isinstance(term, str) and term in names
            ]
            activities[step.id] = Activity.of(" ".join([words(action.predicate), *phrases]))
    return activities
