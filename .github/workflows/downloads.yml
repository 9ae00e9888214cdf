# Builds the downloads, then tries each on its own system. It has not been run: the project is not hosted yet.
name: Downloads

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    strategy:
      matrix:
        system: [windows, macos, linux]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y nsis
      - run: python packaging/build.py ${{ matrix.system }} --output dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/

  try:
    needs: build
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - if: runner.os != 'Linux'
        run: python run.py test -q -m quick
      - name: Try this system's download
        env:
          BIDWHIST_DOWNLOADS: dist
          BIDWHIST_NEEDS_BROWSER: "1"
        run: python run.py test -q -n0 tests/downloads ${{ runner.os == 'Linux' && '-k "not windows"' || '' }}
