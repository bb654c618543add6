"""A scripted language model that speaks Anthropic's Messages API and OpenAI's chat completions.

It answers in whichever way the request asks for: streamed or whole, by tool call or as JSON text. Tokens are
counted from the size of what really crossed the wire.
"""

import json
import time
from dataclasses import dataclass
from math import ceil

from tests.fakes.server import FakeServer, Reply, route

KEY = "made-up-test-key"
BYTES_PER_TOKEN = 3.5
TOOL_PREAMBLE_TOKENS = 350
"""Anthropic adds its own instructions to a request with tools."""


@dataclass
class Call:
    """Call a tool. Arguments given as text are sent as they are, valid or not."""

    name: str
    arguments: dict | str


@dataclass
class Answer:
    """The structured answer, by whichever means the request offers."""

    value: dict | str


@dataclass
class Text:
    text: str
    refused: bool = False


@dataclass
class Stall:
    seconds: float


class Turn:
    """One request, whatever its wire format."""

    def __init__(self, request):
        self.body = request.json
        self.model = self.body["model"]
        self.text = json.dumps(self.body, ensure_ascii=False)
        self.tools = [tool.get("function", tool)["name"] for tool in self.body.get("tools", [])]
        said = [message for message in self.body["messages"] if message["role"] in ("user", "tool")]
        self.prompt = _plain(said[0]["content"])
        self.latest = _plain(said[-1]["content"])
        """The prompt, or the latest tool result or objection."""


def _plain(content):
    if isinstance(content, str):
        return content
    return "\n".join(_plain(block.get("text") or block.get("content", "")) for block in content)


class FakeModel(FakeServer):
    prefix = "/v1"

    def __init__(self):
        super().__init__()
        self.turns = []
        self.reports_usage = True
        self._script = [Text("I have no script.")]
        self._cached = []

    def script(self, *steps):
        """Each step is a reply, or a function from the Turn to one. The last repeats for ever."""
        self._script = list(steps)

    def forget_prompts(self):
        """Let the prompt cache expire."""
        self._cached.clear()

    @route("POST", "/messages")
    def messages(self, request):
        if request.headers["authorization"] != f"Bearer {KEY}":
            return Reply(401, {"type": "error", "error": {"type": "authentication_error", "message": "bad"}})
        turn, reply = self._next(request)
        tokens = _tokens(turn.body) + TOOL_PREAMBLE_TOKENS * bool(turn.tools)
        read = self._read_from_cache(turn) if "cache_control" in turn.text else None
        usage = {
            "input_tokens": tokens if read is None else 1,
            "cache_read_input_tokens": read or 0,
            "cache_creation_input_tokens": 0 if read is None else tokens - read - 1,
            "output_tokens": 1,
        }
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": turn.model, "usage": usage}
        if isinstance(reply, Call):
            block = {"type": "tool_use", "id": f"toolu_{len(self.turns)}", "name": reply.name, "input": {}}
            kind, field, content, stop = (
                "input_json_delta",
                "partial_json",
                _json(reply.arguments),
                "tool_use",
            )
        else:
            block = {"type": "text", "text": ""}
            kind, field, content = "text_delta", "text", reply.text
            stop = "refusal" if reply.refused else "end_turn"
        pieces = [content[start : start + 200] for start in range(0, len(content), 200)]
        events = [
            {"type": "message_start", "message": {**message, "content": [], "stop_reason": None}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "ping"},
            *({"type": "content_block_delta", "index": 0, "delta": {"type": kind, field: p}} for p in pieces),
            {"type": "content_block_stop", "index": 0},
            {
                "type": "message_delta",
                "delta": {"stop_reason": stop},
                "usage": {"output_tokens": _tokens(content)},
            },
            {"type": "message_stop"},
        ]
        assert turn.body.get("stream"), "only the streamed form of this API is spoken here"
        return _stream(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)

    @route("POST", "/chat/completions")
    def completions(self, request):
        if request.headers["authorization"] not in (f"Bearer {KEY}", "Bearer none"):
            return Reply(401, {"error": {"code": "invalid_api_key", "message": "bad"}})
        turn, reply = self._next(request)
        if isinstance(reply, Call):
            function = {"name": reply.name, "arguments": _json(reply.arguments)}
            call = {"index": 0, "id": f"call_{len(self.turns)}", "type": "function", "function": function}
            message, stop, content = {"tool_calls": [call]}, "tool_calls", function["arguments"]
        else:
            message = {"refusal": reply.text or "No."} if reply.refused else {"content": reply.text}
            stop, content = "stop", reply.text
        used, made = _tokens(turn.body), _tokens(content)
        usage = {"prompt_tokens": used, "completion_tokens": made, "total_tokens": used + made}
        head = {"id": "chatcmpl-1", "created": 1, "model": turn.model}
        tail = {"usage": usage} if self.reports_usage else {}
        choice, message = {"index": 0, "finish_reason": stop}, {"role": "assistant", **message}
        if not turn.body.get("stream"):
            return {**head, **tail, "object": "chat.completion", "choices": [{**choice, "message": message}]}
        head["object"] = "chat.completion.chunk"
        chunks = [{**head, "choices": [{**choice, "delta": message}]}, {**head, **tail, "choices": []}]
        return _stream([*(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks), "data: [DONE]\n\n"])

    def _next(self, request):
        turn = Turn(request)
        self.turns.append(turn)
        step = self._script.pop(0) if len(self._script) > 1 else self._script[0]
        reply = step(turn) if callable(step) else step
        if isinstance(reply, Stall):
            time.sleep(reply.seconds)
            reply = Text("Too late.")
        if isinstance(reply, Answer):
            reply = Call(turn.tools[0], reply.value) if turn.tools else Text(_json(reply.value))
        return turn, reply

    def _read_from_cache(self, turn):
        """The tokens of the longest earlier prompt that this one starts with."""
        parts = [turn.model, turn.body.get("tools"), turn.body.get("system"), *turn.body["messages"]]
        prompt = json.loads(json.dumps(parts), object_hook=_unmarked)
        hits = [_tokens(earlier) for earlier in self._cached if prompt[: len(earlier)] == earlier]
        self._cached.append(prompt)
        return max(hits, default=0)


def _unmarked(block):
    return {name: value for name, value in block.items() if name != "cache_control"}


def _json(value):
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _tokens(value):
    return ceil(len(_json(value).encode()) / BYTES_PER_TOKEN)


def _stream(events):
    return Reply(200, "".join(events).encode(), {"Content-Type": "text/event-stream"})
