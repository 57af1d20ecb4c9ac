import os
import subprocess

import pytest

from codexarena import __version__
from harness.site import MANAGE


def complaint(tmp_path, **environment):
    environment = {"PATH": os.environ["PATH"], "FEED_URL": "", **environment}
    done = subprocess.run([*MANAGE, "check"], env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


def test_production_names_everything_that_is_missing(tmp_path):
    message = complaint(tmp_path, CODEXARENA_ENV="production", REDIS_URL="redis://127.0.0.1")
    assert "SITE_URL, DATABASE_URL, SECRET_KEY, WALLET_ENCRYPTION_KEYS, EMAIL_URL" in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("CODEXARENA_ENV", "prod", "must be one of: embedded, production"),
        ("MIRROR_MAX_PETS", "many", "must be a whole number"),
        ("DEBUG", "maybe", "must be one of"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/arena", "must start with postgres://"),
        ("WALLET_ENCRYPTION_KEYS", "hunter2", "at least 32 characters"),
        ("GOOGLE_CLIENT_ID", "an-id", "also needs: GOOGLE_CLIENT_SECRET"),
        ("GITHUB_CLIENT_SECRET", "hunter2", "also needs: GITHUB_CLIENT_ID"),
    ],
)
def test_a_bad_setting_is_refused_without_showing_a_secret(tmp_path, name, value, words):
    message = complaint(tmp_path, **{name: value})
    assert words in message
    assert "hunter2" not in message


def test_the_version_is_ours_and_needs_no_settings(tmp_path):
    said = subprocess.check_output(
        [*MANAGE, "--version"], env={"CODEXARENA_ENV": "production"}, cwd=tmp_path, text=True
    )
    assert said.strip() == __version__
