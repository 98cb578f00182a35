"""A formula's predicate and arguments, whichever of the flat and curried spellings it has."""

from dataclasses import dataclass, replace

from eschema.logic.terms import Formula, suffix

MODIFIER_KINDS = ("adv", "adv-a", "md", "prt")


@dataclass(frozen=True)
class Predication:
    """`(not (?x ((adv-a (with.p ?k)) (gently.adv peel.v)) ?y))`, taken apart.

    Subject and objects are the logical ones: `(?y (pasv peel.v))` has no subject, and `?y` is its object.
    In `(?x (in.p ?y))` and `(?x ripe.a)` the predicates are `in.p` and `ripe.a`.
    """

    subject: Formula | None
    predicate: Formula
    objects: tuple[Formula, ...] = ()
    prepositions: tuple[tuple[str, Formula], ...] = ()  # in spoken order, which is innermost first
    modifiers: tuple[Formula, ...] = ()  # adverbs and modals
    negated: bool = False

    @classmethod
    def of(cls, formula: Formula) -> "Predication | None":
        """Take a sentence apart. None for an atom, a conjunction or another formula that is no predication."""
        match formula:
            case ("not", inner):
                positive = cls.of(inner)
                return positive and replace(positive, negated=not positive.negated)
            case ("and" | "or" | "not" | "k" | "ka" | "ke" | "that", *_):
                return None
            case (subject, predicate, *objects):
                passive = _without_passive(predicate)
                if passive is not None:
                    return cls.of_action((passive, subject, *objects))
                return replace(cls.of_action((predicate, *objects)), subject=subject)
        return None

    @classmethod
    def of_action(cls, phrase: Formula) -> "Predication":
        """Take apart a predicate phrase that has no subject, such as the one inside `(ka (peel.v ?y))`."""
        match phrase:
            case ("not", inner):
                action = cls.of_action(inner)
                return replace(action, negated=not action.negated)
            case (("adv-a" | "adv-e", (str(preposition), argument)), inner, *objects):
                action = cls.of_action((inner, *objects))
                return replace(action, prepositions=(*action.prepositions, (preposition, argument)))
            case (modifier, inner, *objects) if _is_modifier(modifier):
                action = cls.of_action((inner, *objects))
                return replace(action, modifiers=(*action.modifiers, modifier))
            case ("plur" | "pasv" | "l", *_):
                return cls(None, phrase)
            case (inner, *objects):
                action = cls.of_action(inner)
                return replace(action, objects=(*action.objects, *objects))
        return cls(None, phrase)

    @property
    def formula(self) -> Formula:
        """The flat spelling; without a subject, the passive one."""
        if self.subject is None and not self.objects:
            return self.action
        positive: Formula
        if self.subject is None:
            positive = (self.objects[0], self._modified(("pasv", self.predicate)), *self.objects[1:])
        elif suffix(self.predicate) == "p" and self.objects:
            positive = (self.subject, (self._modified(self.predicate), *self.objects))
        else:
            positive = (self.subject, self._modified(self.predicate), *self.objects)
        return ("not", positive) if self.negated else positive

    @property
    def action(self) -> Formula:
        """The phrase without its subject, as `ka` takes it."""
        predicate = self._modified(self.predicate)
        positive = (predicate, *self.objects) if self.objects else predicate
        return ("not", positive) if self.negated else positive

    @property
    def slots(self) -> dict[str, Formula]:
        """The arguments by position: "subject", "object", "object2", and each preposition, such as "with.p"."""
        slots: dict[str, Formula] = {} if self.subject is None else {"subject": self.subject}
        slots.update((f"object{rank if rank > 1 else ''}", term) for rank, term in enumerate(self.objects, 1))
        for preposition, term in self.prepositions:
            slots.setdefault(preposition, term)
        return slots

    @property
    def is_location(self) -> bool:
        return suffix(self.predicate) == "p" and bool(self.objects)

    def with_slots(self, slots: dict[str, Formula]) -> "Predication":
        """The same predicate with other arguments, named as in `slots`."""
        return replace(
            self,
            subject=slots.get("subject"),
            objects=tuple(slots[name] for name in sorted(slots) if name.startswith("object")),
            prepositions=tuple((name, term) for name, term in slots.items() if suffix(name) == "p"),
        )

    def _modified(self, predicate: Formula) -> Formula:
        for modifier in self.modifiers:
            predicate = (modifier, predicate)
        for preposition in self.prepositions:
            predicate = (("adv-a", preposition), predicate)
        return predicate


def _is_modifier(formula: Formula) -> bool:
    if isinstance(formula, tuple):
        return formula[:1] in (("adv-a",), ("adv-e",))
    return suffix(formula) in MODIFIER_KINDS


def _without_passive(predicate: Formula) -> Formula | None:
    """The active form of a passive predicate under any modifiers, or None when it is not passive."""
    match predicate:
        case ("pasv", verb):
            return verb
        case (modifier, inner) if modifier == "not" or _is_modifier(modifier):
            active = _without_passive(inner)
            return None if active is None else (modifier, active)
    return None
