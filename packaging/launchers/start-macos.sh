#!/bin/sh
said=$(mktemp)
trap 'rm -f "$said"' EXIT
"$(dirname "$0")/../Resources/program/@PYTHON@" -I -B -X utf8 -m tournament.management.double_click 2>"$said" && exit
words=$(cat "$said")
osascript -e 'on run argv' -e 'activate' \
  -e 'display alert "Bid Whist Director" message (item 1 of argv) as critical' -e 'end run' \
  "${words:-macOS did not let it start. Read me, in the download, says how to open an app that is not signed.}"
exit 1
