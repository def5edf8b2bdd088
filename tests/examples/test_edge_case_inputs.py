"""Examples receive swapped, unaligned, strided, empty and invalid arguments under sanitizers."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from structs.paths import EXAMPLES
from structs.runner.example import discover_examples, load_example, load_shipped_examples
from structs.runner.outcomes import Status
from structs.runner.session import Options, Session

pytestmark = pytest.mark.tools

TOPICS = ("arrays", "descriptors", "iterators", "memory", "modules", "scalars")
# The results of these examples describe the memory layout or the bytes, not the values.
LAYOUT_DEPENDENT_EXAMPLES = {
    "aligned_allocator",
    "buffer_chunk",
    "copy_reasons",
    "memory_order",
    "memory_owner",
    "writeback",
}


def replace_doctest(example):
    script = Path(__file__).with_name("edge_case_inputs.py")
    doctest = (
        f">>> import runpy, {example.name}\n"
        f">>> check_functions = runpy.run_path({str(script)!r})['check_functions']\n"
        f">>> check_functions({example.name}, {example.name in LAYOUT_DEPENDENT_EXAMPLES})\n"
    )
    return replace(example, doctest=doctest)


def run_edge_cases(examples, environment):
    examples = [replace_doctest(example) for example in examples]
    with Session(environment, examples, Options(sanitize=True)) as session:
        return list(session.run_all(jobs=2))


def test_no_argument_breaks_an_example(environment):
    results = run_edge_cases(discover_examples(EXAMPLES / topic for topic in TOPICS), environment)
    assert any(result.status is Status.PASSED for result in results)
    failures = [result.report for result in results if result.status is Status.FAILED]
    assert not failures, "\n".join(failures)


def test_an_example_that_ignores_strides_is_detected(environment, tmp_path):
    source = Path(shutil.copy(load_shipped_examples()["first_extension"].path, tmp_path))
    source.write_text(source.read_text().replace("NPY_ARRAY_IN_ARRAY", "NPY_ARRAY_ALIGNED"))
    [result] = run_edge_cases([load_example(source)], environment)
    assert result.status is Status.FAILED
    assert "compile error" not in result.report
