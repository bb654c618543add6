"""The pairwise judge: a model's opinion on vibe, asked in both orders."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mixwright.app.models import connect, sharing_obstacle
from mixwright.app.progress import Report, unreported
from mixwright.app.reading import new_meter
from mixwright.app.workspace import Workspace
from mixwright.errors import Refused
from mixwright.evaluate.judge_pairs import pair_up
from mixwright.llm.failure import ModelFailure
from mixwright.llm.judge import INSTRUCTIONS, MAX_TOKENS, Preference, prompt
from mixwright.llm.meter import Meter
from mixwright.record.pairs import Entrant, Judgement, Pair, Side
from mixwright.record.usage import ModelUsage
from mixwright.spec.filters import Value
from mixwright.store.pairs import set_judgement

_A_FIRST: Mapping[str, Side] = {"first": "a", "second": "b", "tie": "tie"}
_B_FIRST: Mapping[str, Side] = {"first": "b", "second": "a", "tie": "tie"}
_UNAUDITED = "A judge can favour famous songs. Check it: `mixwright eval label`, then `mixwright eval audit`."


class Judged(Value):
    """Totals only, so that the owner can still label each pair blind."""

    pairs: int
    judged: int
    preferred: dict[str, int]
    usage: ModelUsage | None
    notes: tuple[str, ...]


def judge_pairs(
    workspace: Workspace,
    result_id: str = "last",
    arms: Sequence[str] = (),
    report: Report = unreported,
) -> Judged:
    """Judge the pairs that have no verdict yet. Each is stored at once, so a second run carries on."""
    if obstacle := sharing_obstacle(workspace, "judge"):
        raise Refused(obstacle)
    pairs, meter = pair_up(workspace, result_id, arms), new_meter(workspace)
    winners = [pair.arm_on(pair.judge.side) for pair in pairs if pair.judge]
    notes = [_UNAUDITED]
    for pair in (pair for pair in pairs if not pair.judge):
        report("Judging", len(winners), len(pairs))
        try:
            judgement = _judge(workspace, pair, meter)
        except ModelFailure as failure:
            if not winners:
                raise
            notes.insert(0, f"Stopped early; run it again to carry on. {failure}")
            break
        with workspace.store.writing() as db:
            set_judgement(db, pair.number, judgement)
        winners.append(pair.arm_on(judgement.side))
    counts = Counter(winners)
    return Judged(
        pairs=len(pairs),
        judged=len(winners),
        preferred={name: counts[name] for name in (*pairs[0].arms, "tie")},
        usage=meter.usage(),
        notes=tuple(notes),
    )


def _judge(workspace: Workspace, pair: Pair, meter: Meter) -> Judgement:
    def better(first: Entrant, second: Entrant) -> str:
        question = prompt(pair.words, first.songs, second.songs)
        return connect(workspace, meter).ask(INSTRUCTIONS, question, Preference, max_tokens=MAX_TOKENS).better

    return Judgement(
        model=str(workspace.settings.model),
        a_first=_A_FIRST[better(pair.a, pair.b)],
        b_first=_B_FIRST[better(pair.b, pair.a)],
    )
