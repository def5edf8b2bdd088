"""Accessors that became stricter, for a build without ``NPY_NO_DEPRECATED_API``."""

_CASTING = """
    NDIM DIMS DIM STRIDES STRIDE SIZE NBYTES SAMESHAPE DATA BYTES GETPTR1 GETPTR2 GETPTR3 GETPTR4
    GETITEM SETITEM DESCR TYPE ITEMSIZE FLAGS CHKFLAGS BASE IS_C_CONTIGUOUS ISCONTIGUOUS
    IS_F_CONTIGUOUS ISFORTRAN FORTRAN_IF ISONESEGMENT ISWRITEABLE ISALIGNED ISBEHAVED_RO ISBEHAVED
    ISCARRAY_RO ISCARRAY ISFARRAY_RO ISFARRAY FLAGSWAP SAFEALIGNEDCOPY ISNOTSWAPPED ISBYTESWAPPED
    FILLWBYTE HASFIELDS EquivArrTypes ToScalar ISBOOL ISSIGNED ISUNSIGNED ISINTEGER ISFLOAT
    ISCOMPLEX ISNUMBER ISSTRING ISFLEXIBLE ISVARIABLE ISDATETIME ISOBJECT ISUSERDEF ISEXTENDED
    """

#: The release from which each no longer casts a ``PyObject *`` to the array type.
STOPPED_CASTING = {f"PyArray_{suffix}": "2.0" for suffix in _CASTING.split()}

#: The release from which each cannot be assigned to, and the functions that replace the assignment.
STOPPED_ASSIGNING = {
    "PyArray_BASE": ("2.0", "PyArray_SetBaseObject"),
    "PyArray_BYTES": ("2.0", "PyArray_NewFromDescr"),
    "PyArray_DESCR": ("2.0", "PyArray_View"),
    "PyArray_DIM": ("2.0", "PyArray_Newshape"),
    "PyArray_DIMS": ("2.0", "PyArray_Newshape"),
    "PyArray_FLAGS": ("2.0", "PyArray_ENABLEFLAGS", "PyArray_CLEARFLAGS"),
    "PyArray_ITEMSIZE": ("2.0", "PyDataType_SET_ELSIZE"),
    "PyArray_NDIM": ("2.0", "PyArray_Newshape"),
    "PyArray_STRIDE": ("2.0", "PyArray_NewFromDescr"),
    "PyArray_STRIDES": ("2.0", "PyArray_NewFromDescr"),
    "PyArray_TYPE": ("2.0", "PyArray_View"),
}
