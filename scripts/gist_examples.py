"""The examples that the network in request/gist/ is fitted to. A model wrote and labelled them.

Each line has five columns, between tabs:

    the outline, from gist/outline.py        . #many songs , bin @artist .
    the right roles of its words             ? size ? ? ? no ?
    the right kinds, from gist/traits.py     artist,count,no artist,size
    the grammar's marks on its words         loose +size,count count loose loose +only,mention loose
    the grammar's kinds                      artist,count,only artist,size

`-` is no role, and `?` is not known. Rare words that a dictionary would lack are `?` too. The last two
columns may be empty. They show the reading when the example was new, mistakes included, so a better grammar
does not outdate them.
"""

import lzma
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

EXAMPLES = Path(__file__).with_name("gist_examples.tsv.xz")
FEWEST_OF_A_KIND = 40
_BREAKS = (",", ".")
_IDLE = {"loose", "aside", "mention"}
_SHORTEST_REMARK = 3


class Example(NamedTuple):
    words: list[str]
    roles: list[set[str] | None]
    kinds: set[str]
    marks: list[set[str]]
    found: set[str]


def read_examples(path: Path = EXAMPLES) -> list[Example]:
    return [_example(*line.split("\t")) for line in lzma.decompress(path.read_bytes()).decode().splitlines()]


def _example(outline: str, roles: str, kinds: str, marks: str, found: str) -> Example:
    words = outline.split()
    return Example(
        words,
        [None if each == "?" else _names(each) for each in roles.split()],
        _names(kinds),
        list(map(_names, marks.split() or [""] * len(words))),
        _names(found),
    )


def _names(column: str) -> set[str]:
    return set(column.split(",")) - {"", "-"}


def with_small_talk(examples: Sequence[Example], random: Random) -> list[Example]:
    """Each example again, with a clause that changed nothing in another: "getting ready to go out"."""
    remarks = [clause for example in examples for clause in _idle_clauses(example)]
    return [_with_clause(example, random.choice(remarks), random) for example in examples]


def _idle_clauses(example: Example) -> Iterator[tuple[list[str], list[set[str]]]]:
    breaks = [at for at, word in enumerate(example.words) if word in _BREAKS]
    for start, end in pairwise(breaks) if example.kinds == example.found else ():
        words, marks = example.words[start + 1 : end], example.marks[start + 1 : end]
        is_idle = all(each and each <= _IDLE for each in marks) and all(map(str.isalpha, words))
        if is_idle and len(words) >= _SHORTEST_REMARK:
            yield words, marks


def _with_clause(example: Example, clause: tuple[list[str], list[set[str]]], random: Random) -> Example:
    at = random.choice([at for at, word in enumerate(example.words) if word in _BREAKS])
    words, marks = [random.choice(_BREAKS), *clause[0]], [{"loose"}, *clause[1]]
    if not at:
        words[0] = "."
    return example._replace(
        words=[*example.words[:at], *words, *example.words[at:]],
        roles=[*example.roles[:at], *[None] * len(words), *example.roles[at:]],
        marks=[
            *example.marks[:at],
            *(marks if any(example.marks) else [set()] * len(words)),
            *example.marks[at:],
        ],
    )


def kinds_in(examples: Sequence[Example]) -> list[str]:
    """Those with enough examples to learn from."""
    uses = Counter(kind for example in examples for kind in example.kinds)
    return sorted(kind for kind in uses if uses[kind] >= FEWEST_OF_A_KIND)
