"""Compare the catalogs of a language with the extracted messages, and merge the two."""

from collections.abc import Iterator, Mapping

from babel.messages import Catalog

from structs.formatting import i18n, po
from structs.site.translation.checks import list_translation_errors


def read_catalogs(language: str) -> dict[str, Catalog]:
    """Return every catalog of ``language``, by domain."""
    directory = i18n.get_catalog_path(language, "interface").parent
    return {
        path.relative_to(directory).as_posix().removesuffix(".po"): po.read_catalog(path)
        for path in sorted(directory.rglob("*.po"))
    }


def update_catalogs(language: str, templates: Mapping[str, Catalog]) -> None:
    """Merge the template of each domain. A message that changes domain keeps its translation."""
    catalogs = read_catalogs(language)
    translations = {
        message.id: message.string
        for catalog in catalogs.values()
        for message in filter(po.is_translated, catalog)
    }
    for domain, template in templates.items():
        catalog = catalogs.get(domain, Catalog())
        catalog.update(template)
        for message in catalog:
            if not po.is_translated(message) and message.id in translations:
                message.string = translations[message.id]
                message.flags.discard("fuzzy")
        po.write_catalog(i18n.get_catalog_path(language, domain), language, catalog)
    for domain in catalogs.keys() - templates.keys():
        i18n.get_catalog_path(language, domain).unlink()


def list_catalog_errors(language: str, templates: Mapping[str, Catalog]) -> Iterator[str]:
    """Yield a line for each message that is missing, stale, fuzzy or invalid."""
    catalogs = read_catalogs(language)
    for domain in sorted(catalogs.keys() | templates.keys()):
        template, catalog = templates.get(domain, Catalog()), catalogs.get(domain, Catalog())
        for english in dict.fromkeys(str(x.id) for x in (*template, *catalog) if x.id):
            message = catalog.get(english)
            if english not in template:
                errors = ["stale: the English text was changed or removed"]
            elif message is None or not message.string:
                errors = ["missing"]
            elif message.fuzzy:
                errors = ["fuzzy"]
            else:
                errors = list_translation_errors(english, str(message.string), language)
            for error in errors:
                yield f"{language}/{domain}.po: {english[:60]!r}: {error}"
