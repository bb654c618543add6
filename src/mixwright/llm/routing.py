"""Which model does a job."""

from mixwright.settings import Settings

SMALL_MODEL_TRACKS = 40
_HAIKU = "anthropic:claude-haiku"
_AFTER_HAIKU = "anthropic:claude-opus-5-6"


def curator_model(settings: Settings, tracks: int) -> str:
    """Small models lose count in long lists, and the size is known before anything is spent."""
    assert settings.model
    if tracks <= SMALL_MODEL_TRACKS:
        return settings.model
    return settings.large_model or (_AFTER_HAIKU if settings.model.startswith(_HAIKU) else settings.model)
