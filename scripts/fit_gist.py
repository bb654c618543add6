"""Fit request/gist/network.npy to outlines of requests and the traits of their right readings.

    pip install ".[fit]" && python -m scripts.fit_gist

scripts/gist_examples.py gives the format of the examples. Each word's vector starts from what a public
sentence encoder makes of that word, so that a rare verb acts like its common synonyms.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from mixwright.request.gist.network import FILE, UNKNOWN, Layers, Network
from mixwright.request.gist.traits import FIGURE_ROLES, NAME_ROLES, UNCHECKABLE
from scripts.gist_examples import Example, kinds_in, read_examples, with_small_talk

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ROLES = (*NAME_ROLES, *FIGURE_ROLES)
WORD_WIDTH, WIDTH = 64, 128
EPOCHS, BATCH, RATE, DECAY = 10, 64, 0.004, 0.05
FEWEST_USES = 3
"""A rarer word has no vector of its own besides the encoder's."""
HIDDEN_WORDS, HIDDEN_OWN_VECTORS, HIDDEN_INPUTS = 0.03, 0.1, 0.25
"""The shares hidden at each step, so that no trait hangs on one word."""
HIDDEN_READINGS = 0.5
"""The share of examples shown without the grammar's reading, lest the network only copy it."""
RARE_ODDS = -4
UNLABELLED = -1


class Batch(NamedTuple):
    codes: Tensor
    marked: Tensor
    found: Tensor
    kinds: Tensor
    roles: Tensor


class Model(nn.Module):
    """The same layers as `Network.odds`. Word 0 is the unknown one."""

    def __init__(self, encoded: Tensor, is_common: Tensor, marks: int, kinds: int) -> None:
        super().__init__()
        self.encoded, self.is_common = encoded, is_common
        self.own = nn.Embedding(len(encoded), WORD_WIDTH)
        self.borrowed = nn.Linear(encoded.shape[1], WORD_WIDTH, bias=False)
        self.lower, self.upper = (
            nn.LSTM(inputs, WIDTH, bidirectional=True, batch_first=True) for inputs in (WORD_WIDTH, 2 * WIDTH)
        )
        self.marks = nn.Linear(marks, WORD_WIDTH, bias=False)
        self.mixing = nn.Linear(2 * WIDTH + kinds, 2 * WIDTH)
        self.kinds = nn.Linear(2 * WIDTH + kinds, kinds)
        self.roles = nn.Linear(2 * WIDTH + marks, len(ROLES))
        nn.init.normal_(self.own.weight, std=0.3)
        nn.init.constant_(self.kinds.bias, RARE_ODDS)

    def vectors(self, codes: Tensor) -> Tensor:
        has_own = self.is_common[codes]
        if self.training:
            is_a_word, chance = self.encoded[:, 0][codes] != 0, torch.rand(codes.shape)
            has_own = has_own & ~(is_a_word & (chance < HIDDEN_OWN_VECTORS))
            codes = codes * ~(is_a_word & (chance < HIDDEN_WORDS))
        return self.own(codes * has_own) + self.borrowed(self.encoded[codes])

    def forward(self, codes: Tensor, marked: Tensor, found: Tensor) -> tuple[Tensor, Tensor]:
        def thinned(inputs: Tensor) -> Tensor:
            return functional.dropout(inputs, HIDDEN_INPUTS, self.training)

        is_shown = torch.rand(len(codes), 1) >= HIDDEN_READINGS * self.training
        marked, found = (marked * is_shown[:, None]).float(), (found * is_shown).float()
        states = self.lower(thinned(self.vectors(codes) + self.marks(marked)))[0]
        states = thinned(states + self.upper(thinned(states))[0])
        mixed = self.mixing(torch.cat([states, found[:, None].expand(-1, codes.shape[1], -1)], -1)).relu()
        kinds = self.kinds(torch.cat([mixed.amax(dim=1), found], -1))
        return kinds.float(), self.roles(torch.cat([mixed, marked], -1)).float()


def fit(examples: Sequence[Example], epochs: int = EPOCHS, seed: int = 0) -> Network:
    random.seed(seed)
    torch.manual_seed(seed)
    uses = Counter(word for example in examples for word in set(example.words))
    words, kinds = [UNKNOWN, *sorted(uses.keys() - {UNKNOWN})], kinds_in(examples)
    marks = sorted({mark for example in examples for each in example.marks for mark in each})
    is_common = torch.tensor([uses[word] >= FEWEST_USES for word in words])
    model = Model(_encoded(words), is_common, len(marks), len(kinds))
    groups = list(
        _by_length([*examples, *with_small_talk(examples, random.Random(seed))], words, marks, kinds)
    )
    steps = [step for _ in range(epochs) for step in _epoch(groups)]
    optimiser = torch.optim.AdamW(model.parameters(), RATE, (0.9, 0.99), weight_decay=DECAY, fused=True)
    for done, (group, rows) in enumerate(steps, 1):
        optimiser.param_groups[0]["lr"] = RATE * min(20 * done / len(steps), 1 - done / len(steps))
        with torch.autocast("cpu", torch.bfloat16):
            kind_odds, role_odds = model(group.codes[rows], group.marked[rows], group.found[rows])
        optimiser.zero_grad()
        ((_loss(kind_odds, group.kinds[rows]) + _loss(role_odds, group.roles[rows])) / BATCH).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 3)
        optimiser.step()
    return _exported(model.eval(), words, marks, kinds)


@torch.no_grad()
def _encoded(words: Sequence[str]) -> Tensor:
    """Zero for punctuation and for the sorts of name and figure."""
    tokeniser, encoder = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    pieces = tokeniser(list(words), padding=True, return_tensors="pt")
    sums = [
        (encoder(ids, mask).last_hidden_state * mask[..., None]).sum(dim=1)
        for ids, mask in zip(pieces.input_ids.split(512), pieces.attention_mask.split(512), strict=True)
    ]
    vectors = functional.normalize(torch.cat(sums))
    vectors -= vectors.mean(dim=0)
    return 0.6 * vectors / vectors.std() * torch.tensor([[word.isalpha()] for word in words])


def _by_length(
    examples: Sequence[Example], words: list[str], marks: list[str], kinds: list[str]
) -> Iterator[Batch]:
    codes, alike = {word: code for code, word in enumerate(words)}, defaultdict(list)
    for example in examples:
        alike[len(example.words)].append(example)
    for group in alike.values():
        yield Batch(
            torch.tensor([[codes[word] for word in example.words] for example in group]),
            torch.tensor([[[mark in each for mark in marks] for each in example.marks] for example in group]),
            torch.tensor([[kind in example.found for kind in kinds] for example in group]),
            torch.tensor([_kind_labels(example, kinds) for example in group], dtype=torch.int8),
            torch.tensor([list(map(_role_labels, example.roles)) for example in group], dtype=torch.int8),
        )


def _kind_labels(example: Example, kinds: list[str]) -> list[int]:
    """An uncheckable request has no list of its other rules."""
    otherwise = UNLABELLED if UNCHECKABLE in example.kinds else 0
    return [1 if kind in example.kinds else otherwise for kind in kinds]


def _role_labels(roles: set[str] | None) -> list[int]:
    return [UNLABELLED if roles is None else int(role in roles) for role in ROLES]


def _epoch(groups: Sequence[Batch]) -> list[tuple[Batch, Tensor]]:
    steps = [
        (group, rows)
        for group in groups
        for rows in torch.randperm(len(group.codes)).tensor_split(-(-len(group.codes) // BATCH))
    ]
    return random.sample(steps, len(steps))


def _loss(odds: Tensor, labels: Tensor) -> Tensor:
    is_labelled = labels != UNLABELLED
    return functional.binary_cross_entropy_with_logits(
        odds[is_labelled], labels[is_labelled].float(), reduction="sum"
    )


@torch.no_grad()
def _exported(model: Model, words: list[str], marks: list[str], kinds: list[str]) -> Network:
    def matrix(*weights: Tensor, bias: Tensor) -> Tensor:
        return torch.vstack([*(each.T for each in weights), bias])

    def both_ways(lstm: nn.LSTM) -> Tensor:
        return torch.stack([matrix(state, given, bias=a + b) for given, state, a, b in lstm.all_weights])

    layers = (
        model.vectors(torch.arange(len(words))),
        model.marks.weight.T,
        *map(both_ways, (model.lower, model.upper)),
        *(matrix(each.weight, bias=each.bias) for each in (model.mixing, model.kinds, model.roles)),
    )
    network = Network(words, marks, kinds, list(ROLES), Layers(*(layer.numpy() for layer in layers)))
    probe = torch.arange(len(marks))[None], torch.eye(len(marks))[None], torch.ones(1, len(kinds))
    odds = network.odds(words[: len(marks)], [{mark} for mark in marks], set(kinds))
    for ours, theirs in zip(odds, model(*probe), strict=True):
        np.testing.assert_allclose(ours, theirs[0], atol=1e-3)
    return network


if __name__ == "__main__":
    fit(read_examples()).save(FILE)
