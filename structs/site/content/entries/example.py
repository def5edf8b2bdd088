"""The example below an entry: a region of a module, followed by its doctest."""

from docutils import nodes

from structs.formatting.example_regions import ExampleRegion
from structs.formatting.i18n import _
from structs.site.content import markup
from structs.site.content.listings import build_doctest_listing, build_listing


def build_example(region: ExampleRegion, has_module_page: bool) -> nodes.Node:
    filename = region.path.name
    link = markup.build_label_link(filename, region.path.stem) if has_module_page else filename
    title = nodes.strong("", _("Example"))
    command = markup.build_literal(region.copy_command)
    listings = [
        build_listing([title, " ", link, " ", command], markup.build_c_code(region.code)),
        build_doctest_listing("Python", region.doctest),
    ]
    return markup.build_container(listings, "example no-search")
