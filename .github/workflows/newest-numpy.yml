name: Newest NumPy

# A failure here means that NumPy has changed something that the catalog does not describe yet.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: pip install . && pip install --upgrade --pre numpy
      - run: npstructs verify
      - run: npstructs run
        if: ${{ !cancelled() }}
