import json

import pytest

from benchmarks.report import at_most, report

TARGETS = {"pages.*.median_ms": at_most(50)}


def pages(**last):
    return {"pages": {"/": {"median_ms": 9, "refused": 0}, "/pets": {"median_ms": 50, "refused": 0} | last}}


def test_a_met_target_gives_status_zero(capsys):
    assert report(pages(), TARGETS, as_json=True) == 0
    assert json.loads(capsys.readouterr().out) == pages() | {"missed": []}


def test_a_miss_gives_status_one_and_is_named_after_the_table(capsys):
    assert report(pages(median_ms=50.1), TARGETS, as_json=False) == 1
    table, misses = capsys.readouterr()
    assert table.splitlines()[-1].split() == ["50.1", "0", "/pets"]
    assert misses == "MISSED: pages./pets.median_ms is 50.1, and its target is 50 or less.\n"


@pytest.mark.parametrize(
    ("figures", "missed"),
    [
        (pages(median_ms=1, refused=1), "pages./pets.refused"),
        (pages(median_ms=None), "pages./pets.median_ms"),
        ({}, "pages.*.median_ms"),
    ],
)
def test_what_was_refused_or_never_measured_does_not_pass(figures, missed, capsys):
    assert report(figures, TARGETS, as_json=True) == 1
    assert json.loads(capsys.readouterr().out)["missed"] == [missed]
