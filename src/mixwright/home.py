"""Where the data folder is. It is needed before the settings' libraries are imported."""

import os
from pathlib import Path


def data_folder(home: Path | str | None = None) -> Path:
    return Path(home or os.environ.get("MIXWRIGHT_HOME") or _usual_home()).expanduser().absolute()


def _usual_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mixwright", appauthor=False)
