import shelve

import pytest
from celery.utils.imports import symbol_by_name

from codexarena.celery import app


def start(path):
    return symbol_by_name(app.conf.beat_scheduler)(app, schedule_filename=str(path))


@pytest.mark.parametrize("key", [b"entries", b"tz"])
@pytest.mark.parametrize("kept", [0, 3, -2])
def test_beat_starts_from_a_schedule_that_was_cut_short(tmp_path, settings, key, kept):
    start(path := tmp_path / "schedule").close()
    with shelve.open(str(path)) as saved:
        saved.dict[key] = saved.dict[key][:kept]
    scheduler = start(path)
    assert set(settings.CELERY_BEAT_SCHEDULE) <= set(scheduler.schedule)
    scheduler.close()
