"""Unification of formulas."""

from eschema.logic.terms import Bindings, Formula, atoms, is_variable


def unify(left: Formula, right: Formula, bindings: Bindings | None = None) -> dict[str, Formula] | None:
    """The most general extension of `bindings` that makes the formulas equal, or None.

    No value in the result holds a bound variable, so one `substitute` applies it.
    """
    found = dict(bindings or {})
    pending = [(left, right)]
    while pending:
        one, other = (_resolve(formula, found) for formula in pending.pop())
        if one == other:
            continue
        if not is_variable(one):
            one, other = other, one
        if isinstance(one, str) and is_variable(one):
            if one in atoms(other):
                return None
            found[one] = other
        elif isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
            pending.extend(zip(one, other, strict=True))
        else:
            return None
    return {variable: _resolve(value, found) for variable, value in found.items()}


def _resolve(formula: Formula, bindings: Bindings) -> Formula:
    if isinstance(formula, tuple):
        return tuple(_resolve(part, bindings) for part in formula)
    if isinstance(formula, str) and bindings.get(formula, formula) != formula:
        return _resolve(bindings[formula], bindings)
    return formula
