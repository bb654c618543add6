"""Blind A/B labelling, against which the model judge is audited."""

from typing import get_args

from starlette.responses import Response

from mixwright.errors import MixwrightError
from mixwright.evaluate.judge_labels import label_pair, labelling
from mixwright.record.pairs import Side
from mixwright.web.visit import Visit


def show(visit: Visit) -> Response:
    try:
        work = labelling(visit.workspace, visit.text("result") or "last", visit.text("arms").split())
    except MixwrightError as error:
        return visit.show("no_pairs.html", reason=str(error))
    # Skipped pairs come round again once the later ones are done.
    after = visit.number("after") or 0
    pair = min(work.waiting, key=lambda pair: (pair.number <= after, pair.number), default=None)
    return visit.show(
        "label.html", pair=pair, labelled=work.labelled, total=work.labelled + len(work.waiting)
    )


def choose(visit: Visit) -> Response:
    number = visit.number("after") or 0
    label_pair(visit.workspace, number, visit.choice("side", get_args(Side)))
    chosen = {name: visit.text(name) for name in ("result", "arms") if visit.text(name)}
    return visit.go("/label", None, anchor="", after=str(number), **chosen)
