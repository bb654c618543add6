"""The `mcp` command."""

from mixwright.cli.options import DemoFlag, open_workspace
from mixwright.cli.output import JsonFlag
from mixwright.errors import needs_extra


def mcp(*, demo: DemoFlag = False, as_json: JsonFlag = False) -> None:
    """Serve agents over the Model Context Protocol, on standard input and output."""
    with needs_extra("mcp"):
        from mixwright.mcp.server import build_server

    build_server(lambda: open_workspace(demo)).run("stdio")
