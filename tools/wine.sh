#!/usr/bin/env bash
# Builds the Windows package under Wine, then plays it with the packaged game's own tests.
# Needs wine, wine64, xvfb, xdotool, micromamba and uv. All that it installs stays in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/wine
python=$work/python
export WINEPREFIX=$work/prefix WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
mkdir -p "$work"
trap 'wineserver -k || true' EXIT

if [ ! -d "$WINEPREFIX" ]; then
    xvfb-run -a sh -c 'wineboot -i && wine winecfg -v win10 && wineserver -w'
fi
if [ ! -d "$python/Lib/site-packages/PyInstaller" ]; then
    micromamba create -q -y -p "$python" -c conda-forge --platform win-64 python=3.11
    rm -rf "${python:?}/lib" # On a case-sensitive disk it would hide Lib.
    uv pip install -q --target "$python/Lib/site-packages" --python-platform windows \
        --python-version 3.11 --no-deps -r packaging/versions.txt
fi

# Wine's output is piped, because sending it to a file kills python.exe.
# shellcheck disable=SC2016
WINEPATH="Z:$python;Z:$python/Library/bin" xvfb-run -a sh -c \
    'wine "$1/python.exe" tools/package.py build/wine/dist </dev/null; status=$?; wineserver -w; exit $status' \
    sh "$python" 2>&1 | cat
mkdir -p dist
cp "$work"/dist/*.zip dist/

rm -rf "$work/My games"
uv run python -m zipfile -e "$work"/dist/*.zip "$work/My games"
# Each test has a new display, which a running Wine server would not notice.
restart="sh -c 'wineserver -k; wineserver -w; exec wine \"\$@\"' sh"
SOLITAIRE_PROGRAM="$restart '$work/My games/solitaire/solitaire.exe'" \
    uv run pytest --capture=no tests/packaged/test_playing.py "$@" </dev/null 2>&1 | cat
