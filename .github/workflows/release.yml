name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check-tag:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - if: github.ref_type == 'tag'
        run: python3 tools/release.py tag "$GITHUB_REF_NAME"

  test-linux:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"] # The tests build the package on each, and play it.
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  package-linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: pipx install uv
      - run: tools/release_linux.sh
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.tar.xz
            dist/*.deb
          if-no-files-found: error

  package-windows:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # Debian 12, whose Wine and NSIS the script has been run with.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
      - run: pip install uv
      - run: tools/wine.sh
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: |
            dist/*.zip
            dist/*.exe
          if-no-files-found: error

  try-on-windows:
    needs: package-windows
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: windows
          path: dist
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/release.py run dist

  # Neither of the next two jobs has ever run, so a release does not depend on them.
  test-windows:
    runs-on: windows-latest
    continue-on-error: true
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: pipx install uv
      - run: uv run pytest

  package-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install uv
      - run: uv run pytest
      - run: tools/package_with.sh exact
      - run: python tools/release.py run dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check-tag, test-linux, package-linux, try-on-windows, package-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - name: Offer pygame-ce's source beside the downloads, as the LGPL asks
        run: |
          version=$(sed -n 's/^pygame-ce==//p' packaging/versions.txt)
          gh release download "$version" --repo pygame-community/pygame-ce --archive tar.gz --dir packages
      - run: python3 tools/release.py gather packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
