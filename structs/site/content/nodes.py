"""Custom doctree nodes. Each derives from the standard node that other builders write instead."""

from docutils import nodes

#: The class of a node that only the interactive HTML pages show. The Markdown pages skip it too.
HTML_ONLY = "llm-friendly-exclude"


class c_code(nodes.literal_block):
    """C source in which catalog names are links.

    Optional attributes: ``declared_name`` is set in bold, ``marked_lines`` lists zero-based line
    numbers, and ``hide_doctest`` hides the comments that contain a doctest.
    """


class c_inline(nodes.literal):
    """The inline counterpart of `c_code`."""


class inline_label(nodes.inline):
    """A badge or a similar label. HTML omits its first and last child, which are parentheses."""


class collapsible(nodes.container):
    """A ``<details>`` element whose first child is the summary. ``open`` expands it."""


class control(nodes.container):
    """The markup in the ``html`` attribute. Other builders write the children, if there are any."""


class copy_button(control):
    """The button that copies the code of its listing."""


class struct_layout(control):
    """The declaration and memory diagram of the struct ``name``, which the pickers redraw."""


class flag_decoder(control):
    """A form that decodes a value of ``word`` into the catalog names in ``flag_names``."""


class svg_diagram(control):
    """The diagram ``name``."""


class generated_download(nodes.inline):
    """A link to ``filename``, whose bytes the callable ``generate`` returns."""
