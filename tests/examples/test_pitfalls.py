"""Each pitfall has both versions, and its page quotes the actual error of the wrong one."""

import re

import pytest

from structs.paths import DOCS, EXAMPLES
from structs.releases import parse_selection
from structs.runner.example import discover_examples, load_shipped_examples
from structs.runner.outcomes import Status
from structs.runner.session import Options, Session
from structs.toolchain import environments

PAGES = {page.stem: page for page in (DOCS / "pitfalls").glob("*.md") if page.stem != "index"}


def test_every_page_has_a_wrong_and_a_right_module():
    is_expected_to_pass = {
        example.name: example.is_expected_to_pass
        for example in discover_examples([EXAMPLES / "pitfalls"])
    }
    assert PAGES
    assert is_expected_to_pass == {
        f"{pitfall}_{variant}": variant == "right"
        for pitfall in PAGES
        for variant in ("wrong", "right")
    }


@pytest.mark.matrix
@pytest.mark.tools
@pytest.mark.parametrize("pitfall", sorted(PAGES))
def test_the_page_quotes_the_actual_message(pitfall, monkeypatch):
    monkeypatch.setenv("CC", "gcc")
    [quoted] = re.findall(r"```text\n(.*?)```", PAGES[pitfall].read_text("utf-8"), re.DOTALL)
    # The doctest output has the text of a warning without its category.
    quoted = quoted.removeprefix("RuntimeWarning: ")
    example = load_shipped_examples()[f"{pitfall}_wrong"]
    [release] = parse_selection("2.3")
    with Session(environments.get_release_environment(release), [example], Options()) as session:
        result = session.run(example)
    assert result.status is Status.FAILED_AS_EXPECTED
    assert " ".join(quoted.split()) in " ".join(result.report.split())
