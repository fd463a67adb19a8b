# Checks that Wordworks installs, and builds a small site, on Windows and macOS.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - run: make check PYTHON=python
      - name: Build a class site
        run: |
          python -m pip install .
          cd "$RUNNER_TEMP"
          printf 'word,clue\nperro,dog\nniño,child\nárbol,tree\n' > words.csv
          wordworks init class --language es --words words.csv
          cd class
          wordworks build
          test -s build/site/index.html
