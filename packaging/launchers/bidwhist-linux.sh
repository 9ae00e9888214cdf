#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/program/@PYTHON@" -I -B -X utf8 -m tournament.management.cli "$@"
