"""The base of what a model returns. Schemas are paid for on every request, so they carry nothing spare."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict
from pydantic.json_schema import SkipJsonSchema

T = TypeVar("T")
Omittable = Annotated[T | SkipJsonSchema[None], "left out of a reply rather than sent as null"]


def _trim(schema: dict[str, Any]) -> None:
    schema.pop("description", None)
    for field in schema["properties"].values():
        field.pop("default", None)
        field.pop("title", None)


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, json_schema_extra=_trim, defer_build=True)
