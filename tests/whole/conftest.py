from tests.make.conftest import shelf  # noqa: F401
from tests.mcp.conftest import connect, sharing  # noqa: F401
from tests.mix.conftest import empty_scene, scene, spotify  # noqa: F401
