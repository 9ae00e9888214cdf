#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
said=$(mktemp)
trap 'rm -f "$said"' EXIT
"$here/program/@PYTHON@" -I -B -X utf8 -m tournament.management.double_click 2>"$said" && exit
words=$(cat "$said")
printf '%s\n' "$words" >&2
if command -v zenity >/dev/null; then
  zenity --error --no-markup --title "Bid Whist Director" --text "$words"
elif command -v kdialog >/dev/null; then
  kdialog --title "Bid Whist Director" --error "$words"
elif command -v xmessage >/dev/null; then
  xmessage -center -file "$said"
fi
exit 1
