"""Calls a function according to its annotations, and counts the references to one object.

The caller adds a reference to each stolen argument and releases a new result. Then every other
object of the call is destroyed, since a result or an argument may reference the target.
"""

import gc
import sys

import numpy as np
import values
from native import (
    SIGNATURES,
    OutputArray,
    call_wrapper,
    decref,
    get_address,
    get_object,
    incref,
    new_words,
)

#: References that keep the target alive, even if the annotation is wrong.
EXTRA_REFERENCES = 8
#: Since Python 3.12, immortal objects have a constant reference count above this value.
IMMORTAL_REFCOUNT = 2**29


def count_references(job, target):
    """Return the reference count delta of `target`, which is None if there is no such object."""
    code = compile(f"dict({job['arguments']})", "calls", "eval")
    addresses, totals = new_words(0, 0, 0), new_words(0, 0, 0)
    report = {"raised": "", "targets": [], "delta": 0}
    for iteration in range(3):
        addresses[iteration] = _call_once(job, code, target, report)
        if not addresses[iteration]:
            return {**report, "delta": None}
        gc.collect()
        sys._clear_type_cache()  # It references names and None.
        totals[iteration] = _get_refcount(addresses[iteration]) - EXTRA_REFERENCES * (iteration + 1)
        if iteration == 0 and totals[0] == 0:
            return report
    if totals[2] > IMMORTAL_REFCOUNT:
        return {**report, "delta": "immortal"}
    # An object that outlives the call, such as a type, is compared with the previous iteration.
    shared = addresses[1] == addresses[2]
    delta = totals[2] - totals[1] if shared else totals[2] + 2 * EXTRA_REFERENCES
    return {**report, "delta": delta}


def _get_refcount(pointer):
    return sys.getrefcount(get_object(pointer)) - 1


def _call_once(job, code, target, report):
    """Call once, release all other objects, and return the address of `target`."""
    signature = SIGNATURES[job["name"]]
    keywords = eval(code, dict(vars(values)))
    cleanup, returned = keywords.pop("cleanup", None), keywords.pop("result", None)
    arguments = {
        name: keywords.pop(name) if name in keywords else values.create_default(name, c_type, depth)
        for name, c_type, depth in signature["parameters"]
    }
    if keywords:
        raise TypeError(f"unknown parameters: {', '.join(keywords)}")

    inputs = _add_descriptors(_find_inputs(signature, arguments))
    _add_references(inputs, target, job)
    for name in job["steals"]:
        incref(get_address(arguments[name]))
    result, report["raised"] = call_wrapper(job["name"], arguments.values())

    outputs, owned = _find_outputs(job, result, returned, arguments)
    outputs = _add_descriptors(outputs)
    _add_references(outputs, target, job)
    for pointer in owned:
        decref(pointer)
    if cleanup:
        cleanup(result)
    objects = {name: pointer for name, pointer in {**inputs, **outputs}.items() if pointer}
    report["targets"] = list(objects)
    return objects.get(target, 0)


def _find_inputs(signature, arguments):
    """Return the addresses of the input objects."""
    addresses = {}
    for name, _, depth in signature["parameters"]:
        value = arguments[name]
        if depth == 1:
            addresses[name] = get_address(value)
        elif depth and value is not None:
            items = value.initial if isinstance(value, OutputArray) else value
            addresses.update({f"{name}[{i}]": get_address(each) for i, each in enumerate(items)})
    return addresses


def _find_outputs(job, result, returned, arguments):
    """Return the addresses of the output objects, and those that the caller must release."""
    addresses = {"result": result} if job["reference"] else {}
    owned = [result] if job["reference"] == "new" else []
    if returned and result:
        returned.pointers = type(new_words(*[0] * returned.count)).from_address(result)
        arguments = {**arguments, "result": returned}
    for name, value in arguments.items():
        if isinstance(value, OutputArray):
            stored = value.pointers[: value.count]
            addresses.update({f"{name}[{i}]:out": pointer for i, pointer in enumerate(stored)})
            owned += stored if value.new else []
    return addresses, owned


def _add_descriptors(objects):
    """Add the descriptor of each array, whose references NumPy most often miscounts."""
    present = {name: get_object(pointer) for name, pointer in objects.items() if pointer}
    arrays = {name: each for name, each in present.items() if isinstance(each, np.ndarray)}
    return {
        **objects,
        **{f"{name}.dtype": get_address(each.dtype) for name, each in arrays.items()},
    }


def _add_references(objects, target, job):
    for name, pointer in objects.items():
        # Another object that is known to be over-released gets the references in advance.
        over_released = (
            -job["expected_deltas"].get(name, 0) if pointer != objects.get(target) else 0
        )
        for _ in range(EXTRA_REFERENCES if name == target else over_released):
            incref(pointer)
