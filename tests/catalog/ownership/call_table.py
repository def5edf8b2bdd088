"""Parses the calls/ directory: the arguments with which each function is called.

An unindented line names functions, and the indented lines below it are calls of each:

    ok|fails [RELEASES] KEYWORD_ARGUMENTS [=> TARGET DELTA [RELEASES]]...

The arguments are Python, written with the helpers of worker/values.py. An omitted one gets the
default for its C type, and a function with no line is called once with defaults alone.
RELEASES is 1.19-1.26, 2.0- or 2.4. After `=>` comes a known deviation from the annotations:
the leaked (+1) or over-released (-1) references to an argument, `result`, an array's descriptor
(`op.dtype`), or an input (`op[0]`) or output (`op[0]:out`) that is passed through a pointer.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.releases import NEWEST, RELEASES, Release

_RELEASES = r"(?: +(\d\.\d+(?:-(?:\d\.\d+)?)?))?"
_CALL = re.compile(rf" +(ok|fails){_RELEASES} *(.*)")
_DEVIATION = re.compile(rf" *(\S+) ([+-]\d+){_RELEASES} *")


class Deviation(NamedTuple):
    target: str
    delta: int
    releases: tuple = RELEASES


class Call(NamedTuple):
    fails: bool = False
    arguments: str = ""
    releases: tuple = RELEASES
    deviations: tuple = ()

    def get_expected_deltas(self, release):
        return {each.target: each.delta for each in self.deviations if release in each.releases}


def _parse_releases(text):
    if not text:
        return RELEASES
    first, dash, last = text.partition("-")
    end = Release.parse(last) if last else NEWEST if dash else Release.parse(first)
    return tuple(release for release in RELEASES if Release.parse(first) <= release <= end)


def _parse_call(line):
    head, *tails = line.split("=>")
    outcome, releases, arguments = _CALL.fullmatch(head.rstrip()).groups()
    parts = (_DEVIATION.fullmatch(tail).groups() for tail in tails)
    deviations = tuple(
        Deviation(name, int(delta), _parse_releases(text)) for name, delta, text in parts
    )
    return Call(outcome == "fails", arguments, _parse_releases(releases), deviations)


@cache
def load_calls():
    """Return the calls of the table, by function name."""
    calls, names = {}, []
    for path in sorted(Path(__file__).with_name("calls").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line or line.lstrip().startswith("#"):
                continue
            if not line.startswith(" "):
                names = line.split()
                continue
            for name in names:
                calls.setdefault(name, []).append(_parse_call(line))
    return calls


def list_calls(function, release):
    return [call for call in load_calls().get(function.name, [Call()]) if release in call.releases]
