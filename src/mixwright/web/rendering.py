"""The templates. Every value that they show is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from mixwright.spec.describe import describe
from mixwright.spec.wording import clock, counted, duration
from mixwright.web import charts, limits

_templates = Environment(
    loader=PackageLoader("mixwright.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"charts": charts, "limits": limits}
_templates.filters |= {
    "clock": clock,
    "counted": counted,
    "describe": describe,
    "lasting": lambda milliseconds: duration(milliseconds / 1000),
    "grouped": "{:,}".format,
    "percent": "{:.0%}".format,
    "day": lambda date: f"{date.day} {date:%b %Y}",
}


def render(template: str, **context: Any) -> str:
    return _templates.get_template(template).render(context)
