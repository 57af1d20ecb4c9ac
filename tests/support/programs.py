"""Programs that tests start. Without one, its tests are skipped, which CI counts as a failure."""

import os
import shutil
import subprocess

import pytest

from harness.site import ROOT

SELF_SIGNED = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"


def program(name):
    path = shutil.which(name, path=os.pathsep.join([str(ROOT / ".tools" / "bin"), os.environ["PATH"]]))
    return path or pytest.skip(f"Needs {name}. Run .ci/install-packages.")


def make_certificate(folder):
    """A certificate for 127.0.0.1 that nobody trusts, and its key."""
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*SELF_SIGNED.split(), *options], check=True, capture_output=True)
    return certificate, key
