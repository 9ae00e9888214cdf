#!/bin/sh
# It asks questions, so it needs a window, which a Linux file manager may not have given it.
if [ ! -t 0 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && command -v x-terminal-emulator >/dev/null; then
  exec x-terminal-emulator -e "$0"
fi
"$(dirname "$0")/bidwhist" repair
echo "Press Enter to close."
read -r _
