"""The CSS that times each animation, written from the format's table."""

from functools import cache
from itertools import accumulate

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

from pets.format.animations import ANIMATIONS, Animation


@cache
def timing_css() -> str:
    return "\n".join(_rules(animation) for animation in ANIMATIONS)


def _rules(animation: Animation) -> str:
    total = sum(animation.durations_ms)
    starts = [0, *accumulate(animation.durations_ms)]
    last = animation.frames - 1
    frames = "".join(
        f"{100 * start / total:.3f}%{{background-position-x:calc(100%*{min(frame, last)}/(var(--columns) - 1))}}"
        for frame, start in enumerate(starts)
    )
    name = f"sprite-{animation.name}"
    timing = f"{{--row:{animation.row};--frames:{name};--duration:{total}ms}}"
    return (
        f'.sprite[data-state="{animation.name}"]{timing}\n'
        # An emote plays in place of the state, whatever that is.
        f'.sprite[data-state][data-playing="{animation.name}"]{timing}\n'
        f"@keyframes {name}{{{frames}}}"
    )


@cache_control(public=True, max_age=3600)
def stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(timing_css(), content_type="text/css")
