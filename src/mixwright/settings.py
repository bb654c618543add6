"""Settings: a MIXWRIGHT_* variable wins over config.toml in the data folder."""

import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mixwright.errors import MixwrightError


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    home: Path = Field(description="The data folder. Set by its variable only.")
    spotify_client_id: str | None = Field(default=None, description="The client ID of your own Spotify app.")
    settle_seconds: float = Field(
        default=60,
        ge=0,
        description="How long a write that may have failed is given to appear before a resend.",
    )
    model: str | None = Field(
        default=None, description="The language model, as provider:name. None is used unless set."
    )
    model_url: str | None = Field(default=None, description="Where the model is served, for any provider.")
    large_model: str | None = Field(
        default=None,
        description="The model that curates more than 40 tracks. Unset: Opus after Haiku, else the same.",
    )
    model_timeout: float = Field(
        default=120, gt=0, description="How long one model reply may take, in seconds."
    )
    spend_limit: float = Field(
        default=1.0, gt=0, description="The most that one run may spend on models, in USD."
    )
    share_library: bool = Field(default=False, description="Let track data reach a model or an MCP host.")
    listenbrainz_token: str | None = Field(
        default=None, repr=False, description="An optional ListenBrainz token."
    )
    listenbrainz_algorithm: str = Field(
        default="session_based_days_7500_session_300_contribution_5_threshold_10_limit_100"
        "_filter_True_skip_30",
        description="Which of ListenBrainz's similar-artist data sets to use.",
    )
    contact: str = Field(
        default="",
        pattern="^[ -~]*$",
        description="An email or web address, sent to MusicBrainz alone, which asks for one.",
    )
    spotify_api_url: str = Field(default="https://api.spotify.com/v1", description="Spotify's Web API.")
    spotify_accounts_url: str = Field(
        default="https://accounts.spotify.com", description="Spotify's sign-in."
    )
    listenbrainz_url: str = Field(default="https://api.listenbrainz.org/1", description="ListenBrainz.")
    listenbrainz_labs_url: str = Field(
        default="https://labs.api.listenbrainz.org", description="ListenBrainz Labs."
    )
    musicbrainz_url: str = Field(default="https://musicbrainz.org/ws/2", description="MusicBrainz.")
    reccobeats_url: str = Field(default="https://api.reccobeats.com/v1", description="ReccoBeats.")


def load_settings(home: Path | str | None = None) -> Settings:
    folder = Path(home or os.environ.get("MIXWRIGHT_HOME") or _usual_home())
    folder = folder.expanduser().absolute()
    config = folder / "config.toml"
    variables = {
        name: value
        for name in Settings.model_fields
        if (value := os.environ.get(f"MIXWRIGHT_{name.upper()}"))
    }
    try:
        written = _read_config(config) if config.exists() else {}
        return Settings.model_validate({**written, **variables, "home": folder})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        raise MixwrightError(
            f"The setting '{name}' is not usable: {problem['msg']}. "
            f"Correct it in {config} or in MIXWRIGHT_{name.upper()}."
        ) from error


def _usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mixwright", appauthor=False)


def _read_config(path: Path) -> dict[str, Any]:
    import tomllib

    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise MixwrightError(f"{path} is not valid TOML: {error}. Correct that line.") from error
