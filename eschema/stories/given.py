"""Stories as a program hands them over."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from eschema.errors import UsageError
from eschema.schema.story import Story

MOST_STORIES = 10_000  # for one schema


def as_stories(stories: Iterable[Story | str]) -> tuple[Story, ...]:
    """Plain texts are numbered from 1. Evidence cites stories by id, so no two may share one."""
    if isinstance(stories, str):
        raise UsageError("stories must be a list of texts or of Story objects; read a file with read_stories(path)")
    numbered = enumerate(islice(stories, MOST_STORIES + 1), 1)
    given = tuple(Story(str(number), story) if isinstance(story, str) else story for number, story in numbered)
    if len(given) > MOST_STORIES:
        raise UsageError(f"one schema takes at most {MOST_STORIES:,} stories; a few hundred of them give much the same")
    for id, count in Counter(story.id for story in given).most_common(1):
        if count > 1:
            raise UsageError(f"{count} stories have the id '{id}'; give each its own")
    return given
