@echo off
title Repair Bid Whist Director
"%~dp0program\python.exe" -I -B -X utf8 -m tournament.management.cli repair
pause
