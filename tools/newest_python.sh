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
    # conda-forge has the shared library as a package of its own, which may lag behind Python.
    prefix=$PWD/build/newest/python
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" -c conda-forge libpython >&2 &&
        version=$(basename "$prefix"/conda-meta/libpython-*.json | cut -d - -f 2) &&
        micromamba install -q -y -p "$prefix" -c conda-forge "python=$version" >&2
    pythons+=("$prefix/bin/python3")
fi
for python in "${pythons[@]}"; do
    # PyInstaller needs Python's shared library, and the dependencies' wheels need a final release.
    "$python" -c 'import glob, sys, sysconfig
library = "{LIBDIR}/libpython{VERSION}.so*".format(**sysconfig.get_config_vars())
if sys.version_info.releaselevel == "final" and glob.glob(library):
    print(sys.version.split()[0], sys.executable)' 2>/dev/null || true
done | sort -V | tail -n 1 | cut -d ' ' -f 2-
