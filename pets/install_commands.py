"""Commands that install a pet with only what the operating system has.

Nothing that a person wrote goes into them: only the site's address and the slug, whose characters are checked.
Each downloads everything before it touches an installed copy.
"""

import re

from pets.models import Pet

_PLAIN = re.compile(r"[\w.:/~%\[\]-]+")


def shell_command(pet: Pet, site_url: str) -> str:
    """For `sh`, so that it also runs from fish. Some Linux systems have wget but no curl, or no unzip."""
    slug, url = _plain(pet.slug), _plain(site_url + pet.get_absolute_url())
    steps = [
        "set -e",
        'h="${CODEX_HOME:-$HOME/.codex}"',
        # WSL can inherit a Windows path. Git Bash understands one as it is.
        'case "$(uname) $h" in "Linux "?:*|"Darwin "?:*) h=$(wslpath -u "$h");; esac',
        f'd="$h/pets/{slug}"',
        "t=$(mktemp -d)",
        f'for f in pet.json spritesheet.webp; do u="{url}/$f"',
        'if command -v curl >/dev/null; then curl -fgsSL -o "$t/$f" "$u"; else wget -nv -O "$t/$f" "$u"; fi; done',
        'mkdir -p "$d"',
        'mv "$t"/* "$d"',
        'rmdir "$t"',
        'echo "Installed in $d"',
    ]
    return f"sh -c '{'; '.join(steps)}'"


def powershell_command(pet: Pet, site_url: str) -> str:
    slug, url = _plain(pet.slug), _plain(site_url + pet.get_absolute_url())
    steps = [
        "$ErrorActionPreference = 'Stop'",
        "$h = if ($env:CODEX_HOME) { $env:CODEX_HOME } else { Join-Path $HOME '.codex' }",
        f"$d = Join-Path $h 'pets/{slug}'",
        "$r = @{}",
        "foreach ($f in 'pet.json', 'spritesheet.webp') "
        f'{{ $r[$f] = (Invoke-WebRequest -UseBasicParsing "{url}/$f").RawContentStream.ToArray() }}',
        "$d = [IO.Directory]::CreateDirectory($d).FullName",
        "foreach ($f in $r.Keys) { [IO.File]::WriteAllBytes((Join-Path $d $f), $r[$f]) }",
        '"Installed in $d"',
    ]
    return f"& {{ {'; '.join(steps)} }}"


def _plain(text: str) -> str:
    if not _PLAIN.fullmatch(text):
        raise ValueError(f"{text!r} has characters that a shell would act on.")
    return text
