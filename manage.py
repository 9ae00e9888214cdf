#!/usr/bin/env python
"""The `bidwhist` command, from a checkout."""

from tournament.cli import main

if __name__ == "__main__":
    main()
