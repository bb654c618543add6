"""The soft half of a draft, laid over what the grammar read."""

from mixwright.llm.draft import Draft
from mixwright.music.library import Library
from mixwright.music.names import fold, fold_artist
from mixwright.spec.model import Arc, Feature, Vibe
from mixwright.taste.lexicon import is_vibe

_MOST = 20
_AVOID_WEIGHT = 0.6
_SCALES: dict[Feature, tuple[float, float]] = {
    "tempo": (30, 250),
    "popularity": (0, 100),
    "year": (1800, 2200),
}


def vibe_of(draft: Draft, stated: Vibe, library: Library, wants_new: bool) -> Vibe:
    """What the listener said wins over what the model imagines."""
    if not draft.in_english:
        # The grammar takes any word that it does not know for a mood.
        stated = stated.model_copy(
            update={"tags": {tag: w for tag, w in stated.tags.items() if is_vibe(tag)}}
        )
    tags = {fold(each.tag): min(each.weight, 1) for each in draft.tags[:_MOST] if each.weight > 0}
    avoid = dict.fromkeys(map(fold, draft.avoid[:_MOST]), _AVOID_WEIGHT)
    targets = {each.feature: each.value for each in draft.targets if _on_scale(each.feature, each.value)}
    unlike = _artists(draft.unlike, stated.like + stated.unlike, library, keep_unknown=False)
    # An artist whom the library lacks can only help in the search for new songs.
    like = _artists(draft.like, stated.like + stated.unlike + unlike, library, keep_unknown=wants_new)
    return Vibe(
        tags={tag: weight for tag, weight in tags.items() if tag and tag not in stated.avoid} | stated.tags,
        avoid={tag: weight for tag, weight in avoid.items() if tag and tag not in tags | stated.tags}
        | stated.avoid,
        features=targets | stated.features,
        like=stated.like + like,
        like_songs=stated.like_songs,
        unlike=stated.unlike + unlike,
    )


def arc_of(draft: Draft) -> Arc | None:
    points = draft.arc[:_MOST]
    return Arc(points=points) if len(set(points)) > 1 and all(0 <= point <= 1 for point in points) else None


def _on_scale(feature: Feature, value: float) -> bool:
    low, high = _SCALES.get(feature, (0, 1))
    return low <= value <= high


def _artists(
    names: tuple[str, ...], taken: tuple[str, ...], library: Library, keep_unknown: bool
) -> tuple[str, ...]:
    """Exact matches only: a model spells names well, so a near miss is another artist."""
    found = {fold_artist(name): name.strip() for name in names[:_MOST] if name.strip()}
    spelt = []
    for key in (key for key in found if key not in map(fold_artist, taken)):
        if codes := library.artists.keys.find(key):
            spelt.append(library.artists.names[codes[0]])
        elif keep_unknown:
            spelt.append(found[key])
    return tuple(spelt)
