"""Calls a module's functions with edge-case arguments and unusual memory layouts.

This runs inside each NumPy environment, so it needs only NumPy and Python 3.9.
"""

import itertools
import types
import warnings

import numpy as np


class ArrayLike:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array.copy() if copy else self.array


def copy_unaligned(array):
    unaligned = np.ndarray(array.shape, array.dtype, bytearray(array.nbytes + 1), offset=1)
    unaligned[...] = array
    return unaligned


def list_layout_variants(array):
    """Return arrays with the values of `array` in other memory layouts."""
    swapped = array.astype(array.dtype.newbyteorder())
    reversed_strides = np.repeat(array[::-1], 2, axis=0)[::-2]
    read_only = np.broadcast_to(array, array.shape)
    fortran = np.array(array, order="F")
    return [
        swapped,
        ArrayLike(swapped),
        copy_unaligned(array),
        reversed_strides,
        read_only,
        fortran,
    ]


def generate_contiguous_arrays():
    padded = {"names": ["species", "mass", "velocity"], "formats": ["u1", "f8", "f4"]}
    padded.update(offsets=[0, 8, 16], itemsize=24)
    for dtype in ("f8", "f4", "i8", "i4", "u1", "c16", "U3", "M8[s]", padded):
        values = np.array([3, 1, 4, 1, 5, 9]).astype(dtype)
        yield values
        yield values.reshape(2, 3)


def generate_edge_cases():
    yield from (None, "", b"", [], [[]], [[1], [2, 3]], {}, object(), 2**70, -1, 0, 1.5, 1j)
    yield from (np.float16(1), np.void(b""), np.timedelta64(1, "s"), np.dtype("S"), np.dtype([]))
    yield from (np.ma.ones(3), np.ones((2, 2)).view(np.matrix), np.ones((1,) * 32))
    if hasattr(getattr(np, "dtypes", None), "StringDType"):
        yield np.array(["short", "long" * 20], dtype="T")
    for dtype in ("f8", "i4", "u1", "c16", "O", "U1", "M8[s]", "V0", "i4,O"):
        yield from (np.zeros(shape, dtype) for shape in ((), 0, (0, 3), (3, 0), 3))


def format_result(function, *arguments):
    """Return a layout-independent representation of the result, or None if the call raises."""
    try:
        result = function(*arguments)
    except SystemError:
        raise
    except Exception:
        return None
    return repr(result.tolist() if isinstance(result, np.ndarray) else result)


def check_functions(module, depends_on_layout=False):
    """Print each call whose result depends on the layout. The runner reports crashes."""
    functions = [f for f in vars(module).values() if isinstance(f, types.BuiltinFunctionType)]
    argument_tails = [(), (0,), (-1,), (2,), (2**62,), (None,)]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for function, tail in itertools.product(functions, argument_tails):
            for edge_case in generate_edge_cases():
                format_result(function, edge_case, *tail)
            for array in generate_contiguous_arrays():
                expected = format_result(function, array.copy(), *tail)
                for index, variant in enumerate(list_layout_variants(array)):
                    actual = format_result(function, variant, *tail)
                    if (
                        not depends_on_layout
                        and None not in (actual, expected)
                        and actual != expected
                    ):
                        print(function.__name__, array.dtype, index, tail, actual, expected)
