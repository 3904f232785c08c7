"""The package as users get it: built from the checkout, and run far from it."""

import os
import re
import subprocess
import sys
import tomllib
import urllib.request
import zipfile

import pytest

import lore_widgets
from tests.browser.app_server import AppServer
from tests.browser.harness import ROOT


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built from the sdist and unpacked as pip would."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_serves_the_app_by_itself(installed, tmp_path):
    class Installed(AppServer):
        def environment(self):
            return super().environment() | {"PYTHONPATH": str(installed)}

    where = subprocess.check_output(
        [sys.executable, "-c", "import lore_widgets; print(lore_widgets.__file__)"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        text=True,
    )
    assert where.startswith(str(installed))
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Installed(tmp_path) as server, opener.open(server.url, timeout=120) as page:
        assert "application/vnd.jupyter.widget-view+json" in page.read().decode()


def test_the_wheel_has_every_bundle_and_notebook(installed):
    def names(folder, pattern):
        return {file.stem for file in folder.glob(pattern)}

    package = installed / "lore_widgets"
    assert names(package / "static", "*.js") == names(ROOT / "js/src/entries", "*") | {
        f"{path.parts[-3]}-{path.stem}" for path in ROOT.glob("js/src/games/*/entries/*")
    }
    assert names(package / "notebooks", "*.ipynb") == names(ROOT / "notebooks", "*.ipynb")


def test_the_rules_load_without_jupyter():
    code = "import sys, lore_widgets as lw; lw.new_game('lore', 'A B'.split()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lore_widgets.games.lore.rules" in loaded
    assert not {"traitlets", "IPython", "openpyxl"} & set(loaded)


def test_the_public_names():
    public = {"new_game", "load_game", "Table", "ScorePad", "LoreError", "IllegalMove"}
    assert set(lore_widgets.__all__) == public
    assert all(callable(getattr(lore_widgets, name)) for name in public)


def test_conda_and_pip_ask_for_the_same_libraries():
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    conda = re.findall(r"^  - (\S+)", (ROOT / "environment.yml").read_text(), re.MULTILINE)
    assert {each.partition(";")[0] for each in wanted} <= set(conda)


@pytest.mark.parametrize(
    "page", ["README.md", "docs/python.md", "docs/widgets.md", "docs/reinforcement-learning.md"]
)
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert examples
    monkeypatch.chdir(tmp_path)
    exec("\n".join(examples), {})
