"""The files in the site's root directory: a page that redirects to a language, and ``llms.txt``."""

import re
from collections.abc import Sequence

import jinja2

from structs.formatting.i18n import LANGUAGES
from structs.paths import DOCS


def render_root_files(languages: Sequence[str], llms_txt: str) -> dict[str, bytes]:
    """Return the files by name. ``llms_txt`` is that of the first language, the default one."""
    source = (DOCS / "_templates" / "root.html").read_text(encoding="utf-8-sig")
    template = jinja2.Template(source, autoescape=True)
    page = template.render(languages={code: LANGUAGES[code] for code in languages})
    listing = re.sub(r"(?m)^(- \[.*?\]\()", rf"\g<1>{languages[0]}/", llms_txt)
    return {"index.html": page.encode(), "llms.txt": listing.encode()}
