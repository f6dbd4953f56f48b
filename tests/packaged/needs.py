"""The tools that a packaged test needs."""

import os
import shutil
from contextlib import suppress

import pytest


def need(*tools):
    """CI installs them all, so there a missing one is a failure."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def need_pythons_library():
    """Some Pythons come without the shared library that a package is built around."""
    from PyInstaller.depend.bindepend import get_python_library_path

    with suppress(OSError, SystemExit):  # Which it raises depends on the version of PyInstaller.
        if get_python_library_path():
            return
    (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Python's shared library")
