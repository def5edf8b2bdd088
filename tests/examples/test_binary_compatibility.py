"""A module that runs on another release than it was built for passes, or fails to import."""

import contextlib
import re
from functools import cache

import pytest

from structs.releases import NEWEST, OLDEST, RELEASES, Release
from structs.runner.example import load_example, load_shipped_examples
from structs.runner.interpreter import Interpreter
from structs.toolchain.build import ModuleBuilder
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.environments import get_release_environment

pytestmark = pytest.mark.matrix

TIMEOUT_SECONDS = 60
EXAMPLES = load_shipped_examples()
#: These contain the algorithms of the npyrandom that they are linked with, and their doctests
#: compare the samples with those of the running release, whose algorithms may differ.
RANDOM_EXAMPLES = ("api_random", "api_random_1_21")
PASSING_EXAMPLES = [
    x for x in EXAMPLES.values() if x.is_expected_to_pass and x.name not in RANDOM_EXAMPLES
]

#: For each release that is built with, the oldest known release that its default target admits.
DEFAULT_TARGETS = {"1.22": "1.22", "1.26": "1.19", "2.0": "1.19", "2.6": "1.25"}

#: The messages of NumPy's import function, also in a deferred call, and of update_on_release.
VERSION_ERROR = re.compile(
    r"import error: .*(compiled against .*(API|ABI) version|compiled using NumPy 1\.x"
    r"|requires NumPy <)|Raised:\s+ImportError: numpy._core.multiarray failed to import",
    re.DOTALL,
)


@pytest.fixture(scope="module")
def run_doctests(tmp_path_factory):
    """A function that builds examples with one release's headers and runs them on another."""

    @cache
    def get_builder(environment):
        return ModuleBuilder(environment, session), tmp_path_factory.mktemp("modules")

    @cache
    def build(example_name, sources, environment):
        builder, output_directory = get_builder(environment)
        return builder.build(example_name, sources, output_directory).path

    def run(examples, build_release, run_release):
        """Return the findings of each example as text, which is empty if the doctest passes."""
        runtime = get_release_environment(run_release)
        # A module is tied to one Python, for which `build_release` may have no wheel. Compiling
        # does not use the interpreter, so releases that share a Python share their builds.
        numpy_include = get_release_environment(build_release).numpy_include
        environment = runtime._replace(python=None, numpy_version="", numpy_include=numpy_include)
        get_builder(environment)[0].plan(path for e in examples for path in e.compiled_sources)
        reports = {}
        with contextlib.closing(Interpreter(runtime, {})) as interpreter:
            for example in examples:
                module = build(example.name, example.compiled_sources, environment)
                findings = interpreter.run("doctest", example, module, TIMEOUT_SECONDS)
                reports[example.name] = "\n".join(map(str, findings))
        return reports

    with CompilationSession() as session:
        yield run


def get_newest_release(example):
    return max(filter(example.applies_to, RELEASES))


def find_incompatibilities(run_doctests, examples, build_release, run_release):
    reports = run_doctests(examples, build_release, run_release)
    default_target = Release.parse(DEFAULT_TARGETS[str(build_release)])
    problems = []
    for example in examples:
        report = reports[example.name]
        is_rejected = VERSION_ERROR.search(report)
        # A `Requires` line with a lower bound replaces the default target.
        is_below_target = example.applies_to(OLDEST) and run_release < default_target
        if not example.applies_to(run_release) and not is_rejected:
            problems.append(f"{example.name} must fail to import on {run_release}\n{report}")
        elif example.applies_to(run_release) and report and not (is_rejected and is_below_target):
            problems.append(report)
    return problems


@pytest.mark.parametrize("run_release", RELEASES, ids=str)
@pytest.mark.parametrize(
    "build_release", sorted(set(map(get_newest_release, PASSING_EXAMPLES))), ids=str
)
def test_newest_build_passes_or_fails_to_import(run_doctests, build_release, run_release):
    """An example of a removed API is built with the last release that has that API."""
    examples = [e for e in PASSING_EXAMPLES if get_newest_release(e) == build_release]
    problems = find_incompatibilities(run_doctests, examples, build_release, run_release)
    assert not problems, "\n".join(problems)


def test_build_with_numpy_2_0_passes_on_the_oldest_release(run_doctests):
    """An example with a `Requires` line excludes one of the two releases."""
    examples = [example for example in PASSING_EXAMPLES if not example.requires]
    assert examples
    reports = run_doctests(examples, Release(2, 0), OLDEST)
    assert not any(reports.values()), "\n".join(filter(None, reports.values()))


def test_build_with_numpy_1_fails_to_import_on_numpy_2(run_doctests):
    [report] = run_doctests([EXAMPLES["first_extension"]], Release(1, 19), Release(2, 0)).values()
    assert re.search("import error(?s:.*)compiled using NumPy 1.x", report)


def test_target_older_than_the_requirement_is_detected(run_doctests, tmp_path):
    original = EXAMPLES["dtype_raw_copy"]
    source = tmp_path / original.path.name
    text = original.path.read_text("utf-8").replace("NPY_2_5_API_VERSION", "NPY_2_0_API_VERSION")
    source.write_text(text, "utf-8")
    [problem] = find_incompatibilities(run_doctests, [load_example(source)], NEWEST, Release(2, 4))
    assert "must fail to import" in problem
    assert "('as bytes', [(1, 1, 1), (1, 1, 1)])" in problem
