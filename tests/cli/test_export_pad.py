import gzip
import json

import pytest

from lore_widgets.cli import main


def export(folder):
    with pytest.raises(SystemExit) as stop:
        main(["export-pad", str(folder)])
    return stop.value.code


def test_the_whole_site_is_at_most_150_kb_gzipped(tmp_path):
    site = tmp_path / "new/pad"
    assert export(site) == 0
    icons = json.loads((site / "manifest.webmanifest").read_text())["icons"]
    sizes = {file.name: len(gzip.compress(file.read_bytes())) for file in site.iterdir()}
    assert {"index.html", "service-worker.js", *(icon["src"] for icon in icons)} <= set(sizes)
    assert sum(sizes.values()) <= 150_000


def test_an_earlier_export_is_replaced(tmp_path):
    export(tmp_path)
    (tmp_path / "service-worker.js").write_text("old")
    assert export(tmp_path) == 0
    assert (tmp_path / "service-worker.js").read_text() != "old"


@pytest.mark.parametrize("name", ["index.html", "service-worker.js"])
def test_another_site_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "is not the score pad's" in export(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_file_in_the_folders_place(tmp_path):
    (tmp_path / "pad").touch()
    assert "Cannot write to" in export(tmp_path / "pad")
