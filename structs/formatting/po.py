"""Read and write ``.po`` files, without the dates and line numbers that make diffs noisy."""

import io
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, generate_po, read_po

from structs.errors import UsageError

_HEADER = """\
# Model-translated. Corrections are welcome: see docs/translations.md.
msgid ""
msgstr ""
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def is_translated(message: Message) -> bool:
    """Return whether ``message`` has a translation that is not fuzzy. The header has none."""
    return bool(message.id and message.string) and not message.fuzzy


def read_catalog(path: Path) -> Catalog:
    """Parse the catalog at ``path``."""
    try:
        return read_po(io.StringIO(path.read_text(encoding="utf-8-sig")), abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as error:
        raise UsageError(f"{path} is not a valid UTF-8 gettext catalog: {error}") from error


def write_catalog(path: Path, language: str, catalog: Catalog) -> None:
    """Write ``catalog``. An unchanged file keeps its mtime, so that no page is rebuilt for it."""
    for message in catalog:
        # Babel flags any percent sign or brace as a format string.
        message.flags &= {"fuzzy"}
    body = "".join(generate_po(catalog, omit_header=True, ignore_obsolete=True, width=0))
    content = ((_HEADER.format(language=language) + body).rstrip() + "\n").encode()
    if not path.is_file() or path.read_bytes() != content:
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary_path = path.with_suffix(".tmp")
        temporary_path.write_bytes(content)
        temporary_path.replace(path)
