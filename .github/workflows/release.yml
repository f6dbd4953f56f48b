name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test-linux:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"] # The tests build the package on each, and play it.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  package-linux:
    runs-on: ubuntu-latest
    # A package needs the glibc that built it, and this one has 2.28.
    container: almalinux:8
    timeout-minutes: 30
    steps:
      - run: dnf install -y binutils git-core python3.11 python3.11-pip
      - uses: actions/checkout@v6
      - run: python3.11 -m pip install uv
      - run: UV_PYTHON=python3.11 tools/package_with.sh exact
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/*.tar.xz
          if-no-files-found: error

  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv run pytest
      - run: tools/package_with.sh exact
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test-linux, package-linux, test-and-package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
