"""An ordinary operation on an example's dtype may raise an exception, but must not crash."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from structs.releases import RELEASES, Release
from structs.runner.example import load_shipped_examples
from structs.toolchain.build import build_module
from structs.toolchain.c_tokens import read_source, split_tokens
from structs.toolchain.environments import get_release_environment

WORKER = Path(__file__).with_name("dtype_operations.py")
EXAMPLES = load_shipped_examples()

#: For each example, an expression for its dtype and four valid items.
DTYPES = {
    "api_dtypes_2_0": ("get_letter_dtype_class()()", ["k", "a", "z", "c"]),
    "api_registering": ("get_percent_dtype()", [40, 0, 100, 7]),
    "dtype_minimal": ("PercentDType()", [40, 0, 100, 7]),
    "dtype_parametric": ("LengthDType('km')", [1.5, 0, 4, 2]),
    "dtype_references": ("BlobDType()", [b"one", b"", b"three", b"four"]),
    "legacy_casts": ("trit", [1, 0, -1, 1]),
    "legacy_fixed_point": ("fixed", [1.5, 0, 4, 2]),
    "legacy_sorting": ("level", ["error", "debug", "info", "debug"]),
    "legacy_symbols": ("symbol", ["pear", "", "fig", "plum"]),
    "legacy_text_input": ("ipv4", ["192.0.2.1", "0.0.0.0", "192.0.2.9", "192.0.2.3"]),
    "method_loop_slots": ("GaloisDType()", [87, 0, 202, 1]),
    "method_sort": ("RankDType()", ["K", "2", "A", "9"]),
    "static_descr_right": ("dtype", [40, 0, 100, 7]),
}


def run_operations(source, environment, output_directory):
    """Build `source` and return the outcome of each operation on its dtype."""
    build_module(source, environment, output_directory)
    dtype_expression, values = DTYPES[source.stem]
    variables = {"PYTHONMALLOC": "debug", "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.run(
        [environment.python, WORKER, source.stem, dtype_expression, repr(values)],
        env={**os.environ, **variables, "PYTHONPATH": str(output_directory)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(process.stdout)


def list_crashes(outcomes):
    return [statement for statement, outcome in outcomes.items() if outcome == "crashed"]


def list_boundary_cases():
    """Pair each example with the oldest and the newest release that it supports."""
    return [
        pytest.param(name, release, id=f"{name}-{release}")
        for name in DTYPES
        for select in (min, max)
        for release in [select(filter(EXAMPLES[name].applies_to, RELEASES))]
    ]


def test_every_example_that_defines_a_dtype_is_listed():
    registration_functions = {"PyArrayInitDTypeMeta_FromSpec", "PyArray_RegisterDataType"}
    assert set(DTYPES) == {
        name
        for name, example in EXAMPLES.items()
        for path in example.sources
        if example.is_expected_to_pass
        and registration_functions & set(split_tokens(read_source(path)))
    }


@pytest.mark.matrix
@pytest.mark.parametrize(("name", "release"), list_boundary_cases())
def test_no_operation_crashes(name, release, tmp_path):
    outcomes = run_operations(EXAMPLES[name].path, get_release_environment(release), tmp_path)
    assert list_crashes(outcomes) == []
    assert outcomes["np.nonzero(a)"] == outcomes["a.copy()"] == "returned"


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("name", "removed_code", "release", "statement"),
    [
        ("dtype_minimal", "funcs->nonzero = nonzero;", "2.6", "np.nonzero(a)"),
        ("dtype_minimal", "funcs->copyswap = copyswap;", "2.4", "np.place(a, mask, a[:1]); a"),
        ("dtype_minimal", "funcs->copyswapn = copyswapn;", "2.4", "a.byteswap()"),
        ("dtype_minimal", "funcs->compare = compare;", "2.4", "np.sort(np.zeros(2, fields))"),
        ("dtype_minimal", "&from_void,", "2.6", 'np.zeros(2, "V8").astype(dtype)'),
        ("static_descr_right", "functions.copyswapn = percent_copyswapn;", "2.6", "a.byteswap()"),
    ],
)
def test_omitting_a_documented_part_crashes(name, removed_code, release, statement, tmp_path):
    """The pages state that NumPy registers such a dtype, and then crashes."""
    source = tmp_path / f"{name}.c"
    source.write_text(read_source(EXAMPLES[name].path).replace(removed_code, ""), "utf-8")
    environment = get_release_environment(Release.parse(release))
    assert statement in list_crashes(run_operations(source, environment, tmp_path))
