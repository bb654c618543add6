"""Testing a reading by what it lets through, since one request has many right sets of rules."""

from time import perf_counter

import numpy as np

from mixwright.app.make import make
from mixwright.app.workspace import Workspace
from mixwright.assemble.defaults import plan
from mixwright.assemble.playlist import Assembled, assemble
from mixwright.assemble.pool import Pool
from mixwright.errors import MixwrightError
from mixwright.evaluate.problem import Problem
from mixwright.evaluate.results import Answer, Understanding
from mixwright.music.columns import Floats, Mask
from mixwright.music.names import fold
from mixwright.request.meaning.portions import filling
from mixwright.spec.filters import Is, Not
from mixwright.spec.matching import settle
from mixwright.spec.model import Spec
from mixwright.spec.rules import Cap, Only, Pin, Quota, Spacing
from mixwright.taste.lexicon import genre_family


def read_and_make(workspace: Workspace, words: str, seed: int) -> tuple[Spec, Answer]:
    started = perf_counter()
    try:
        run = make(workspace, words, seed=seed)
    except MixwrightError as error:
        return Spec(), Answer(status="error", detail=str(error))
    detail = "; ".join([*(f'"{unread.words}": {unread.reason}' for unread in run.unread), *run.conflict])
    seconds = perf_counter() - started
    return run.spec, Answer(
        status=run.status, tracks=tuple(run.tracks), seconds=seconds, usage=run.usage, detail=detail
    )


def put_to_the_test(read: Spec, answer: Answer, problem: Problem) -> Understanding:
    """Solve the rules as read, without default variety, for a taste that wants the expected ones broken."""
    if answer.status != "ok":
        return Understanding(rules=read.rules, answer=answer)
    library = problem.library
    basis = settle(read.rules, library, problem.basis.now)
    rules = [r for r in plan(read, (), library, basis) if r.origin != "default" or isinstance(r, Quota)]
    expected = Pool(library, problem.basis)
    fit = _contrary_fit(expected, problem)
    outcome = assemble(read, rules, library, fit, basis, problem.seed)
    if isinstance(outcome, Assembled):
        huddled = sorted(outcome.rows, key=lambda row: int(library.artists.first[row]))
        outcome = assemble(read, rules, library, fit, basis, problem.seed, keep=huddled)
    allowed = _allowed(expected, problem)
    shut_out = allowed & ~Pool(library, basis).eligible(rules)
    return Understanding(
        rules=read.rules,
        answer=answer,
        worst=tuple(library.tracks(outcome.rows)) if isinstance(outcome, Assembled) else (),
        shut_out=shut_out.sum() / max(allowed.sum(), 1),
    )


def _allowed(pool: Pool, problem: Problem) -> Mask:
    """A reading may rightly widen a ban on a genre to its synonyms, or keep to parts that fill the size."""
    allowed = pool.eligible(rule for rule in problem.rules if rule.origin != "default")
    for parts in filling(problem.expected):
        allowed &= np.any([pool.truth(part).yes for part in parts], axis=0)
    for rule in problem.expected:
        match rule:
            case Only(filter=Not(filter=Is(field="genre", values=banned))):
                if synonyms := tuple(name for genre in banned for name in genre_family(fold(genre))):
                    allowed &= pool.truth(Is(field="genre", values=synonyms)).no
    return allowed


def _contrary_fit(pool: Pool, problem: Problem) -> Floats:
    fit = np.zeros(len(pool))
    for rule in problem.expected:
        match rule:
            case Only():
                fit += ~pool.truth(rule.filter).yes
            case Pin():
                fit -= pool.truth(rule.filter).yes
            case Quota() if rule.filter:
                fit += pool.truth(rule.filter).yes * (-1 if rule.min else 1)
            case Cap() | Spacing():
                members = pool.members(rule.per if isinstance(rule, Cap) else "artist")
                ranks = np.argsort(np.argsort(-np.bincount(members.groups), kind="stable"))
                fit += members.totals(1 / (1 + ranks))
    scaled: Floats = (fit - fit.min()) / (np.ptp(fit) or 1)
    return scaled
