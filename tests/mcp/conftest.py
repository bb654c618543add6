import os
import sys
from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

from mixwright.app.workspace import Workspace
from mixwright.mcp.server import build_server
from tests.make.conftest import shelf  # noqa: F401
from tests.mix.conftest import empty_scene, scene, spotify  # noqa: F401


class Host:
    """The official client, called from ordinary test code."""

    def __init__(self, portal, client):
        self.portal, self.client = portal, client

    def tools(self):
        return {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}

    def attempt(self, tool, **arguments):
        return self.portal.call(self.client.call_tool, tool, arguments)

    def call(self, tool, **arguments):
        result = self.attempt(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.attempt(tool, **arguments)
        assert result.is_error
        return result.content[0].text


@pytest.fixture
def connect():
    """With a mode, start the real command and speak over its standard streams; else serve in this process."""
    with ExitStack() as stack:

        def start(mode=None):
            command = StdioServerParameters(
                command=sys.executable, args=["-m", "mixwright", "mcp"], env=dict(os.environ)
            )
            client = Client(command, mode=mode) if mode else Client(build_server(Workspace))
            portal = stack.enter_context(start_blocking_portal())
            return Host(portal, stack.enter_context(portal.wrap_async_context_manager(client)))

        yield start


@pytest.fixture
def sharing(monkeypatch):
    monkeypatch.setenv("MIXWRIGHT_SHARE_LIBRARY", "true")
