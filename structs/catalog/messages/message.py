"""The dataclass for one kind of error message."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

type Stage = Literal["import", "compile", "link", "run"]


@dataclass(frozen=True, eq=False)
class Message:
    """One cause, with its messages. Prose is English marked with ``N_``, for page and command."""

    #: The anchor on the page.
    key: str
    stage: Stage
    title: str
    _: KW_ONLY
    #: Exact texts. A test makes real tools print each.
    samples: tuple[str, ...]
    #: MSVC's texts, which no test produces.
    msvc: tuple[str, ...] = ()
    #: A regular expression for the normalized log, whose groups capture names and numbers. It is
    #: empty if the undeclared name selects the message, or if the text is too unspecific.
    pattern: str = ""
    cause: str
    #: The fix for someone who only installed the package.
    for_users: str
    for_maintainers: str
    #: Names in the catalog.
    entries: tuple[str, ...] = ()
    pitfalls: tuple[str, ...] = ()
