"""The index of error messages: the single source of the site's page and of ``explain``."""

from structs.catalog.messages import compiling, importing, linking, running

MESSAGES = {
    message.key: message
    for module in (importing, compiling, linking, running)
    for message in module.MESSAGES
}
