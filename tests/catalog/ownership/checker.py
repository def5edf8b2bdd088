"""Compares the catalog's ownership annotations with the reference counts after real calls."""

import json
import os
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from structs import catalog
from structs.catalog.ownership import (
    UNTESTED_FUNCTIONS,
    get_parameter_types,
    has_object_in_signature,
    is_object_pointer,
)
from structs.model import Function, pick

from . import call_table, wrappers

WORKER = Path(__file__).with_name("worker")


class CheckResult(NamedTuple):
    problems: list
    #: The parameters, and `result`, that were counted in a successful and in a failing call.
    counted: set
    counted_on_failure: set
    #: The parameters whose objects are immortal on this Python.
    immortal: set


def list_object_functions(release):
    """Return the functions of `release` that take or return an object."""
    return [
        entry
        for entry in catalog.entries()
        if isinstance(entry, Function)
        and entry.exists(release)
        and has_object_in_signature(entry, release)
    ]


def list_testable_functions(release):
    return [each for each in list_object_functions(release) if each.name not in UNTESTED_FUNCTIONS]


class OwnershipChecker:
    """Builds the wrapper module for one environment, and checks functions through it."""

    def __init__(self, environment, output_directory):
        self.environment = environment
        self.release = environment.release
        self.output_directory = output_directory
        calls = [call for calls in call_table.load_calls().values() for call in calls]
        text = (WORKER / "values.py").read_text("utf-8") + " ".join(c.arguments for c in calls)
        helpers = [catalog.items()[name].entry for name in re.findall(r"\bapi\.(\w+)\(", text)]
        required = dict.fromkeys([*list_testable_functions(self.release), *helpers])
        functions = [each for each in required if each.exists(self.release)]
        wrappers.build_wrappers(functions, text, environment, output_directory)
        self.signatures = {
            function.name: {
                "index": index,
                "returns": pick(function.returns, self.release),
                "parameters": [
                    (name, c_type, c_type.count("*") if is_object_pointer(c_type) else 0)
                    for name, c_type in get_parameter_types(function, self.release).items()
                ],
            }
            for index, function in enumerate(functions)
        }

    def check_functions(self, functions, targets=None):
        """Return a result for each function. `targets` restricts each to counting one object."""
        jobs = [
            (index, call)
            for index, function in enumerate(functions)
            for call in call_table.list_calls(function, self.release)
        ]
        job_counts = self._run_worker(
            {
                "name": functions[index].name,
                "reference": functions[index].reference,
                "steals": pick(functions[index].steals, self.release),
                "arguments": call.arguments,
                "expected_deltas": call.get_expected_deltas(self.release),
                "only_target": targets and targets[index],
            }
            for index, call in jobs
        )
        results = [CheckResult([], set(), set(), set()) for _ in functions]
        for (index, call), counts in zip(jobs, job_counts, strict=True):
            label = f"{self.release} {functions[index].name}({call.arguments})"
            expected_deltas = call.get_expected_deltas(self.release)
            problems = _check_counts(call, expected_deltas, counts, results[index])
            if not targets:
                missing_targets = set(expected_deltas) - {count["target"] for count in counts}
                problems += [f"has no {target} to count" for target in missing_targets]
            results[index].problems.extend(f"{label} {text}" for text in dict.fromkeys(problems))
        return results

    def _run_worker(self, jobs):
        process = subprocess.run(
            [self.environment.python, "-B", WORKER],
            input=json.dumps({"signatures": self.signatures, "jobs": list(jobs)}),
            env={
                **os.environ,
                "PYTHONPATH": str(self.output_directory),
                "OPENBLAS_NUM_THREADS": "1",
            },
            cwd=self.output_directory,
            capture_output=True,
            text=True,
            errors="replace",
        )
        assert process.returncode == 0, process.stderr
        return json.loads(process.stdout)


def _check_counts(call, expected_deltas, counts, result):
    """Return the problems of one call, and add the counted parameters to `result`."""
    problems = []
    for count in counts:
        target = count["target"]
        parameter = re.sub(r"\[\d+\](:out)?", "", target)
        if "error" in count:
            problems.append(count["error"])
        elif bool(count["raised"]) != call.fails:
            problems.append(f"raised {count['raised'] or 'nothing'}")
        elif count["delta"] == "immortal":
            result.immortal.add(parameter)
        elif count["delta"] is not None or target in expected_deltas:
            (result.counted_on_failure if call.fails else result.counted).add(parameter)
            if count["delta"] != expected_deltas.get(target, 0):
                expected = expected_deltas.get(target, 0)
                problems.append(f"has delta {count['delta']} for {target}, expected {expected}")
    return problems
