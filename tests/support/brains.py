"""Brains whose rounds are over at once."""

from brains import entering, ladder
from brains.models import Brain, Version
from harness.factories import give_pet

QUITTER = "export function think() { throw new Error('I give up'); }"
IDLER = "export function think() {}"


def enter_brain(user, source=IDLER, *, is_open=False, **standing):
    brain = entering.submit(user, source, copy_id=give_pet(user).pk)
    Brain.objects.filter(pk=brain.pk).update(is_open=is_open)
    Version.objects.filter(pk=brain.version_id).update(**standing)
    return Brain.objects.get(pk=brain.pk)


def make_bosses_quit():
    Version.objects.filter(brain__owner=None).update(source=QUITTER)


def settle():
    while ladder.play_next():
        pass
