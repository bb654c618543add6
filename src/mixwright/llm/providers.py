"""From "provider:name" to a model. Only that provider's SDK is imported, since each takes a second."""

import os
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from pydantic_ai.models import Model

from mixwright.llm.failure import ModelFailure, importing_the_extra

# Some servers take no key, but the SDKs insist on one.
_NO_KEY = "none"
_RESENDS = 1


def _anthropic(name: str, url: str, key: str) -> Model:
    from anthropic import AsyncAnthropic
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    # This SDK adds the version itself.
    client = AsyncAnthropic(base_url=url.removesuffix("/v1"), api_key=key, max_retries=_RESENDS)
    return AnthropicModel(name, provider=AnthropicProvider(anthropic_client=client))


def _openai(name: str, url: str, key: str) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.providers.openai import OpenAIProvider

    client = AsyncOpenAI(base_url=url, api_key=key, max_retries=_RESENDS)
    return OpenAIChatModel(name, provider=OpenAIProvider(openai_client=client))


def _local(name: str, url: str, key: str) -> Model:
    from openai import AsyncOpenAI
    from pydantic_ai.models.ollama import OllamaModel
    from pydantic_ai.providers.ollama import OllamaProvider

    # This dialect limits a reply by `max_tokens`, which every compatible server knows.
    client = AsyncOpenAI(base_url=url, api_key=key, max_retries=_RESENDS)
    return OllamaModel(name, provider=OllamaProvider(openai_client=client))


class Provider(NamedTuple):
    build: Callable[[str, str, str], Model]
    url: str
    key_variable: str
    hosted: bool


PROVIDERS = {
    "anthropic": Provider(_anthropic, "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", hosted=True),
    "openai": Provider(_openai, "https://api.openai.com/v1", "OPENAI_API_KEY", hosted=True),
    "ollama": Provider(_local, "http://127.0.0.1:11434/v1", "OLLAMA_API_KEY", hosted=False),
    "llama-cpp": Provider(_local, "http://127.0.0.1:8080/v1", "LLAMA_API_KEY", hosted=False),
}


class Endpoint(NamedTuple):
    provider: str
    name: str
    url: str

    def __str__(self) -> str:
        return f"{self.provider}:{self.name}"

    @property
    def hosted(self) -> bool:
        return PROVIDERS[self.provider].hosted

    @property
    def key_variable(self) -> str:
        return PROVIDERS[self.provider].key_variable

    def connect(self) -> Model:
        provider = PROVIDERS[self.provider]
        key = os.environ.get(self.key_variable, "").strip()
        # "openai" at another address is how many keyless local servers are reached.
        if not key and self.hosted and (self.provider == "anthropic" or self.url == provider.url):
            raise ModelFailure(f"{self} needs a key. Set {self.key_variable}.")
        if not (key.isascii() and key.isprintable()):
            raise ModelFailure(f"{self.key_variable} holds characters that no key has. Copy the key again.")
        with importing_the_extra():
            return provider.build(self.name, self.url, key or _NO_KEY)


def endpoint(model: str, url: str | None) -> Endpoint:
    provider, _, name = model.strip().partition(":")
    if provider not in PROVIDERS or not name:
        raise ModelFailure(
            f"The model '{model}' is not of the form provider:name. Set MIXWRIGHT_MODEL to one such as "
            f"anthropic:claude-haiku-4-5; the providers are {', '.join(PROVIDERS)}."
        )
    address = (url or PROVIDERS[provider].url).strip().rstrip("/")
    if not _is_web_address(address):
        raise ModelFailure("MIXWRIGHT_MODEL_URL is not an address. Set it like http://127.0.0.1:8080/v1.")
    return Endpoint(provider, name, address)


def _is_web_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
