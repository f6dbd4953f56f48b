"""The README's examples, and its promise that an installed wheel works outside the checkout."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile

import pytest

import solitaire
from solitaire.cli.main import main
from tests.cases import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_python_examples():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"^\$ solitaire (.*)\n([^$`]*)", README, re.M)
)
def test_the_command_line_examples(capsys, command, output):
    assert main(shlex.split(command)) == 0
    assert doctest.OutputChecker().check_output(output, capsys.readouterr().out, doctest.ELLIPSIS)


def test_the_manual_names_the_whole_public_api():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert [name for name in solitaire.__all__ if f"`{name}" not in page] == []


@pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")
def test_the_wheel_draws_a_table_outside_the_checkout(tmp_path):
    subprocess.run(["uv", "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = """
import pygame, solitaire
from solitaire.cli.main import main
from solitaire.storage import catalogue, paths
assert "site" in paths.resource("assets").parts and "site" in paths.resource("seeds").parts
assert all(map(catalogue.grades, solitaire.VARIANTS.values()))
assert main(["solve", "mcclellan 54"]) == 0
pygame.display.init()
pygame.event.post(pygame.event.Event(pygame.QUIT))
assert main([]) == 0
"""
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
