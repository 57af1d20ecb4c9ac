"""Where static/, templates/ and locale/ are. Commands that load no settings need them too."""

from pathlib import Path

# A wheel carries them inside the package `codexarena`. A checkout has them beside it.
_ROOT = Path(__file__).resolve().parents[1]
ASSETS_DIR = _ROOT / "codexarena" if (_ROOT / "codexarena/static").is_dir() else _ROOT
STATIC_DIR = ASSETS_DIR / "static"
LOCALE_DIR = ASSETS_DIR / "locale"
