import shutil

import pytest

from tests.support.storage import CURRENT


@pytest.fixture
def evening(tmp_path):
    """A data folder with every kind of file."""
    return shutil.copytree(CURRENT, tmp_path / "data")
