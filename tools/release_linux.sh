#!/usr/bin/env bash
# Builds and checks the Linux downloads of a release: release_linux.sh [FOLDER] (default: dist)
# It needs micromamba and uv. All that it installs stays in build/.
#
# The downloads must run on any Linux with glibc 2.28, whichever system builds them. So the Python
# is conda-forge's, which needs only 2.17 and is optimised, and Zig compiles the C code for 2.28.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=${1:-dist}
python=$PWD/build/release-python
version=$(cat packaging/python-version.txt)

tools/apt_install.sh binutils dpkg
rm -rf "$python"
micromamba create -q -y -p "$python" -c conda-forge "python=$version" "libpython=$version"

SOLITAIRE_GLIBC=2.28 UV_PYTHON=$python/bin/python tools/package_with.sh exact "$folder"
"$python/bin/python" tools/release.py glibc "$folder"
"$python/bin/python" tools/release.py run "$folder"
