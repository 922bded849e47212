import pytest

from tests.support import run


@pytest.fixture
def check(tmp_path):
    def check(text, *options):
        (tmp_path / "q.yaml").write_text(text, encoding="utf-8")
        return run("check", tmp_path / "q.yaml", *options)

    return check
