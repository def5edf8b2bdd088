name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  release:
    name: NumPy ${{ matrix.numpy }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        # A test compares this list with structs/releases.py.
        numpy: ["1.19", "1.20", "1.21", "1.22", "1.23", "1.24", "1.25", "1.26",
                "2.0", "2.1", "2.2", "2.3", "2.4", "2.5", "2.6"]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: pip install .
      - run: npstructs verify --numpy ${{ matrix.numpy }}
      - run: npstructs run --numpy ${{ matrix.numpy }}

  publish:
    if: github.event_name == 'push'
    needs: [tests, release]
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: pip install .
      - run: npstructs build --out site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
