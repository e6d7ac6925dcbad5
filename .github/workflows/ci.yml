name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, which Ubuntu names differently.
    container: python:3.11-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # The tests clone the checkout, which another user owns inside a container.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
