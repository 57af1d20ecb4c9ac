import json
import subprocess
import sys

import pytest

from harness.site import ROOT

pytestmark = pytest.mark.live


def test_the_benchmark_still_speaks_the_protocol_and_ends_in_json():
    """Its figures are not judged here: they depend on the machine."""
    command = [sys.executable, "-m", "benchmarks.relay", "--rooms=1", "--seconds=2", "--json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.stdout, done.stderr
    figures = json.loads(done.stdout.splitlines()[-1])
    assert done.returncode == (1 if figures["missed"] else 0), done.stderr
    assert figures.keys() >= {"delivered", "p99_ms", "cpu_per_room", "bare_cpu_per_room"}
    assert figures["delivered"] > 0
    assert figures["refused"] == 0
