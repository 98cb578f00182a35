"""The one family of errors that eschema raises for problems a user can fix."""

from dataclasses import dataclass


class EschemaError(Exception):
    """The base class. Its message is complete: the command line prints it and nothing else."""


class UsageError(EschemaError, ValueError):
    """An option or argument has a value that makes no sense."""


class ModelError(EschemaError):
    """A model could not be fetched, loaded or run."""


class NoSchemaError(EschemaError):
    """The stories share too little to make a schema."""


@dataclass(frozen=True)
class Place:
    """A position in a file. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join([self.file, *(str(number) for number in (self.line, self.column) if number)])


class InputError(EschemaError):
    """A file or text cannot be read. With the line's text, the message points at the column with a caret."""

    def __init__(self, cause: str, place: Place, line_text: str = "") -> None:
        super().__init__(cause, place, line_text)
        self.cause, self.place, self.line_text = cause, place, line_text

    def __str__(self) -> str:
        message = f"{self.place}: {self.cause}"
        if not (self.line_text and self.place.column):
            return message
        start = max(0, self.place.column - 60)
        shown = self.line_text.replace("\t", " ")[start : start + 100]
        return f"{message}\n  {shown}\n  {' ' * (self.place.column - 1 - start)}^"


def first_line(error: Exception) -> str:
    """A library's error, short enough to quote."""
    return str(error).strip().partition("\n")[0][:300] or type(error).__name__
