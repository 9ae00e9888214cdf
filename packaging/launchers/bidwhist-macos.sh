#!/bin/sh
# The app may have been dragged away from this folder.
for place in "$(dirname "$0")" /Applications "$HOME/Applications"; do
  python="$place/Bid Whist Director.app/Contents/Resources/program/@PYTHON@"
  [ -x "$python" ] && exec "$python" -I -B -X utf8 -m tournament.management.cli "$@"
done
echo "Bid Whist Director was not found. Put the app in Applications, or in this folder." >&2
exit 2
