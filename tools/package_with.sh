#!/usr/bin/env bash
# Builds this system's download in a new environment: package_with.sh exact|oldest|newest [FOLDER]
# "exact" takes packaging/versions.txt, and is how a release is built. The others take the ends of
# the ranges in pyproject.toml. UV_PYTHON chooses the Python. On Linux, SOLITAIRE_GLIBC=2.28 takes
# wheels for that glibc, and has Zig compile the C code for it.
set -euo pipefail
cd "$(dirname "$0")/.."
ranges=(-r pyproject.toml --group package)
case "${1:-}" in
    exact) wanted=(--no-deps -r packaging/versions.txt) ;;
    oldest) wanted=(--resolution lowest-direct "${ranges[@]}") ;;
    newest) wanted=(--upgrade "${ranges[@]}") ;;
    *) echo "usage: $0 exact|oldest|newest [FOLDER]" >&2; exit 2 ;;
esac
environment=build/$1/environment
uv venv -q --clear "$environment"
python=$environment/bin/python
[ -e "$python" ] || python=$environment/Scripts/python.exe
if [ -n "${SOLITAIRE_GLIBC:-}" ]; then
    wanted+=(--python-platform "$(uname -m)-manylinux_${SOLITAIRE_GLIBC/./_}")
fi
uv pip install -q --python "$python" "${wanted[@]}"
# This fails if the exact versions lack a dependency, or lie outside a range.
uv pip install -q --python "$python" --dry-run --no-index "${ranges[@]}"
has_compiler='from solitaire.core.build import can_compile; raise SystemExit(not can_compile())'
"$python" -c "$has_compiler" ||
    uv pip install -q --python "$python" "$(grep ^ziglang packaging/versions.txt)"
"$python" --version
uv pip freeze -q --python "$python"
"$python" tools/package.py "${2:-dist}"
