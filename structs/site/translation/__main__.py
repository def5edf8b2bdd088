"""Update the gettext catalogs, and list the translations that are missing or invalid."""

import argparse
import sys

from structs.errors import UsageError
from structs.formatting.i18n import TRANSLATED
from structs.site.translation.catalogs import list_catalog_errors, update_catalogs
from structs.site.translation.extraction import extract_templates


def main() -> int:
    """Return 1 if a translation is missing or invalid."""
    parser = argparse.ArgumentParser(prog="python -m structs.site.translation", description=__doc__)
    parser.add_argument("--check", action="store_true", help="do not modify the catalogs")
    arguments = parser.parse_args()
    errors: list[str] = []
    try:
        templates = extract_templates()
        for language in TRANSLATED:
            if not arguments.check:
                update_catalogs(language, templates)
            errors += list_catalog_errors(language, templates)
    except UsageError as error:
        parser.error(str(error))
    print("\n".join(errors) or "every message is translated")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
