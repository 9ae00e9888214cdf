#!/usr/bin/env python
"""The `bidwhist` command, from a checkout."""

from tournament.management.cli import main

if __name__ == "__main__":
    main()
