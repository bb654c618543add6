"""Cases: one JSON object a line, with a request's words and the rules that a right playlist obeys."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field, TypeAdapter, ValidationError

from mixwright import limits
from mixwright.errors import MixwrightError, Refused
from mixwright.evaluate.results import Expected
from mixwright.files.limited import read_limited
from mixwright.spec.fields import FIELDS, DateField, FlagField, NameField
from mixwright.spec.filters import Value
from mixwright.spec.model import Source, Spec
from mixwright.spec.parsing import as_stated
from mixwright.spec.rules import Rule

MOST_CASES = 2_000
MOST_BYTES = 5_000_000
_EXAMPLE = '{"id": "a", "words": "ten songs", "expect": "ok", "rules": [{"count": [10, 10]}]}'
_UNITS = {"count": "tracks", "seconds": "seconds", "share": "share"}
_ENDS = {"first": 1, "last": -1}
_BEFORE_RECORDS = 1900
_RULE: TypeAdapter[Rule] = TypeAdapter(Rule)

Json = dict[str, Any]


class Case(Value):
    id: str
    words: str = Field(pattern=r"\S", max_length=limits.REQUEST_CHARACTERS)
    expect: Expected = "ok"
    rules: tuple[Rule, ...] = Field(default=(), max_length=limits.SPEC_RULES)
    source: Source | None = None

    @property
    def spec(self) -> Spec:
        return Spec(rules=self.rules, source=self.source)


def read_cases(path: Path) -> list[Case]:
    lines = read_limited(path, MOST_BYTES, "Split it.").decode("utf-8-sig", "replace").rstrip().split("\n")
    if len(lines) > MOST_CASES:
        raise Refused(f"A case file holds at most {MOST_CASES:,} lines. Split {path}.")
    return parse_cases(lines, str(path))


def parse_cases(lines: Iterable[str], origin: str) -> list[Case]:
    cases: dict[str, Case] = {}
    for number, line in enumerate(lines, 1):
        if line.strip():
            case = _parse(line, number, origin)
            if cases.setdefault(case.id, case) is not case:
                raise MixwrightError(
                    f'Line {number} of {origin} repeats the id "{case.id}". Give it another.'
                )
    if not cases:
        raise MixwrightError(f"{origin} holds no cases. Write one on each line, such as: {_EXAMPLE}")
    return list(cases.values())


def _parse(line: str, number: int, origin: str) -> Case:
    try:
        data = json.loads(line)
        known = {name: data[name] for name in ("words", "expect", "source") if name in data}
        rules = tuple(_RULE.validate_python(_rule(rule)) for rule in data.get("rules", ()))
        case = Case(id=str(data.get("id", number)), rules=rules, **known)
        as_stated(case.spec)
    except ValidationError as error:
        problem = error.errors()[0]
        fault = ": ".join((*map(str, problem["loc"][-1:]), problem["msg"]))
    except (ValueError, MixwrightError) as error:
        fault = str(error)
    except (TypeError, AttributeError, KeyError, RecursionError):
        fault = "it has the wrong shape"
    else:
        return case
    raise MixwrightError(f"Line {number} of {origin} is not a case ({fault}). Write it like: {_EXAMPLE}")


def _rule(data: Json) -> Json:
    of = _of(data)
    for name, value in data.items():
        if name in _UNITS:
            low, high = value
            return {"kind": "quota", "unit": _UNITS[name], "min": low, "max": high, "filter": of}
        if name in _ENDS:
            return {"kind": "pin", "position": _ENDS[name], "filter": _filter(value)}
        match name:
            case "only":
                return {"kind": "only", "filter": _filter(value)}
            case "every":
                return {"kind": "quota", "unit": "all", "filter": of}
            case "position":
                return {"kind": "pin", "position": value, "filter": of}
            case "cap":
                return {"kind": "cap", "max": value, "per": data.get("per", "artist")}
            case "artist_gap":
                return {"kind": "spacing", "gap": value}
            case "sorted":
                return {"kind": "sorted", "field": value, "descending": data.get("descending", False)}
    raise ValueError(f"no rule is called {', '.join(data)}")


def _of(data: Json) -> Json | None:
    return _filter(data["of"]) if data.get("of") else None


def _filter(data: Json) -> Json:
    during = {"during": {"last_days": data["days"]}} if "days" in data else {}
    if "top" in data:
        ranking = {"field": data["by"], "per": data.get("per", "track"), "among": _of(data)}
        return {"kind": "top", "n": data["top"], **ranking, **during}
    parts = [_condition(name, value, during) for name, value in data.items() if name != "days"]
    return parts[0] if len(parts) == 1 else {"kind": "all", "filters": parts}


def _condition(name: str, value: Any, during: Json) -> Json:
    if name == "not":
        return {"kind": "not", "filter": _filter(value)}
    if name in ("any", "all"):
        return {"kind": name, "filters": list(map(_filter, value))}
    match FIELDS.get(name):
        case None:
            raise ValueError(f"no field is called {name}")
        case NameField():
            return {"kind": "is", "field": name, "values": [value]}
        case FlagField():
            return {"kind": "flag", "field": name, "value": value}
        case DateField():
            period = value if isinstance(value, dict) else dict(zip(("since", "until"), value, strict=True))
            return {"kind": "when", "field": name, "period": period}
    low, high = value
    if name == "year" and high and low and low <= _BEFORE_RECORDS:
        # Such a start means "any time", which a remaster's upper bound alone is enough to meet.
        low = None
    return {"kind": "range", "field": name, "min": low, "max": high, **during}
