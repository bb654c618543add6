"""Count naming/phrases.txt and fit naming/weights.txt, from requests whose names are marked.

    python -m scripts.fit_names REQUESTS.jsonl

Each line is an `Example`:

    {"words": "no kanye", "library": "liked.csv", "source": "17", "weight": 1,
     "names": [{"start": 3, "end": 8, "field": "artist", "name": "Kanye West"}]}

Libraries are exports, relative to the file. An artist whom the library lacks has the field "absent". Variants
of one request, with other names or another library, share its `source`. A new sign needs a line in
weights.txt first. Some signs depend on which other names are believed, so run it twice after a large change.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch
from zlib import crc32

import numpy as np
from pydantic import BaseModel

from mixwright import Workspace
from mixwright.app.importing import import_files
from mixwright.music.names import fold
from mixwright.request.catalogue import Catalogue
from mixwright.request.naming import evidence, phrases
from mixwright.request.naming.names import NameFinder
from mixwright.request.naming.spellings import Candidate
from mixwright.request.tokens import Item, tokenise
from mixwright.request.words import respell

FIELDS = ("artist", "title", "album")
POINTS = 4
"""Points to one unit of log-odds."""
FEWEST_SOURCES, FOLDS, MOST_RIVALS = 2, 10, 8
STEPS, STEP = 400, 0.1
PULL_TO_ZERO, PULL_TOGETHER = 0.15, 1.2
"""The second keeps a sign's three weights alike unless the examples show otherwise."""


class Name(BaseModel):
    start: int
    end: int
    field: str
    name: str


class Example(BaseModel):
    words: str
    library: str
    source: str
    names: list[Name]
    weight: float = 1

    @property
    def fold(self) -> int:
        return crc32(self.source.encode()) % FOLDS

    def tokens(self) -> list[Item]:
        return [respell(token) for token in tokenise(self.words)]


class Rival(NamedTuple):
    name: Candidate
    signs: list[str]
    is_right: bool


class Contest(NamedTuple):
    """Candidates that overlap, so that only some can be believed together."""

    example: Example
    rivals: list[Rival]


def count_phrases(examples: Iterable[Example]) -> Counter[tuple[str, ...]]:
    """How many sources hold each run of up to three words. A source's first example stands for it."""
    counts: Counter[tuple[str, ...]] = Counter()
    for example in {each.source: each for each in reversed(list(examples))}.values():
        words = _with_slots(example)
        counts.update({tuple(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words))})
    return counts


def _telling(tokens: list[Item], start: int, end: int) -> list[Item]:
    return [token for token in tokens if start <= token.start < end and token.typed not in ("", "the")]


def _with_slots(example: Example) -> list[str]:
    words, last = [], None
    for token in example.tokens():
        name = next(
            (name for name in example.names if name.start < token.end and token.start < name.end), None
        )
        if not name:
            words.append(phrases.as_counted(token))
        elif name is not last:
            words[-1:] = [name.field.upper()] if words[-1] == "the" else [words[-1], name.field.upper()]
        last = name
    return words


def phrase_table(counts: Counter[tuple[str, ...]]) -> dict[str, str]:
    def slots(field: str, run: tuple[str, ...], context: tuple[str, ...]) -> list[str]:
        share = counts[run] / (counts[context] + 3)
        return [phrases.slot(field, rate) for rate, least in phrases.RATES.items() if share > least]

    table: dict[str, list[str]] = defaultdict(list)
    for run in sorted(run for run, sources in counts.items() if sources >= FEWEST_SOURCES):
        match [word.isupper() for word in run]:
            case [False] | [False, False]:
                table[run[0]] += run[1:]
            case _ if "ABSENT" in run:
                pass
            case [False, True]:
                table[run[0]] += slots(run[1], run, run[:1])
            case [True, False]:
                for slot in slots(run[0], run, run[1:]):
                    table[slot].append(run[1])
            case [False, False, True] if surest := slots(run[2], run, run[:2])[len(phrases.RATES) - 1 :]:
                table[" ".join(run[:2])] += surest
    return {opening: " ".join(["", *following, ""]) for opening, following in sorted(table.items())}


def find_contests(examples: Sequence[Example], catalogue: Callable[[str], Catalogue]) -> Iterator[Contest]:
    """Each example is read with the phrases of the other folds, as a new request would be."""
    for number in range(FOLDS):
        table = phrase_table(count_phrases(each for each in examples if each.fold != number))
        with patch.object(phrases, "table", lambda table=table: table):
            for example in (each for each in examples if each.fold == number):
                yield from _contests(
                    example, NameFinder(example.words, example.tokens(), catalogue(example.library))
                )


def _contests(example: Example, finder: NameFinder) -> Iterator[Contest]:
    choice, groups, end = finder.choice, list[list[Candidate]](), 0
    for name in sorted(choice.signs, key=lambda name: name.start):
        groups += [[]] * (name.start >= end)
        groups[-1].append(name)
        end = max(end, name.end)
    for group in groups:
        rivals = [Rival(name, choice.signs[name], _is_marked(name, example, finder.tokens)) for name in group]
        rivals.sort(key=lambda rival: (not rival.is_right, -choice.scores[rival.name]))
        first, last = finder.tokens[group[0].start].start, finder.tokens[max(n.end for n in group) - 1].end
        marked = sum(
            name.field in FIELDS and name.start < last and first < name.end for name in example.names
        )
        # Where a marked name is no candidate, no weights can give the right reading.
        if marked <= sum(rival.is_right for rival in rivals):
            yield Contest(example, sorted(rivals[:MOST_RIVALS], key=lambda rival: rival.name.start))


def _is_marked(candidate: Candidate, example: Example, tokens: list[Item]) -> bool:
    def bare(name: str) -> str:
        return fold(re.split(r" - | \(| \[", name)[0]).removeprefix("the ")

    typed = _telling(tokens, tokens[candidate.start].start, tokens[candidate.end - 1].end)
    return any(
        (name.field, bare(name.name)) == (candidate.field, bare(candidate.entry.name))
        and _telling(tokens, name.start, name.end) == typed
        for name in example.names
    )


def _readings(rivals: list[Rival]) -> list[tuple[int, ...]]:
    """Every set of rivals that do not overlap, the empty one included."""
    found: list[tuple[int, ...]] = [()]
    for at, rival in enumerate(rivals):
        found += [(*each, at) for each in found if not each or rivals[each[-1]].name.end <= rival.name.start]
    return found


class Likelihood:
    """A reading's odds are those of its names multiplied, and in each contest one reading is right."""

    def __init__(self, contests: Sequence[Contest], signs: list[str]) -> None:
        column = {sign: at for at, sign in enumerate(signs)}
        shown, chosen, readings, rivals = [], [], [], 0
        for number, contest in enumerate(contests):
            right = tuple(at for at, rival in enumerate(contest.rivals) if rival.is_right)
            for at, rival in enumerate(contest.rivals):
                offset = FIELDS.index(rival.name.field) * len(signs)
                shown += [(rivals + at, offset + column[sign]) for sign in rival.signs]
            possible = _readings(contest.rivals)
            most = max(len(each) for each in possible if set(each) <= set(right))
            for each in possible:
                chosen += [(len(readings), rivals + at) for at in each]
                readings.append((number, len(each) == most and set(each) <= set(right)))
            rivals += len(contest.rivals)
        self._rival, self._sign = np.array(shown).T.copy()
        self._reading, self._member = np.array(chosen).T.copy()
        self._contest, self._is_right = np.array(readings).T.copy()
        self._weight = np.array([contest.example.weight for contest in contests])[self._contest]

    def slope(self, weights: np.ndarray) -> np.ndarray:
        scores = np.bincount(self._rival, weights.ravel()[self._sign])
        odds = np.exp(np.bincount(self._reading, scores[self._member], len(self._contest)))
        excess = self._weight * (self._shares(odds) - self._shares(odds * self._is_right))
        by_rival = np.bincount(self._member, excess[self._reading])
        return np.bincount(self._sign, by_rival[self._rival], weights.size).reshape(weights.shape)

    def _shares(self, odds: np.ndarray) -> np.ndarray:
        return odds / np.bincount(self._contest, odds)[self._contest]


def fit(contests: Sequence[Contest]) -> dict[str, list[int]]:
    """Penalised maximum likelihood, by Adam, from today's weights."""
    signs = list(evidence.weights()["artist"])
    weights = np.array([list(evidence.weights()[field].values()) for field in FIELDS]) / POINTS
    lean = np.array([_leans()[sign] for sign in signs])
    likelihood, drift, spread = Likelihood(contests, signs), 0.0, 0.0
    for step in range(1, STEPS + 1):
        shared = weights.mean(0)
        slope = likelihood.slope(weights) + PULL_TO_ZERO * shared + PULL_TOGETHER * (weights - shared)
        drift, spread = 0.9 * drift + 0.1 * slope, 0.95 * spread + 0.05 * slope**2
        weights -= STEP * (1 - step / STEPS) * drift / (np.sqrt(spread) + 1e-9)
        weights[weights * lean < 0] = 0
    return dict(zip(signs, (weights.T * POINTS).round().astype(int).tolist(), strict=True))


def _leans() -> dict[str, int]:
    rows = (line.split("|") for line in evidence.FILE.read_text("utf-8").splitlines())
    return {row[0].strip(): {"for": 1, "against": -1}.get(row[-1].strip(), 0) for row in rows}


def write(table: dict[str, str], weights: dict[str, list[int]]) -> None:
    lines = [f"{opening}|{following.rstrip()}" for opening, following in table.items()]
    phrases.FILE.write_text("\n".join(["# Written by scripts/fit_names.py|", *lines, ""]), "utf-8")
    lines = evidence.FILE.read_text("utf-8").splitlines()
    for at, line in enumerate(lines):
        sign, *cells = line.split("|")
        if sign.strip() in weights:
            lines[at] = "{}| {:6} | {:5} | {:5} |{}".format(sign, *weights[sign.strip()], cells[-1])
    evidence.FILE.write_text("\n".join([*lines, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("requests", type=Path)
    path = parser.parse_args().requests
    examples = [Example.model_validate_json(line) for line in path.read_text("utf-8").splitlines()]
    with TemporaryDirectory() as homes:

        @cache
        def catalogue(export: str) -> Catalogue:
            workspace = Workspace(Path(homes) / str(catalogue.cache_info().currsize))
            import_files(workspace, [path.parent / export], "liked")
            return Catalogue(workspace.library())

        contests = list(find_contests(examples, catalogue))
    write(phrase_table(count_phrases(examples)), fit(contests))
    print(f"Fitted to {len(examples)} requests.")


if __name__ == "__main__":
    main()
