"""The steps of a release, which the workflow calls. They need only Python and the system's tools.

python tools/release.py tag TAG          refuses a tag that is not the program's version
python tools/release.py run FOLDER       unpacks or installs each download, runs it, and removes it
python tools/release.py glibc FOLDER     refuses a Linux download that needs a glibc newer than 2.28
python tools/release.py gather FOLDER    checks that every download is there, and writes checksums
"""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
from solitaire import __version__  # noqa: E402
from tools import glibc  # noqa: E402

MAX_BYTES = 20_000_000
OLDEST_GLIBC = (2, 28)  # That of Debian 10 and RHEL 8.
# A release needs these. The Mac's are added if their build, which has never been tried, succeeds.
DOWNLOADS = (
    f"solitaire-{__version__}-linux-x86_64.tar.xz",
    f"mcclellan-solitaire_{__version__}_amd64.deb",
    f"solitaire-{__version__}-windows-amd64.zip",
    f"solitaire-{__version__}-windows-setup.exe",
)
_ENDINGS = (".tar.xz", ".deb", ".zip", ".exe")


def check_tag(tag: str) -> None:
    if tag != f"v{__version__}":
        raise SystemExit(f"The tag is {tag}, but the program's version is {__version__}.")
    [metainfo] = (ROOT / "packaging" / "linux").glob("*.metainfo.xml")
    if re.findall('<release version="(.*?)"', metainfo.read_text("utf-8"))[0] != __version__:
        raise SystemExit(f"The newest release in {metainfo.name} is not {__version__}.")


def _call(*words: object) -> None:
    subprocess.run(list(map(str, words)), check=True, timeout=600)


def _call_nsis(program: Path, last_option: str) -> None:
    """NSIS forbids quotes round its last option, which Python would add to a path with spaces."""
    subprocess.run(f'"{program}" /S {last_option}', check=True, timeout=600)


@contextmanager
def _opened(download: Path, folder: Path) -> Iterator[Path]:
    """Gives the program. A Debian package is only unpacked, since installing it takes root."""
    if download.suffix == ".exe":
        _call_nsis(download, f"/D={folder}")
        yield folder / "solitaire.exe"
        _call_nsis(folder / "uninstall.exe", f"_?={folder}")  # In place, so that it is waited for.
    elif download.suffix == ".deb":
        _call("dpkg-deb", "--extract", download, folder)
        yield folder / "usr" / "bin" / "solitaire"
    elif "macos" in download.name:
        _call("ditto", "-x", "-k", download, folder)
        yield folder / "Solitaire.app" / "Contents" / "MacOS" / "solitaire"
    else:
        shutil.unpack_archive(download, folder)
        yield (
            folder / "solitaire" / ("solitaire.exe" if "windows" in download.name else "solitaire")
        )


def _check_size(download: Path) -> None:
    if download.stat().st_size >= MAX_BYTES:
        raise SystemExit(f"{download.name} has {download.stat().st_size:,} bytes: too many.")


def run_downloads(folder: str) -> None:
    downloads = [path for path in Path(folder).resolve().iterdir() if path.name.endswith(_ENDINGS)]
    if not downloads:
        raise SystemExit(f"There is no download in {folder}.")
    for download in downloads:
        _check_size(download)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            home, log = Path(scratch, "home"), Path(scratch, "home", "errors.log")
            with _opened(download, Path(scratch, "program")) as program:
                status = subprocess.run([program, "--self-check", home], timeout=600).returncode
            if status:
                report = log.read_text(encoding="utf-8") if log.exists() else ""
                raise SystemExit(f"{download.name} does not run.\n{report}")
        print(f"{download.name} runs.")


def check_glibc(folder: str) -> None:
    """Looks at every binary in the Linux downloads themselves."""
    for name in DOWNLOADS[:2]:
        with tempfile.TemporaryDirectory() as scratch, _opened(Path(folder, name), Path(scratch)):
            needs = glibc.needs_in(Path(scratch))
        too_new = [
            f"{file.name} needs glibc {glibc.as_text(version)}"
            for file, version in needs.items()
            if version > OLDEST_GLIBC
        ]
        if too_new:
            raise SystemExit(f"In {name}: {'; '.join(too_new)}.")
        print(f"{name}: {len(needs)} binaries need glibc {glibc.as_text(max(needs.values()))}.")


def gather(folder: str) -> None:
    if missing := [name for name in DOWNLOADS if not Path(folder, name).exists()]:
        raise SystemExit(f"Missing: {', '.join(missing)}")
    files = sorted(path for path in Path(folder).iterdir() if path.name != "SHA256SUMS")
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files]
    Path(folder, "SHA256SUMS").write_bytes("".join(lines).encode())


if __name__ == "__main__":
    steps = {"tag": check_tag, "run": run_downloads, "glibc": check_glibc, "gather": gather}
    if len(sys.argv) != 3 or sys.argv[1] not in steps:
        raise SystemExit(__doc__)
    steps[sys.argv[1]](sys.argv[2])
