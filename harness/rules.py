from pathlib import Path

import dukpy

RULES = Path(__file__).resolve().parents[1] / "static/arena/rules"


def shared_rules(version):
    """An interpreter whose global `rules` is that version, with the interface that pages get from load.js."""
    interpreter = dukpy.JSInterpreter()
    interpreter.loader.register_path(str(RULES))
    loading = f'import("load.js").then((loader) => loader.loadRules({version:d}))'
    interpreter.evaljs(f"{loading}.then((loaded) => {{ globalThis.rules = loaded; }}); null")
    return interpreter
