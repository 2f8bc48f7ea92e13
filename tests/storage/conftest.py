import shutil

import pytest

from tests.support.storage import FIXTURES


@pytest.fixture
def evening(tmp_path):
    """A data folder with every kind of file."""
    return shutil.copytree(FIXTURES / "v1", tmp_path / "data")
