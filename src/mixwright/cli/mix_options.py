"""Options that the `mix` and `trial` commands share."""

from dataclasses import asdict, dataclass
from typing import Annotated, Any

from cyclopts import Parameter

from mixwright.mix.definition import OwnProposer, Reach

MixName = Annotated[str, Parameter(help="The mix's name.")]
Cap = Annotated[int | None, Parameter(name="--max", help="The most tracks that a run adds, up to 10.")]


@Parameter(name="*", group="Policy")
@dataclass(frozen=True, kw_only=True)
class PolicyOptions:
    reach: Annotated[Reach | None, Parameter(help="How far from the popular to look. Default: near.")] = None
    gate: Annotated[float | None, Parameter(help="The least score that qualifies, from 0 to 1.")] = None
    proposers: Annotated[
        list[OwnProposer] | None, Parameter(name="--proposer", help="Use only these. Repeat it for several.")
    ] = None
    recent_weight: Annotated[float | None, Parameter(help="The say of recent plays, from 0 to 0.2.")] = None
    verdict_weight: Annotated[float | None, Parameter(help="The say of verdicts, from 0 to 0.2.")] = None


def changes(options: PolicyOptions | None) -> dict[str, Any]:
    return {name: value for name, value in asdict(options or PolicyOptions()).items() if value is not None}
