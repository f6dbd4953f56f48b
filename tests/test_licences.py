"""A build stops at anything whose licence is not known."""

from pathlib import Path

import accesskit
import pytest

from tools import licences


def library(tmp_path, name, content=b"", kind="BINARY"):
    (tmp_path / "file").write_bytes(content)
    return [(name, tmp_path / "file", kind)]


def test_what_is_compiled_into_sdl_and_accesskit_is_found(tmp_path):
    module = Path(accesskit.accesskit.__file__)
    binaries = library(tmp_path, "pygame_ce.libs/libSDL2_image-2-8d9ce0af.0.so.0")
    texts = licences.needed(
        ["json"], [*binaries, (f"accesskit/{module.name}", module, "EXTENSION")]
    )
    assert {"nanosvg", "rust-crates", "accesskit-LICENSE.chromium", "python"} <= texts.keys()
    assert "tiff" not in texts


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("libcrypto.so.1.1", "openssl-1.1"),
        ("libcrypto.so.3", "openssl"),
        ("libcrypto.3.dylib", "openssl"),
    ],
)
def test_each_version_of_openssl_gets_its_own_licence(tmp_path, name, text):
    texts = licences.needed([], library(tmp_path, name))
    assert [each for each in texts if each.startswith("openssl")] == [text]


@pytest.mark.parametrize(
    ("name", "content", "kind", "named"),
    [
        ("libreadline.so.8", b"", "BINARY", "libreadline"),
        ("stray.pyd", b"", "EXTENSION", "module stray"),
        ("SDL2.dll", b"index.crates.io-19\\left-pad-1.0.2\\src", "BINARY", "left-pad"),
    ],
)
def test_an_unknown_library_stops_the_build(tmp_path, name, content, kind, named):
    with pytest.raises(SystemExit, match=named):
        licences.needed([], library(tmp_path, name, content, kind))


def test_every_library_in_the_list_has_its_text():
    patterns = (licences.ROOT / "packaging" / "libraries.toml").read_text(encoding="utf-8")
    names = {name for names in licences.tomllib.loads(patterns).values() for name in names}
    assert [name for name in names if not (licences.KEPT / f"{name}.txt").exists()] == []
