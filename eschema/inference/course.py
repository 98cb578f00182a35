"""How far a story has got through a schema, and which steps it rules out."""

from dataclasses import replace

from eschema.inference import words
from eschema.inference.account import Source
from eschema.inference.alignment import Alignment
from eschema.inference.comparison import facts_about, opposes
from eschema.inference.script import USUAL, Step
from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, substitute, suffix, variables
from eschema.schema.protoschemas import claims_in


class Course:
    def __init__(self, alignment: Alignment) -> None:
        self._alignment, self._script, self._account = alignment, alignment.script, alignment.account
        self.is_called_off = self._is_called_off()
        self.denied = [step for step in self._script.steps if step not in alignment.seen and self._is_denied(step)]
        self.entailed = [step for step in self._script.steps if step not in alignment.seen and self._is_entailed(step)]
        self.reached = self._reached()  # how many steps lie behind
        self.blocked = self._blocked()  # the denied steps, and those that they stand in the way of

    @property
    def is_finished(self) -> bool:
        return self.reached == len(self._script.steps)

    def is_upcoming(self, step: Step | None) -> bool:
        """Whether the step, or with None the end of the whole, is still to come."""
        return self._script.steps.index(step) >= self.reached if step else not self.is_finished

    def last_word(self, claim: Predication, sources: tuple[Source, ...] = tuple(Source)) -> bool | None:
        """Whether the story leaves a claim true or false. How things stood before the schema began does not count."""
        start = self._alignment.first_moment
        facts = facts_about(claim, self._alignment)
        last = [fact for fact in facts if fact.moment >= start or fact.source is Source.RULED_OUT][-1:]
        return next((not opposes(fact, claim) for fact in last if fact.source in sources), None)

    def things_of(self, formula: Formula) -> set[str]:
        return set(variables(formula)) - {self._script.protagonist}

    def is_elsewhere(self, claim: Predication) -> bool:
        """Whether the story goes on to put the subject of a location in another place."""
        if not claim.is_location or claim.negated:
            return False
        who, where = (substitute(term or "", self._alignment.bindings) for term in (claim.subject, claim.objects[0]))
        return any(moment > self._alignment.last_moment and place != where for place, moment in self._stays(who)[-1:])

    def _stays(self, who: Formula | None) -> list[tuple[Formula, int]]:
        """The places that events bring someone or something to, with their moments."""
        return [
            (claim.objects[0], moment)
            for claim, moment, source in self._account.facts
            if source is Source.IMPLIED and claim.is_location and claim.subject == who and not claim.negated
        ]

    def _is_called_off(self) -> bool:
        """Whether the story denies the whole, and tells none of it afterwards."""
        return self._script.whole not in self._alignment.seen and any(
            opposes(fact, pattern.predication) and fact.moment > self._alignment.last_moment
            for pattern in self._script.whole.patterns
            for fact in facts_about(pattern.predication, self._alignment)
        )

    def _reached(self) -> int:
        steps, seen = self._script.steps, self._alignment.seen
        summary = seen.get(self._script.whole)
        told = {steps.index(step): each.moment for step, each in seen.items() if each is not summary}
        # Going to the store is both the whole and its first step; making tea leaves no step to come.
        if summary and all(moment + steps[place].is_move <= summary.moment for place, moment in told.items()):
            return len(steps)
        if seen and (self._has_moved_on() or self._has_outcome()):
            return len(steps)
        # An opening line such as "I baked a cake today" names the topic; it does not put the baking behind us.
        details = [place for place, moment in told.items() if not summary or moment != summary.moment]
        behind = self.denied + self.entailed + [step for step in steps if self._is_gained_already(step)][:1]
        return 1 + max([*(details or told), *map(steps.index, behind)], default=-1)

    def _is_gained_already(self, step: Step) -> bool:
        """Someone who comes home with a kite is not about to buy it."""
        bound = self._alignment.bindings.keys()
        gains = (effect for effect in step.effects if effect.predicate == "have.v" and not effect.negated)
        return any(bound >= set(variables(gain.formula)) and self.last_word(gain) for gain in gains)

    def _has_moved_on(self) -> bool:
        """Whether the protagonist, having been at the schema's setting, has gone home."""
        bindings = self._alignment.bindings
        latest, stays = self._alignment.last_moment, self._stays(bindings.get(self._script.protagonist or ""))
        setting = [bindings.get(variable) for variable in self.things_of(self._script.whole.formula)]
        return any(place in setting for place, _ in stays) and any(
            moment > latest and self._account.kinds.get(str(place)) in words.HOMES and place not in setting
            for place, moment in stays
        )

    def _has_outcome(self) -> bool:
        """Whether the story gives a lasting result of the whole without any step's being told to bring it about."""
        latest, bound = self._alignment.last_moment, self._alignment.bindings.keys()
        return any(
            fact.moment > latest and fact.source is not Source.RULED_OUT and not opposes(fact, outcome)
            for outcome in claims_in(self._script.schema.postconds)
            if not outcome.is_location and bound >= set(variables(outcome.formula))
            for fact in facts_about(outcome, self._alignment)[-1:]
        )

    def _is_entailed(self, step: Step) -> bool:
        """Whether the step is a part of an event that the story tells, as paying is of buying."""
        facts = (fact for each in step.patterns for fact in facts_about(each.predication, self._alignment))
        return step not in self.denied and any(
            fact.source is Source.IMPLIED and suffix(fact.claim.predicate) == "v" and fact.claim.predicate != "have.v"
            for fact in facts
        )

    def _is_denied(self, step: Step) -> bool:
        """Denied in any of its wordings, in a part of it, in what it needs, or in what it would bring about."""
        wordings = [pattern.predication for pattern in step.patterns]
        if full := Predication.of(self._script.in_full[step]):
            wordings = [
                each.with_slots(full.slots | each.slots) if each.predicate == full.predicate else each
                for each in wordings
            ]
        if any(self._is_ruled_out(claim) for claim in (*wordings, *claims_in(step.meaning.steps))):
            return True
        if any(map(self._is_lacking, self._needs(step))):
            return True
        gains = (effect for effect in step.effects if not effect.negated and not effect.is_location)
        return any(self.last_word(gain, (Source.STATED, Source.RULED_OUT)) is False for gain in gains)

    def _is_ruled_out(self, claim: Predication) -> bool:
        facts = [fact for fact in facts_about(claim, self._alignment) if fact.source is not Source.IMPLIED]
        denials = [fact for fact in facts if opposes(fact, claim)]
        return any(not self._is_retracted(denial.claim, denial.moment) for denial in denials)

    def _is_retracted(self, denial: Predication, moment: int) -> bool:
        affirmation = replace(denial, negated=not denial.negated)
        return any(fact.claim == affirmation and fact.moment > moment for fact in self._account.facts)

    def _needs(self, step: Step) -> list[Predication]:
        """What must be so for the step and its parts, where no step of the schema provides it."""
        provided = self._script.effects
        needs = [need for meaning in (step.meaning, *step.parts) for need in claims_in(meaning.preconds)]
        return [need for need in needs if not need.negated and not need.is_location and need not in provided]

    def _is_lacking(self, need: Predication) -> bool:
        return any(
            opposes(fact, need) and fact.source is Source.STATED for fact in facts_about(need, self._alignment)[-1:]
        )

    def _blocked(self) -> set[Step]:
        """A denied step stops later ones with the same things; a core one stops all, up to the next one told."""
        blocked = set(self.denied)
        is_stopped = self.is_called_off or self._is_halted()
        spoiled: set[str] = set()
        for step in self._script.steps:
            things = self.things_of(step.formula)
            if step in self.denied:
                is_stopped |= step.frequency >= USUAL
                spoiled |= things
            elif step in self._alignment.seen:
                is_stopped &= step.is_move
            elif self.is_called_off or (not step.is_move and (is_stopped or spoiled & things)):
                blocked.add(step)
        return blocked

    def _is_halted(self) -> bool:
        setting = {self._alignment.bindings.get(name) for name in self.things_of(self._script.whole.formula)}
        places = {
            term for term in setting if self._account.types.is_a(self._account.kinds.get(str(term), ""), "place.n")
        }
        return any(
            claim.predicate in words.HALTING and not claim.negated and not places.isdisjoint(claim.slots.values())
            for claim, _, _ in self._account.facts
        )
