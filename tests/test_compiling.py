"""The C code is compiled by an install or a build, on any machine, and never by the game."""

import ctypes
import os
import subprocess
import sys
import tomllib

import pytest

from solitaire import __version__
from solitaire.core import build
from tests.cases import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
needs_compiler = pytest.mark.skipif(not build.can_compile(), reason="needs a C compiler")
needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Stands in for a system whose only programs are the given shell scripts."""

    def pretend(system, processor, **programs):
        monkeypatch.setattr("platform.system", lambda: system)
        monkeypatch.setattr("platform.machine", lambda: processor)
        monkeypatch.setenv("PATH", str(tmp_path))
        for name, script in programs.items():
            program = tmp_path / name.replace("_", "-")
            program.write_text(f"#!/bin/sh\n{script}\n")
            program.chmod(0o755)
        build.has_system_compiler.cache_clear()

    yield pretend
    build.has_system_compiler.cache_clear()


@needs_compiler
def test_every_c_file_of_the_folder_goes_into_the_library(tmp_path, monkeypatch):
    (tmp_path / "one.c").write_text("int six(void) { return 6; }")
    (tmp_path / "two.c").write_text("int six(void); int more(void) { return six() + 1; }")
    monkeypatch.setattr(build, "FOLDER", tmp_path)
    assert ctypes.CDLL(str(build.build(tmp_path / build.LIBRARY.name))).more() == 7


@needs_compiler
def test_code_that_does_not_compile_leaves_the_last_library(tmp_path, monkeypatch):
    (tmp_path / "bad.c").write_text("this is not C")
    (tmp_path / "last.so").write_text("last")
    monkeypatch.setattr(build, "FOLDER", tmp_path)
    with pytest.raises(SystemExit, match="does not compile"):
        build.build(tmp_path / "last.so")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bad.c", "last.so"]
    assert (tmp_path / "last.so").read_text() == "last"


def test_uv_watches_all_that_the_library_is_made_from():
    patterns = [key["file"] for key in PROJECT["tool"]["uv"]["cache-keys"] if "file" in key]
    watched = {path for pattern in patterns for path in ROOT.glob(pattern)}
    assert {*(ROOT / "solitaire").rglob("*.[ch]"), build.FOLDER / "build.py"} <= watched


def test_uv_can_renew_its_lock_file_without_a_compiler():
    assert PROJECT["project"]["version"] == __version__
    assert "ziglang" not in str([PROJECT["project"], PROJECT["dependency-groups"]])


def test_a_missing_library_gets_one_line_and_is_not_compiled(tmp_path):
    script = """
import pathlib, sys
from solitaire.cli.main import main
from solitaire.core import build
build.LIBRARY = pathlib.Path(sys.argv[1])
sys.exit(main(["review", "mcclellan 1 d w-f"]))
"""
    command = [sys.executable, "-c", script, os.fspath(tmp_path / "gone.so")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "gone.so cannot be loaded: install the game again" in done.stderr
    assert not (tmp_path / "gone.so").exists()


@pytest.mark.parametrize(
    ("system", "processor", "python_says", "tag"),
    [
        ("Darwin", "arm64", "macosx-15.6-arm64", "macosx_11_0_arm64"),
        ("Darwin", "arm64", "macosx-10.9-universal2", "macosx_11_0_arm64"),
        ("Darwin", "x86_64", "macosx-10.9-universal2", "macosx_10_15_x86_64"),
        ("Linux", "aarch64", "linux-aarch64", "linux_aarch64"),
        ("Windows", "AMD64", "win-amd64", "win_amd64"),
    ],
)
def test_a_wheel_is_tagged_for_what_it_holds(
    machine, monkeypatch, system, processor, python_says, tag
):
    machine(system, processor)
    monkeypatch.setattr("sysconfig.get_platform", lambda: python_says)
    assert build.wheel_platform() == tag


@needs_shell
@pytest.mark.parametrize(
    ("system", "xcode_select", "called"),
    [
        ("Darwin", "exit 2", False),
        ("Darwin", "echo /removed/CommandLineTools", False),
        ("Darwin", "echo /", True),
        ("Windows", "", False),
        ("Linux", "", True),
    ],
)
def test_cc_is_not_called_on_windows_or_on_a_mac_without_apples_tools(
    machine, tmp_path, system, xcode_select, called
):
    machine(system, "arm64", xcode_select=xcode_select, cc=f": > '{tmp_path}/called'")
    assert (build.has_system_compiler(), (tmp_path / "called").exists()) == (called, called)


@needs_shell
@pytest.mark.parametrize("programs", [{}, {"cc": "exit 1"}], ids=["missing", "broken"])
def test_a_cc_that_cannot_compile_does_not_count(machine, programs):
    machine("Linux", "x86_64", **programs)
    assert not build.has_system_compiler()
