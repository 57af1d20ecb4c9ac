"""The real settings, with Google's and GitHub's endpoints moved to GOOGLE_STAND_IN and GITHUB_STAND_IN."""

import os

from codexarena.settings import *  # noqa: F403
from codexarena.settings import CONTENT_SECURITY_POLICY, SOCIALACCOUNT_PROVIDERS

stand_in = os.environ["GOOGLE_STAND_IN"]
SOCIALACCOUNT_PROVIDERS["google"] |= {
    "AUTHORIZE_URL": f"{stand_in}/auth",
    "ACCESS_TOKEN_URL": f"{stand_in}/token",
}
SOCIALACCOUNT_PROVIDERS["github"]["GITHUB_URL"] = os.environ["GITHUB_STAND_IN"]
# Swapped, not added, so that the test fails if the real policy would block the real ones.
targets = CONTENT_SECURITY_POLICY["DIRECTIVES"]["form-action"]
targets[targets.index("https://accounts.google.com")] = stand_in
targets[targets.index("https://github.com")] = os.environ["GITHUB_STAND_IN"]
