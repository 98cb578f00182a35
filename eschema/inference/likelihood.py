"""How likely each untold step is to be something that the story left unsaid."""

from eschema.inference.alignment import Alignment
from eschema.inference.course import Course
from eschema.inference.script import Step

# Shares of its likelihood that a step keeps.
AHEAD = 0.99  # for each step between the story's end and it
PERHAPS_TOLD = 0.7  # when the story uses its verb, though with arguments that did not fit

TAKEN_FOR_GRANTED = 1.5  # going somewhere is as likely as a step with this many more chances to be mentioned


def step_likelihoods(alignment: Alignment, course: Course) -> dict[Step, float]:
    likelihoods = {}
    for place, step in enumerate(alignment.script.steps):
        if step in course.entailed:
            likelihoods[step] = 1.0
        elif step not in alignment.seen:
            likelihood = 1 - (1 - step.frequency) ** (TAKEN_FOR_GRANTED if step.is_move else 1)
            if any(pattern.predication.predicate in alignment.account.wordings for pattern in step.patterns):
                likelihood *= PERHAPS_TOLD
            likelihoods[step] = likelihood * AHEAD ** max(0, place + 1 - course.reached)
    return likelihoods
