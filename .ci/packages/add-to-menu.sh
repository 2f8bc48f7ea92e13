#!/bin/sh
# Adds Mots interdits to your applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
# A .desktop file gives these characters a meaning, even between quotes.
quoted=$(printf %s "$here" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/mots-interdits.desktop"
    printf 'Exec="%s/mots-interdits"\nIcon=%s/mots-interdits.svg\n' "$quoted" "$here"
} >"$menu/mots-interdits.desktop"
echo "$menu/mots-interdits.desktop"
