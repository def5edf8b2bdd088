"""The Sphinx configuration, for `npstructs build` and for `sphinx-build -c . docs OUT`."""

from importlib import metadata

project = "npstructs"
version = metadata.version(project)
author = copyright = "the npstructs contributors"
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_autodoc_typehints",
    "sphinx_llm_friendly",
    "structs.site.frame",
    "structs.site.content",
]
source_suffix = {".md": "markdown"}
exclude_patterns = ["locales"]
nitpicky = True
# The Python API's annotations name the standard library, whose inventory needs the network.
nitpick_ignore_regex = [("py:.*", r"(?!structs\.).*|.*\.T")]
# Curly quotes would corrupt the messages and options that pages quote.
smartquotes = False
highlight_language = "text"

myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3

autodoc_member_order = "bysource"
add_module_names = False
toc_object_entries = False

# Sphinx would write .mo files beside the sources. structs.site.frame gives it a copy instead.
locale_dirs: list[str] = []

html_theme = "furo"
html_title = project
templates_path = ["docs/_templates"]
html_static_path = ["docs/_static"]
html_permalinks_icon = "#"
html_copy_source = False
html_use_index = False
html_domain_indices = False
pygments_style = "a11y-high-contrast-light"
pygments_dark_style = "github-dark"

# List the pages of llms.txt in the order of the sidebar.
llm_friendly_llms_txt_toctree_only = True
