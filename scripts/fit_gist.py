"""Fit request/gist/network.npy to outlines of requests and the kinds of rule that they hold.

    python -m scripts.fit_gist

Each line of gist_examples.tsv.gz is an outline, as gist/outline.py makes it, then a tab and its kinds from
gist/kinds.py, separated by commas. A model wrote and labelled them. A word in fewer than three is `?`.
"""

import gzip
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mixwright.request.gist.kinds import UNCHECKABLE, example_of
from mixwright.request.gist.network import FILE, UNKNOWN, WINDOW, Array, Layers, Network, forward, padded

EXAMPLES = Path(__file__).with_name("gist_examples.tsv.gz")
WORD_WIDTH, WIDTH = 48, 256
EPOCHS, BATCH, RATE, DECAY = 20, 64, 0.004, 0.05
FEWEST_USES = 3
HIDDEN_WORDS, HIDDEN_INPUTS = 0.04, 0.25
"""The shares hidden at each step, so that no kind hangs on one word."""
RARE_ODDS = -4


class Example(NamedTuple):
    words: list[str]
    kinds: set[str]


class Batch(NamedTuple):
    codes: Array
    holds: Array
    counts: Array
    """An uncheckable request has no list of its other rules, so they do not count."""


def read_examples(path: Path = EXAMPLES) -> list[Example]:
    lines = (line.split("\t") for line in gzip.decompress(path.read_bytes()).decode().splitlines())
    return [Example(words.split(), set(kinds.split(",")) - {""}) for words, kinds in lines]


def fit(examples: Sequence[Example], epochs: int = EPOCHS, seed: int = 0) -> Network:
    random = np.random.default_rng(seed)
    network = _untrained(examples, random)
    batches = list(_batches(examples, network, random))
    means, squares = ([np.zeros_like(layer) for layer in network.layers] for _ in range(2))
    order = np.concatenate([random.permutation(len(batches)) for _ in range(epochs)])
    for step, at in enumerate(order, 1):
        # AdamW, with a rate that rises for a tenth of the steps and then falls.
        rate = RATE * min(10 * step / len(order), 1 - step / len(order))
        slopes = _slopes(network.layers, batches[at], random)
        for layer, slope, mean, square in zip(network.layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.999**step)) + 1e-8) + DECAY * layer)
    return network


def _untrained(examples: Sequence[Example], random: np.random.Generator) -> Network:
    uses = Counter(word for example in examples for word in set(example.words) - {"?"})
    words = sorted(word for word in uses if uses[word] >= FEWEST_USES)
    kinds = sorted(
        {kind for example in examples for kind in example.kinds if example_of(kind) or kind == UNCHECKABLE}
    )
    shapes = (WINDOW * WORD_WIDTH + 1, WIDTH), (WIDTH + 1, WIDTH), (WIDTH + 1, len(kinds))
    layers = Layers(
        random.standard_normal((len(words) + UNKNOWN + 1, WORD_WIDTH), np.float32) * 0.3,
        *(random.standard_normal(shape, np.float32) * (3 * shape[0]) ** -0.5 for shape in shapes),
    )
    layers.kinds[-1] = RARE_ODDS
    return Network(words, kinds, layers)


def _batches(examples: Sequence[Example], network: Network, random: np.random.Generator) -> Iterator[Batch]:
    """Each batch has outlines of one length."""
    is_uncheckable = np.array(network.kinds) == UNCHECKABLE
    for length in sorted({len(example.words) for example in examples}):
        alike = [example for example in examples if len(example.words) == length]
        for rows in np.array_split(random.permutation(len(alike)), -(-len(alike) // BATCH)):
            holds = np.array([[kind in alike[row].kinds for kind in network.kinds] for row in rows])
            codes = np.array([network.codes(alike[row].words) for row in rows])
            yield Batch(codes, holds, is_uncheckable | ~(holds & is_uncheckable).any(axis=1, keepdims=True))


def _slopes(layers: Layers, batch: Batch, random: np.random.Generator) -> Layers:
    """The gradient of the cross-entropy, by back-propagation."""
    codes = padded(np.where(random.random(batch.codes.shape) < HIDDEN_WORDS, UNKNOWN, batch.codes))
    kept = (random.random((*codes.shape, WORD_WIDTH), np.float32) >= HIDDEN_INPUTS) / np.float32(
        1 - HIDDEN_INPUTS
    )
    seen = forward(layers, layers.words[codes] * kept)
    odds = ((1 + np.tanh(seen.odds / 2)) / 2 - batch.holds) * batch.counts / BATCH
    mixed = odds @ layers.kinds[:-1].T * (seen.mixed > 0)
    pooled = mixed @ layers.mixing[:-1].T * (seen.pooled > 0)
    phrases = ((seen.phrases == seen.pooled[:, None]) * pooled[:, None]).reshape(-1, WIDTH)
    windows = (phrases @ layers.windows[:-1].T).reshape(len(codes), -1, WINDOW, WORD_WIDTH)
    vectors = np.zeros_like(kept)
    for at in range(WINDOW):
        vectors[:, at : at + windows.shape[1]] += windows[:, :, at]
    words = np.zeros_like(layers.words)
    cells = codes[..., None] * WORD_WIDTH + np.arange(WORD_WIDTH)
    np.add.at(words.reshape(-1), cells.ravel(), (vectors * kept).ravel())
    pairs = (seen.windows.reshape(len(phrases), -1), phrases), (seen.pooled, mixed), (seen.mixed, odds)
    return Layers(words, *(np.vstack([inputs.T @ slope, slope.sum(axis=0)]) for inputs, slope in pairs))


if __name__ == "__main__":
    fit(read_examples()).save(FILE)
