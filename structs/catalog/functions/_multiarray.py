"""Shorthands for the functions of the array API table and the macros that wrap them."""

from functools import partial

from structs.model import Function

function = partial(Function, header="__multiarray_api.h")
macro = partial(Function, header="ndarrayobject.h", form="macro")
