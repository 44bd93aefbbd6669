import os

import pytest


def skip_outside_ci(reason):
    """CI must run every test, so there a missing requirement is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
