"""The tools and benchmarks take too long to run here, but each must at least still load."""

import importlib

import pytest

from tests.cases import ROOT

SCRIPTS = [*(ROOT / "tools").rglob("*.py"), *(ROOT / "benchmarks").glob("*.py")]
MODULES = sorted(".".join(path.relative_to(ROOT).with_suffix("").parts) for path in SCRIPTS)


@pytest.mark.parametrize("name", MODULES)
def test_it_imports_only_what_exists(name):
    assert importlib.import_module(name).__doc__
