"""The parameters that functions of several subjects share, so that each is described once."""

from structs.model import Argument

ARRAY = Argument("The array.")
INPUT_ARRAY = Argument("The input array, which is not modified.")
DESCRIPTOR = Argument("The descriptor.")
ANY_OBJECT = Argument("Any Python object.")
ARRAY_LIKE = Argument("An array, or any object that `numpy.asarray` accepts.")
TYPE_NUMBER = Argument("A type number, such as `NPY_DOUBLE`.")
DIMENSION_COUNT = Argument("The number of dimensions, from 0 to `NPY_MAXDIMS`.")
AXIS = Argument("The index of the axis. A negative index counts from the last axis.")
AXIS_OR_RAVEL = Argument(
    "The index of the axis, or `NPY_RAVEL_AXIS` to use the flattened array. A negative index "
    "counts from the last axis."
)
OUTPUT_ARRAY = Argument(
    "An array of the result's shape that receives the result, or `NULL` to allocate one.",
    nullable=True,
)
CASTING = Argument("The casting rule, such as `NPY_SAFE_CASTING`.")
