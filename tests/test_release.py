"""The scripts behind the release workflow. tests/packaged runs real downloads with them."""

import hashlib
import shutil
import sys
import tarfile
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest
from packaging.requirements import Requirement

from solitaire import __version__
from tools import release


def test_a_tag_must_be_the_programs_version():
    release.check_tag(f"v{__version__}")
    for tag in (__version__, f"v{__version__}-rc1", "v0.0.1"):
        with pytest.raises(SystemExit, match="the program's version is"):
            release.check_tag(tag)


def test_a_release_needs_every_download_and_gets_checksums(tmp_path):
    *others, last = release.DOWNLOADS
    for name in others:
        (tmp_path / name).write_text(name)
    with pytest.raises(SystemExit, match=last):
        release.gather(tmp_path)
    assert not (tmp_path / "SHA256SUMS").exists()
    (tmp_path / last).write_bytes(b"cards")
    for _again in range(2):
        release.gather(tmp_path)
    lines = (tmp_path / "SHA256SUMS").read_text().splitlines()
    assert f"{hashlib.sha256(b'cards').hexdigest()}  {last}" in lines
    assert len(lines) == len(release.DOWNLOADS)


def test_no_download_and_a_large_one_are_both_refused(tmp_path):
    with pytest.raises(SystemExit, match="no download"):
        release.run_downloads(tmp_path)
    (tmp_path / "large.zip").write_bytes(bytes(release.MAX_BYTES))
    with pytest.raises(SystemExit, match="too many"):
        release.run_downloads(tmp_path)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="needs objdump")
def test_a_linux_download_with_a_binary_for_a_newer_glibc_is_refused(tmp_path, monkeypatch):
    with tarfile.open(tmp_path / release.DOWNLOADS[0], "w:xz") as archive:
        archive.add(Path("/bin/sh").resolve(), "solitaire/_internal/shell")
    monkeypatch.setattr(release, "OLDEST_GLIBC", (2, 3))
    with pytest.raises(SystemExit, match=r"shell needs glibc 2\.\d\d"):
        release.check_glibc(tmp_path)


def test_windows_on_arm_needs_no_accesskit():
    project = tomllib.loads((release.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [marker] = [Requirement(each).marker for each in project["dependencies"] if "accesskit" in each]
    machines = [("win32", "ARM64"), ("win32", "AMD64"), ("darwin", "arm64"), ("linux", "aarch64")]
    needed = [marker.evaluate({"sys_platform": a, "platform_machine": b}) for a, b in machines]
    assert needed == [False, True, True, True]


def test_the_windows_installer_gets_its_folder_without_quotes(tmp_path):
    setup, folder = tmp_path / "setup.exe", tmp_path / "My games"
    with patch("subprocess.run") as run, release._opened(setup, folder):
        pass
    assert [call.args[0] for call in run.call_args_list] == [
        f'"{setup}" /S /D={folder}',
        f'"{folder / "uninstall.exe"}" /S _?={folder}',
    ]
