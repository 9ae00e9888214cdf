@"%~dp0program\python.exe" -I -B -X utf8 -m tournament.management.cli %*
