import pytest


@pytest.fixture
def write(tmp_path):
    def write_file(name, content, encoding="utf-8"):
        path = tmp_path / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write_file


@pytest.fixture
def load(cli, write):
    """Import some content under a name, and give the report."""

    def import_file(name, content, *options, encoding="utf-8"):
        result = cli("import", write(name, content, encoding), *options, "--json")
        assert result.code == 0, result.err
        return result.json

    return import_file


@pytest.fixture
def tracks(workspace):
    """The library as it is now, by title."""
    return lambda: {track.title: track for track in workspace.library().tracks()}


@pytest.fixture
def dump(workspace):
    def dump_store():
        with workspace.store.reading() as db:
            return list(db.iterdump())

    return dump_store
