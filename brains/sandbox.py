"""One brain for one round. static/brains/sandbox/sandbox.js does the same in a browser. This needs no Django."""

import json
import re
from collections.abc import Callable
from typing import TypedDict

from arena.quickjs import Crashed, QuickJS, ScriptError
from foundation.assets import STATIC_DIR
from foundation.errors import Refusal
from foundation.translation import gettext as _
from foundation.translation import gettext_noop

LIMITS: dict[str, int] = json.loads((STATIC_DIR / "brains/sandbox/limits.json").read_bytes())
GUEST = (STATIC_DIR / "brains/sandbox/guest.js").read_text(encoding="utf-8")
MOST_PRINTED = 600
# Reports keep a fault in English. These are the ones of ours that can stop a brain from loading.
OWN_FAULTS = (
    gettext_noop("It took too many steps."),
    gettext_noop("It threw something odd."),
    gettext_noop("It broke its sandbox."),
    gettext_noop("It used up the work of a whole round."),
    gettext_noop("Error: The file never finished loading."),
    gettext_noop("Error: The file must have: export function think(view)"),
)


class Fault(TypedDict):
    line: int
    message: str
    isFatal: bool


class CannotLoad(Refusal):
    pass


def read_source(data: bytes) -> str:
    if len(data) > LIMITS["source_bytes"]:
        sizes = {"size": f"{len(data):,}", "limit": f"{LIMITS['source_bytes']:,}"}
        raise Refusal(_("The file has %(size)s bytes; the limit is %(limit)s.") % sizes, status=413)
    try:
        source = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        source = "\0"
    if "\0" in source:
        raise Refusal(_("The file is not text. Save it as UTF-8."))
    return source


def check_loads(source: str) -> None:
    if fault := Sandbox().load(source, luck=0):
        line, message = fault["line"], fault["message"]
        values = {"line": line, "message": _(message) if message in OWN_FAULTS else message}
        if line:
            raise CannotLoad(_("The brain cannot load. Line %(line)s: %(message)s") % values)
        raise CannotLoad(_("The brain cannot load. %(message)s") % values)


class Sandbox(QuickJS):
    """Budgets are counted in QuickJS's polls, which a browser counts too.

    A built-in such as `sort` can do much work between two polls. Fuel stops that here, and a timer in a browser.
    """

    def __init__(self) -> None:
        super().__init__(fuel=LIMITS["fuel_a_round"], built_ins=LIMITS["built_ins"])
        self._polls = self._stops_at = self._faults = 0
        self._has_crashed = False
        self.call("qjs_set_memory_limit", LIMITS["memory_bytes"])
        self.call("qjs_set_max_stack_size", LIMITS["stack_bytes"])
        self.call("qjs_set_interrupt_handler", 1)

    def should_stop(self) -> bool:
        self._polls += 1
        return self._polls >= self._stops_at

    def load(self, source: str, luck: int) -> Fault | None:
        """Says why it did not load."""

        def start() -> str:
            self.run(f"{GUEST}; arena.start({luck})")
            self.run(source, module="brain.js")
            self.run("arena.connect('brain.js')")
            self.settle_promises(most=1000)
            return self.run("if (!arena.isLoaded()) throw thrown")

        # This runs to the first poll, so that steps are counted from the same place on every host.
        self._attempt(1, lambda: self.run("for (;;);"))
        loaded = self._attempt(LIMITS["polls_to_load"], start)
        return None if isinstance(loaded, str) else loaded | {"isFatal": True}

    def think(self, view: str) -> int | Fault:
        """The input byte. `view` is JSON that holds no quote or backslash."""
        answer = self._attempt(LIMITS["polls_a_turn"], lambda: self.run(f"arena.turn('{view}')"))
        if self._polls > LIMITS["polls_a_round"]:
            return Fault(line=0, message="It used up the steps of a whole round.", isFatal=True)
        if isinstance(answer, str):
            return int(answer)
        self._faults += 1
        return answer | {"isFatal": answer["isFatal"] or self._faults >= LIMITS["faults_a_round"]}

    def printed(self) -> str:
        text = "" if self._has_crashed else self._attempt(1, lambda: self.run("arena.printed()"))
        return text[-MOST_PRINTED:] if isinstance(text, str) else ""

    def _attempt(self, polls: int, work: Callable[[], str]) -> str | Fault:
        self._stops_at = self._polls + polls
        try:
            try:
                return work()
            except ScriptError:
                return self._describe()
        except Crashed as crash:
            self._has_crashed = True
            is_spent = str(crash) == "OUT_OF_FUEL"
            message = "It used up the work of a whole round." if is_spent else "It broke its sandbox."
            return Fault(line=0, message=message, isFatal=True)

    def _describe(self) -> Fault:
        has_overspent, self._stops_at = self._polls >= self._stops_at, self._polls + 2
        try:
            found = re.match(r"(\d{1,6}) (.{0,160})", self.run("arena.describe()"), re.DOTALL)
        except ScriptError:
            found = None
        line, message = (int(found[1]), found[2]) if found else (0, "It threw something odd.")
        return Fault(
            line=line, message="It took too many steps." if has_overspent else message, isFatal=False
        )
