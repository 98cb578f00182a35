"""The stages of `eschema.parsing.parser`, which alone uses them.

Words: tree, reanalysis, retagging, morphology, repairs, particles.
Clauses: clauses, frames, linking, arguments, mood, timeline.
Individuals: coreference, discourse, phrases, nouns, pronouns, salience, animacy.
Formulas: composition.
"""
