import pytest

from tests.crew.shop import Shop
from tests.scripted_model import ScriptedModel


@pytest.fixture
def shop(tmp_path, home, cli):
    shop = Shop(tmp_path / "the shop", home, cli)
    shop.folder.mkdir()
    shop.git("init", "--quiet", "--initial-branch=main")
    shop.commit({"README.md": "A shop.\n"})
    return shop


@pytest.fixture
def model():
    with ScriptedModel() as model:
        yield model
