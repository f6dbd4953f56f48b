#!/usr/bin/env bash
# Checks the C code: its format, the compiler's warnings, and its tests under the address and
# undefined-behaviour sanitizers. It needs Linux, gcc and clang-format.
set -euo pipefail
cd "$(dirname "$0")/.."
sources=(solitaire/core/*.[ch] tools/training/*.[ch])
clang-format --dry-run -Werror "${sources[@]}"
for source in "${sources[@]}"; do # Headers too, since each must compile alone.
    echo "#include \"$source\"" |
        gcc -x c -c -O2 -o /dev/null -Wall -Wextra -Wshadow -Wvla -Wstack-usage=16384 -Werror -
done

# The tests run in a copy of the package, so that the installed library stays as it is.
copy=$(mktemp -d)
trap 'rm -r "$copy"' EXIT
cp -r solitaire tests pyproject.toml "$copy"
ln -s "$PWD"/{assets,seeds,tools} "$copy"
python=$(uv run python -c 'import sys; print(sys.executable)')
cd "$copy"
"$python" -c '
from solitaire.core.build import build
build(flags=["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"])'
# Python itself leaves memory unfreed at its end. With its own allocator off, ASan sees cffi's too.
LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc \
    "$python" -m pytest -q -n 0 --capture=sys tests/core
