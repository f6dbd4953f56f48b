#!/usr/bin/env bash
# Prints the path of the newest Python that can build the Linux package: the usual one, one of
# pyenv's, or conda-forge's. If none can, it prints nothing, which leaves the choice to uv.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
pythons=("$(uv python find --system)")
if command -v pyenv >/dev/null; then
    pythons+=("$(pyenv root)"/versions/3*/bin/python3)
fi
if command -v micromamba >/dev/null; then
    rm -rf build/newest/python
    micromamba create -q -y -p "$PWD/build/newest/python" -c conda-forge python libpython >&2
    pythons+=("$PWD/build/newest/python/bin/python3")
fi
for python in "${pythons[@]}"; do
    # PyInstaller needs Python's shared library, and the dependencies' wheels need a final release.
    "$python" -c 'import glob, sys, sysconfig
library = "{LIBDIR}/libpython{VERSION}.so*".format(**sysconfig.get_config_vars())
if sys.version_info.releaselevel == "final" and glob.glob(library):
    print(sys.version.split()[0], sys.executable)' 2>/dev/null || true
done | sort -V | tail -n 1 | cut -d ' ' -f 2-
