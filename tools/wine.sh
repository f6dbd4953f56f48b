#!/usr/bin/env bash
# Builds the Windows downloads under Wine, and tries them there. A release is built by this too.
# It needs micromamba and uv. Apart from Debian's packages, all that it installs stays in build/wine.
#
#   tools/wine.sh [PYTEST OPTIONS]          builds, installs and plays the downloads
#   tools/wine.sh suite [PYTEST OPTIONS]    runs the test suite on Windows's Python
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/wine
python=$work/python
export WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" # The debugger would wait for ever.
tools/apt_install.sh gcc-mingw-w64-x86-64 nsis wine wine64 xauth xdotool xvfb
mkdir -p "$work"
trap 'wineserver -k || true' EXIT

install_into() {
    uv pip install -q --python-platform windows --python-version 3.11 --target "$@"
}

# Wine's output is piped, because sending it to a file kills python.exe.
windows_python() {
    # shellcheck disable=SC2016
    WINEPATH="Z:$python;Z:$python/Library/bin" xvfb-run -a sh -c \
        'wine "$@" </dev/null; status=$?; wineserver -k; wineserver -w; exit $status' \
        sh "$python/python.exe" "$@" 2>&1 | cat
}

if [ ! -d "$WINEPREFIX" ]; then
    xvfb-run -a sh -c 'wineboot -i && wine winecfg -v win10 && wineserver -w'
fi
if [ ! -d "$python/Lib/site-packages/PyInstaller" ]; then
    rm -rf "$python"
    micromamba create -q -y -p "$python" -c conda-forge --platform win-64 \
        "python=$(cat packaging/python-version.txt)"
    rm -rf "${python:?}/lib" # On a case-sensitive disk it would hide Lib.
fi
grep -v ^ziglang packaging/versions.txt | install_into "$python/Lib/site-packages" --no-deps -r -

# Zig does not run under Wine 8, so the same version of it compiles the core from here.
uv run --with "$(grep ^ziglang packaging/versions.txt)" python -c '
from solitaire.core.build import LIBRARY, build
build(LIBRARY.with_suffix(".dll"), zig_target="x86_64-windows-gnu")'

if [ "${1:-}" = suite ]; then
    install_into "$work/tests" babel hypothesis psutil pytest pytest-xdist
    # Beside python.exe, so that AccessKit loads in the tests.
    x86_64-w64-mingw32-gcc -shared -o "$python/bcryptprimitives.dll" \
        tests/packaged/wine_repairs.c -ladvapi32
    trap 'rm "$python/bcryptprimitives.dll"; wineserver -k || true' EXIT
    PYTHONPATH="Z:$work/tests" windows_python -m pytest -n 0 "${@:2}"
    exit
fi

windows_python tools/package.py build/wine/dist
uv run python -m tools.windows_downloads "$work/dist" # With Linux's NSIS.
windows_python tools/release.py run build/wine/dist
mkdir -p dist
cp "$work"/dist/*.zip "$work"/dist/*.exe dist/

rm -rf "$work/My games"
uv run python -m zipfile -e "$work"/dist/*.zip "$work/My games"
# Each test has a new display, which a running Wine server would not notice.
restart="sh -c 'wineserver -k; wineserver -w; exec wine \"\$@\"' sh"
SOLITAIRE_WINE=$work SOLITAIRE_PROGRAM="$restart '$work/My games/solitaire/solitaire.exe'" \
    uv run pytest -n 0 --capture=no tests/packaged/test_{windows,playing}.py "$@" </dev/null 2>&1 | cat
