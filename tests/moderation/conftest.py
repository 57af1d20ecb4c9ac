import pytest

from codexarena.celery import app
from harness.factories import make_user
from moderation import moderators
from tests.support.submitting import signed_in


@pytest.fixture
def moderator(db):
    user = make_user("maya")
    moderators.appoint(user)
    return user


@pytest.fixture
def desk(moderator):
    """A moderator's browser."""
    return signed_in(moderator)


@pytest.fixture
def superuser(db):
    return make_user("boss", is_staff=True, is_superuser=True)


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    """`with committed():` ends by running, in this process, the tasks that its body queued on commit."""
    app.conf.task_always_eager = True
    yield lambda: django_capture_on_commit_callbacks(execute=True)
    app.conf.task_always_eager = False
