"""An export that cannot be made says why, and leaves the folder as it was."""

import pytest

from lore_widgets import LoreError
from lore_widgets.cli import main
from lore_widgets.serverless import runtime
from lore_widgets.serverless.export import export_site


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture
def earlier(tmp_path, monkeypatch):
    """An earlier export, with nothing in the cache."""
    monkeypatch.setenv(runtime.CACHE_VARIABLE, str(tmp_path / "cache"))
    site = tmp_path / "site"
    (site / "edition-0123456789ab").mkdir(parents=True)
    (site / "edition-0123456789ab/site.js").write_text("old")
    (site / "index.html").write_text('<meta content="lore-widgets export-site">')
    return site


@pytest.mark.parametrize(
    ("npm", "why"),
    [
        (None, "npm is not installed"),
        ("echo 'network is down' >&2; exit 1", "Cannot fetch Pyodide.\nnetwork is down"),
        ("echo other > pyodide.tgz", "its hash differs"),
    ],
)
def test_a_runtime_that_cannot_be_had_changes_nothing(earlier, tmp_path, monkeypatch, npm, why):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    before = files_in(earlier)
    for folder in (earlier, tmp_path / "new"):
        with pytest.raises(LoreError, match=why):
            export_site(folder)
    assert files_in(earlier) == before
    assert not (tmp_path / "new").exists()
    assert list((tmp_path / "cache").iterdir()) == []


def test_somebody_elses_files_are_not_replaced(earlier):
    (earlier / "index.html").write_text("My blog")
    with pytest.raises(LoreError, match="is not this site's"):
        export_site(earlier)
    with pytest.raises(LoreError, match="is a file"):
        export_site(earlier / "index.html")
    assert (earlier / "index.html").read_text() == "My blog"


@pytest.mark.slow
def test_the_runtime_is_fetched_once_and_again_if_damaged(earlier, monkeypatch):
    fetched = runtime.runtime()
    sound = files_in(fetched)
    (fetched / "pyodide.mjs").write_text("damaged")
    assert files_in(runtime.runtime()) == sound

    monkeypatch.setattr(runtime, "_fetch_pyodide", None)
    (earlier / "CNAME").write_text("lore.example")
    export_site(earlier)
    (edition,) = earlier.glob("edition-*")
    assert edition.name in (earlier / "index.html").read_text()
    assert (earlier / "CNAME").read_text() == "lore.example"


def test_the_folder_is_checked_before_any_notebook_is_run(earlier):
    (earlier / "index.html").write_text("My blog")
    (lesson := earlier / "broken.ipynb").write_text("No notebook")
    with pytest.raises(SystemExit, match="is not this site's"):
        main(["export-site", str(earlier), "--lesson", str(lesson)])
