"""How likely each untold step is, given the told ones around it."""

from eschema.inference.alignment import Alignment
from eschema.inference.course import Course
from eschema.inference.script import Step

FURTHER_AHEAD = 0.95  # the share of its likelihood that a coming step keeps for each one before it


def step_likelihoods(alignment: Alignment, course: Course) -> dict[Step, float]:
    steps = alignment.script.steps
    return {
        step: 1.0 if step in course.entailed else step.frequency * FURTHER_AHEAD ** max(0, place - course.reached)
        for place, step in enumerate(steps)
        if step not in alignment.seen
    }
