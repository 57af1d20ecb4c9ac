"""Ways to install a pet: a link that the Codex app opens, and commands that need only the operating system.

Nothing that a person wrote goes into a command: only the site's address and the slug, whose characters are
checked. Each downloads everything before it touches an installed copy.
"""

import re
from urllib.parse import quote, urlencode

from community.models import site_settings
from pets.models import Pet

_PLAIN = re.compile(r"[\w.:/~%\[\]-]+")


def install_link(pet: Pet, site_url: str) -> str:
    """Empty where the app could not fetch the sheet. It takes only HTTPS, and no parameter but these four."""
    if not (pet.is_public and site_url.startswith("https://")) or site_settings().members_only:
        return ""
    values = {
        "name": pet.name,
        "imageUrl": site_url + pet.sheet_url,
        "description": pet.description,
        "spriteVersionNumber": pet.sheet_version,
    }
    query = urlencode({name: value for name, value in values.items() if value}, quote_via=quote)
    return f"codex://pets/install?{query}"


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
