"""Runs JavaScript in QuickJS, compiled to WebAssembly. It can reach no file, network or clock. This needs no Django."""

import atexit
import json
import posixpath
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from foundation.assets import STATIC_DIR

if TYPE_CHECKING:
    from wasmtime import Linker, Module

WASM = STATIC_DIR / "quickjs/quickjs.wasm"
AS_MODULE = 1
EVERY_BUILT_IN = -1
SCRATCH_BYTES = 32 * 1024

_compiling = threading.Lock()
# The functions that QuickJS calls back are shared, and find their interpreter here.
_running = threading.local()


class ScriptError(Exception):
    """The code threw, and the interpreter can still be used. What was thrown is in its global `thrown`."""


class Crashed(Exception):
    """The interpreter ran out of fuel or of stack, and cannot be used again."""


class QuickJS:
    """Make one for each round. `fuel` is how many WebAssembly instructions it may run in all."""

    def __init__(self, *, fuel: int | None = None, built_ins: int = EVERY_BUILT_IN) -> None:
        from wasmtime import Store, Trap  # Most of the site's processes run no JavaScript.

        with _compiling:
            linker, module = _compiled(counts_fuel=fuel is not None)
        self._store, self._trap = Store(linker.engine), Trap
        if fuel is not None:
            self._store.set_fuel(fuel)
        self._exports: Any = linker.instantiate(self._store, module).exports(self._store)
        self._memory: Any = self._exports["memory"]
        self.call("_initialize")
        self.call("qjs_init2", built_ins)
        self._length, self._no_name = self._put(bytes(4)), self._put(b"script")
        self._scratch = self._put(bytes(SCRATCH_BYTES))

    def call(self, function: str, *arguments: int) -> int:
        """One of the functions that the binary exports."""
        _running.interpreter = self
        try:
            result: int = self._exports[function](self._store, *arguments)
        except self._trap as trap:
            raise Crashed(trap.trap_code.name if trap.trap_code else "") from None
        finally:
            _running.interpreter = None
        return result

    def run(self, code: str, *, module: str = "") -> str:
        """The value of the code's last statement, as text. With `module`, the code is a module of that name."""
        # Each call into WebAssembly costs as much as a tick of the rules, so there are two, and nothing is freed.
        source = code.encode()
        at = self._put(source, self._scratch if len(source) < SCRATCH_BYTES else 0)
        name, flags = (self._put(module.encode()), AS_MODULE) if module else (self._no_name, 0)
        value = self.call("qjs_eval", at, len(source), name, flags)
        if module and not self.call("qjs_is_exception", value):
            return ""
        if text := self.call("qjs_get_string_len", value, self._length):
            return self._read(text, int.from_bytes(self._read(self._length, 4), "little")).decode(
                errors="replace"
            )
        thrown = self.call("qjs_get_exception")
        self.call("qjs_set_prop_string", self.call("qjs_get_global"), self._put(b"thrown"), thrown)
        raise ScriptError

    def settle_promises(self, most: int) -> None:
        for _ in range(most):
            if self.call("qjs_execute_pending_job") <= 0:
                return

    def should_stop(self) -> bool:
        """QuickJS asks after every 10,000 calls and turns of a loop, once `qjs_set_interrupt_handler` is on."""
        return False

    def _put(self, data: bytes, at: int = 0) -> int:
        if not (at := at or self.call("wasm_malloc", len(data) + 1)):
            raise Crashed("OUT_OF_MEMORY")
        self._memory.write(self._store, data + b"\0", at)
        return at

    def _read(self, at: int, length: int) -> bytes:
        return bytes(self._memory.read(self._store, at, at + length))


class Interpreter(QuickJS):
    """For our own code, which may import modules from the disk."""

    def __init__(self) -> None:
        super().__init__()
        self.call("qjs_set_module_loader", 1)

    def evaluate(self, code: str, **values: Any) -> Any:
        """The value of the code's last statement, through JSON. The code finds the keywords in `values`."""
        try:
            self.run(f"globalThis.values = JSON.parse({json.dumps(json.dumps(values))}); 0")
            return json.loads(self.run(f"JSON.stringify((0, eval)({json.dumps(code)}) ?? null)"))
        except ScriptError:
            raise ScriptError(self.run("String(thrown)")) from None

    def import_as(self, name: str, module: Path) -> None:
        """Make a module a global."""
        self.evaluate(
            "import(values.path).then((it) => { globalThis[values.name] = it }, (it) => { values.error = it }); 0",
            name=name,
            path=module.absolute().as_posix(),
        )
        self.settle_promises(most=1000)
        if self.run("'error' in values") == "true":
            raise ScriptError(self.run("String(values.error)"))

    def resolve(self, importer: int, name: int) -> int:
        path = posixpath.join(posixpath.dirname(self._string(importer)), self._string(name))
        return self._put(posixpath.normpath(path).encode())

    def read_module(self, name: int, length: int) -> int:
        source = Path(self._string(name)).read_bytes()
        self._memory.write(self._store, len(source).to_bytes(4, "little"), length)
        return self._put(source)

    def _string(self, at: int) -> str:
        return self._read(at, 4096).partition(b"\0")[0].decode()


@cache
def _compiled(*, counts_fuel: bool) -> tuple["Linker", "Module"]:
    from wasmtime import Config, Engine, Linker, Module, WasmtimeError

    atexit.register(_compiled.cache_clear)  # while wasmtime can still free what it made
    config = Config()
    config.consume_fuel = counts_fuel
    config.parallel_compilation = False  # Its threads would not survive a fork.
    with suppress(WasmtimeError):  # Without a home folder, each process compiles for itself.
        config.cache = True
    engine = Engine(config)
    linker, module = Linker(engine), Module.from_file(engine, WASM)
    methods = {
        "host_interrupt": "should_stop",
        "host_module_normalize": "resolve",
        "host_module_load": "read_module",
    }
    for wanted in module.imports:
        kind: Any = wanted.type
        name = wanted.name or ""
        linker.define_func(wanted.module, name, kind, _callback(methods.get(name), bool(kind.results)))
    return linker, module


def _callback(method: str | None, has_result: bool) -> Callable[..., int | None]:
    """With no method it does nothing, so the clock stands at 0 and output goes nowhere."""

    def call_back(*arguments: int) -> int | None:
        if method is None:
            return 0 if has_result else None
        interpreter = _running.interpreter
        try:
            return int(getattr(interpreter, method)(*arguments))
        finally:
            _running.interpreter = interpreter

    return call_back
