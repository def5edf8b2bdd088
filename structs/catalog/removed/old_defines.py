"""The aliases of ``old_defines.h``."""

from structs.catalog.removed._group import ELEMENT_SIZE, NO_SUCH_TYPE, Group
from structs.model import Entry

OLD = Group(
    "old_defines.h",
    "2.0",
    "An old spelling from `old_defines.h`, which the 1.x headers include unless "
    "`NPY_NO_DEPRECATED_API` is defined.",
    deprecated="1.7",
)

ENTRIES: tuple[Entry, ...] = (
    *OLD.define_prefix_renames(
        "PyArray_",
        "NPY_",
        """
        MIN_BUFSIZE MAX_BUFSIZE BUFSIZE PRIORITY NUM_FLOATTYPE TYPES BOOL BYTE UBYTE SHORT USHORT
        INT UINT LONG ULONG LONGLONG ULONGLONG HALF FLOAT DOUBLE LONGDOUBLE CFLOAT CDOUBLE
        CLONGDOUBLE OBJECT STRING UNICODE VOID DATETIME TIMEDELTA NOTYPE USERDEF NUMUSERTYPES INTP
        UINTP INT8 UINT8 INT16 UINT16 INT32 UINT32 INT64 UINT64 FLOAT16 FLOAT128
        COMPLEX256 FLOAT32 COMPLEX64 FLOAT64 COMPLEX128 TYPECHAR BOOLLTR BYTELTR UBYTELTR SHORTLTR
        USHORTLTR INTLTR UINTLTR LONGLTR ULONGLTR LONGLONGLTR ULONGLONGLTR HALFLTR FLOATLTR
        DOUBLELTR LONGDOUBLELTR CFLOATLTR CDOUBLELTR CLONGDOUBLELTR OBJECTLTR STRINGLTR UNICODELTR
        VOIDLTR DATETIMELTR TIMEDELTALTR CHARLTR GENBOOLLTR SIGNEDLTR UNSIGNEDLTR FLOATINGLTR
        COMPLEXLTR QUICKSORT HEAPSORT MERGESORT SORTKIND NSORTS NOSCALAR BOOL_SCALAR INTPOS_SCALAR
        INTNEG_SCALAR FLOAT_SCALAR COMPLEX_SCALAR OBJECT_SCALAR SCALARKIND NSCALARKINDS ANYORDER
        CORDER FORTRANORDER ORDER LITTLE BIG NATIVE SWAP IGNORE NATBYTE OPPBYTE USE_PYMEM FLOAT80
        FLOAT96 COMPLEX160 COMPLEX192
        """,
    ),
    *OLD.define_prefix_renames(
        "PyDescr_",
        "PyDataType_",
        """
        ISBOOL ISUNSIGNED ISSIGNED ISINTEGER ISFLOAT ISNUMBER ISSTRING ISCOMPLEX ISFLEXIBLE
        ISUSERDEF ISEXTENDED ISOBJECT HASFIELDS
        """,
    ),
    *OLD.define_renames(
        NDARRAY_VERSION="NPY_VERSION",
        NPY_MAX="PyArray_MAX",
        NPY_MIN="PyArray_MIN",
        PyArray_CHAR="NPY_STRING",
        PyArray_NTYPES="NPY_NTYPES_LEGACY",
        PyArray_RemoveLargest="PyArray_RemoveSmallest",
        PyArray_STRINGLTR2="NPY_STRINGLTR",
        PyArray_SUBTYPE_PRIORITY="NPY_PRIORITY",
        PyArray_UCS4="npy_ucs4",
    ),
    *OLD.define_removals(
        "PyArray_INTPLTR PyArray_UINTPLTR",
        "Write `'n'` for `npy_intp` and `'N'` for `npy_uintp`; NumPy 1.x knows only `'p'` and "
        "`'P'`.",
    ),
    *OLD.define_removals("PyArray_COMPLEX32", NO_SUCH_TYPE),
    *OLD.define_removals("PyArray_MAX_ELSIZE", ELEMENT_SIZE),
    *OLD.define_removals(
        "PyDescr_ISPYTHON", "Compare the type number with the ones that you accept."
    ),
)
