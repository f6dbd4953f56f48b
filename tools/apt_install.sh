#!/usr/bin/env bash
# Installs the named Debian packages, unless they are all there already.
set -euo pipefail
if ! dpkg -s "$@" >/dev/null 2>&1; then
    as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
fi
