"""What the preview and the explorer show, as plain data."""

from typing import NamedTuple

from quizapp.prose import Plot, Prose
from quizapp.variant import Option, Variant


class Possible(NamedTuple):
    """An option that a part has, whether or not it can be shown."""

    option: Option  # without content if it is a mistake that has no result
    reason: str = ""  # why it cannot be shown


class PartSurvey(NamedTuple):
    unshown: list[Possible]
    verified: bool
    objection: str = ""  # if `verify` disagrees


class Survey(NamedTuple):
    variant: Variant
    parts: dict[str, PartSurvey]


class Scene(NamedTuple):
    plot: Plot
    text: Prose
