#!/bin/sh
# Adds the game, where it lies now, to this user's applications menu.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
menu=$data/applications
# A desktop entry escapes twice: once inside the quotes, and once as a string.
program=$(printf '%s' "$here/solitaire" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$menu" "$data/metainfo"
cp "$here"/*.metainfo.xml "$data/metainfo"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/solitaire.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$here/solitaire.png"
} > "$menu/mcclellan-solitaire.desktop"
echo "Solitaire is in your applications menu."
