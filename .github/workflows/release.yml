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
    # A package needs the glibc that built it, and this one has 2.28.
    container: almalinux:8
    timeout-minutes: 45
    steps:
      - run: dnf install -y epel-release && dnf install -y binutils dpkg gcc git-core python3.11 python3.11-pip
      - uses: actions/checkout@v6
      - run: python3.11 -m pip install uv
      - run: UV_PYTHON=python3.11 tools/package_with.sh exact
      - run: python3.11 tools/release.py run dist
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: |
            dist/*.tar.xz
            dist/*.deb
          if-no-files-found: error

  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install uv
      - if: runner.os == 'Windows'
        run: choco install -y nsis
      - run: uv run pytest
      - run: tools/package_with.sh exact
        shell: bash
      - run: python tools/release.py run dist
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.zip
            dist/*.exe
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check-tag, test-linux, package-linux, test-and-package]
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
