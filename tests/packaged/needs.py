"""The tools that a packaged test needs."""

import os
import shutil

import pytest


def need(*tools):
    """CI installs them all, so there a missing one is a failure."""
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
