"""A Spec from JSON that a person or a program wrote."""

from pydantic import ValidationError

from mixwright import limits
from mixwright.errors import MixwrightError, Refused
from mixwright.spec.filters import Filter, Is, Top, leaves
from mixwright.spec.model import Spec
from mixwright.spec.rules import Quota, filter_of

_LONGEST_PLAYLIST_SECONDS = limits.PLAYLIST_TRACKS * 240


def parse_spec(text: str, origin: str) -> Spec:
    try:
        return Spec.model_validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise MixwrightError(
            f"{origin} is not a valid Spec: {f'at {place}, ' if place else ''}{problem['msg']}. "
            "The 'spec' of any `mixwright make --json` is an example of the format."
        ) from error


def as_stated(spec: Spec) -> Spec:
    """Refuse what is past a limit or out of range, and make every rule one that never gives way."""
    if (terms := _terms_of(spec)) > limits.SPEC_TERMS:
        raise Refused(f"The request holds {terms:,} names and conditions. Use at most {limits.SPEC_TERMS:,}.")
    for feature, target in spec.vibe.features.items():
        if feature not in ("tempo", "popularity", "year") and not 0 <= target <= 1:
            raise MixwrightError(f"The vibe's {feature} is {target:g}. Give a target from 0 to 1.")
    for rule in spec.rules:
        if not isinstance(rule, Quota) or rule.unit not in ("tracks", "seconds"):
            continue
        if rule.filter is None and rule.max is not None and rule.max < 1:
            raise MixwrightError('A playlist needs at least one song. Ask for a size such as "20 songs".')
        if (rule.min or 0) > (limits.PLAYLIST_TRACKS if rule.unit == "tracks" else _LONGEST_PLAYLIST_SECONDS):
            raise Refused(f"A playlist holds at most {limits.PLAYLIST_TRACKS:,} tracks. Ask for less.")
    stated = tuple(rule.model_copy(update={"origin": "stated"}) for rule in spec.rules)
    return spec.model_copy(update={"rules": stated})


def _terms_of(spec: Spec) -> int:
    """Each costs a pass over the library."""
    vibe = spec.vibe
    soft = (*vibe.tags, *vibe.avoid, *vibe.like, *vibe.like_songs, *vibe.unlike)
    return len(soft) + sum(_terms_in(filter_of(rule)) for rule in spec.rules)


def _terms_in(filter: Filter | None) -> int:
    conditions = [leaf for leaf, _ in leaves(filter)] if filter else []
    nested = sum(_terms_in(leaf.among) for leaf in conditions if isinstance(leaf, Top))
    return nested + sum(len(leaf.values) if isinstance(leaf, Is) else 1 for leaf in conditions)
