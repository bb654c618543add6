"""The base of the open services' reply shapes."""

from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class Row(BaseModel):
    """Unknown keys are ignored, and null means absent."""

    model_config = ConfigDict(allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value is not None}
