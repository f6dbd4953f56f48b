"""Gathers the licence of everything that a build holds, and stops the build if one is unknown."""

import importlib.metadata
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import font_source_sans_pro
import pygame

ROOT = Path(__file__).parent.parent
KEPT = ROOT / "packaging" / "licences"
# Rust writes the paths of its sources into a program, for the messages of its panics.
_CRATE = re.compile(rb"(?:crates\.io-\w+|rust[/\\]deps)[/\\]([\w-]+?)-\d+\.\d+\.\d+")

Texts = dict[str, Path]  # By the name that each gets in the download.


class UnlicensedError(SystemExit):
    def __init__(self, what: str) -> None:
        super().__init__(f"The build holds something with no known licence: {what}")


def _kept(*names: str) -> Texts:
    return {name: KEPT / f"{name}.txt" for name in names}


def _of_distribution(name: str) -> Texts:
    files = [file for file in importlib.metadata.files(name) or () if "dist-info" in str(file)]
    found = [file for file in files if file.name.startswith(("LICENSE", "COPYING", "AUTHORS"))]
    if not found:
        raise UnlicensedError(f"the package {name}")
    return {f"{name}-{file.name.removesuffix('.txt')}": Path(file.locate()) for file in found}


def _of_module(name: str, distributions: Mapping[str, list[str]]) -> Texts:
    """For a top-level module or package."""
    if name == "solitaire" or name in sys.stdlib_module_names or name.startswith("_sysconfigdata"):
        return {}
    if name == "pygame":
        lgpl = Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt"
        return {"pygame-ce": lgpl} | _kept("sdl_gfx", "sse2neon-h")
    if name == "font_source_sans_pro":
        return {"source-sans-pro": Path(font_source_sans_pro.font_directory) / "LICENSE.txt"}
    if name == "_cffi_backend":
        return _of_distribution("cffi") | _kept("libffi")  # Its wheels have libffi compiled in.
    if name not in distributions:
        raise UnlicensedError(f"the module {name}")
    return _of_distribution(distributions[name][0])


def _of_library(name: str) -> Texts:
    patterns = tomllib.loads((ROOT / "packaging" / "libraries.toml").read_text(encoding="utf-8"))
    for pattern, licences in patterns.items():
        if fnmatchcase(name.lower().removeprefix("lib"), pattern):
            return _kept(*licences)
    raise UnlicensedError(f"the library {name}; see packaging/libraries.toml")


def _of_crates_in(path: Path) -> Texts:
    crates = {name.decode() for name in _CRATE.findall(path.read_bytes())}
    listed = set((KEPT / "rust-crates.txt").read_text(encoding="utf-8").split())
    if crates - listed:
        raise UnlicensedError(f"the Rust crates {sorted(crates - listed)} in {path.name}")
    return _kept("rust-crates", "apache-2.0") if crates else {}


def _always() -> Texts:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = (home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    python = next(path for path in pythons if path.exists())
    texts = {"solitaire": ROOT / "LICENSE", "python": python} | _of_distribution("pyinstaller")
    texts |= _kept("expat", "mpdecimal", "zlib")  # Python may have these compiled in.
    return texts | _kept("nsis") if sys.platform == "win32" else texts


def needed(modules: Iterable[str], binaries: Iterable[tuple[str, str, str]]) -> Texts:
    """`binaries` has PyInstaller's entries: the place in the download, the source and the kind."""
    texts, top_names = _always(), {name.split(".")[0] for name in modules}
    for place, source, kind in binaries:
        if kind == "EXTENSION":
            parts = Path(place).parts
            top_names.add((parts[-1] if "lib-dynload" in parts else parts[0]).split(".")[0])
        else:
            texts |= _of_library(Path(place).name)
        if kind != "SYMLINK":
            texts |= _of_crates_in(Path(source))
    distributions = importlib.metadata.packages_distributions()
    for name in sorted(top_names):
        texts |= _of_module(name, distributions)
    return texts


def write(folder: Path, texts: Texts) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, path in texts.items():
        shutil.copyfile(path, folder / f"{name}.txt")
    notice = (ROOT / "packaging" / "notice.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(notice.format(pygame=pygame.__version__), encoding="utf-8")
