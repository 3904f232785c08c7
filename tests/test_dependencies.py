"""What the project needs is declared, pinned where it is deployed, and checked before a build."""

import ast
import os
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.browser.harness import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_USERS = EXTRAS.keys() - {"dev", "benchmark"}


def by_name(lines):
    return {canonicalize_name(each.name): each for each in map(Requirement, lines)}


def declared(extras):
    return by_name(PROJECT["dependencies"] + [line for name in extras for line in EXTRAS[name]])


def imported_in(folder):
    found = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.add(node.module.partition(".")[0])
    ours = {"benchmarks", "codegen", "deals", "lore_widgets", "tests"}
    return found - sys.stdlib_module_names - ours


@pytest.mark.parametrize(
    ("folder", "extras"), [("lore_widgets", FOR_USERS), ("tests", EXTRAS), ("benchmarks", EXTRAS)]
)
def test_every_imported_package_is_declared(folder, extras):
    providers, names = packages_distributions(), declared(extras).keys()
    undeclared = {
        module
        for module in imported_in(folder)
        if not names & set(map(canonicalize_name, providers.get(module, [module])))
    }
    assert undeclared == set()


def test_the_constraints_pin_every_dependency_within_its_bounds():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = by_name(line for line in lines if not line.startswith("#"))
    for name, wanted in declared(EXTRAS.keys() - {"benchmark"}).items():
        if name != PROJECT["name"]:
            [pin] = pins[name].specifier
            assert pin.operator == "=="
            assert pin.version in wanted.specifier, name


def test_make_refuses_an_old_python_before_it_builds_anything(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 13)")
    (tmp_path / "pyproject.toml").touch()
    made = subprocess.run(
        ["make", "--file", ROOT / "Makefile", "run", f"PYTHON={sys.executable}"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert made.returncode != 0
    assert "needs Python 3.11 or later" in made.stdout
    assert not (tmp_path / ".venv").exists()
