"""Listings and signatures that the headers contradict."""

from structs.catalog.errata.model import (
    LATER,
    RELEASED,
    RELEASED_2_X,
    CompileFail,
    CompilePass,
    Doctest,
    Erratum,
)
from structs.model import N_

ERRATA = (
    Erratum(
        "cast-length",
        "PyArray_ArrFuncs.cast",
        manual=N_("The array has an entry for each of the 24 built-in types."),
        truth=N_(
            "It has `NPY_NTYPES_ABI_COMPATIBLE` entries, which is 21. A copy of the listing puts "
            "every later slot 24 bytes too far."
        ),
        checks=(
            CompilePass("""
                SAME(((PyArray_ArrFuncs *)0)->cast, PyArray_VectorUnaryFunc *[21]);
                HOLDS(offsetof(PyArray_ArrFuncs, getitem) == 168);
                HOLDS(sizeof(PyArray_ArrFuncs) == 376);
                """),
            CompileFail("HOLDS(offsetof(PyArray_ArrFuncs, getitem) == 192);"),
        ),
    ),
    Erratum(
        "descr-metadata",
        "PyArray_Descr",
        editions=LATER,
        manual=N_("The member after `alignment` is `c_metadata`."),
        truth=N_(
            "It is `PyArray_Descr.metadata`, at offset 56. From 2.0 the other is "
            "`_PyArray_LegacyDescr.c_metadata`, at 112."
        ),
        checks=(
            CompilePass(
                """
                HOLDS(offsetof(PyArray_Descr, alignment) == 48);
                HOLDS(offsetof(PyArray_Descr, metadata) == 56);
                HOLDS(offsetof(_PyArray_LegacyDescr, c_metadata) == 112);
                """,
                first="2.0",
            ),
            CompileFail("offsetof(PyArray_Descr, c_metadata);", first="2.0"),
        ),
    ),
    Erratum(
        "proto-layout",
        "PyArray_DescrProto",
        editions=LATER,
        manual=N_("It is laid out like `PyArray_Descr`."),
        truth=N_(
            "It keeps the layout of 1.x: 96 bytes, not 88, and `elsize` is an `int` at offset 32, "
            "not an `npy_intp` at 40."
        ),
        checks=(
            CompilePass(
                """
                HOLDS(sizeof(PyArray_DescrProto) == 96 && sizeof(PyArray_Descr) == 88);
                HOLDS(offsetof(PyArray_DescrProto, elsize) == 32);
                HOLDS(offsetof(PyArray_Descr, elsize) == 40);
                SAME(((PyArray_DescrProto *)0)->elsize, int);
                SAME(((PyArray_Descr *)0)->elsize, npy_intp);
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "ufunc-missing-pointer",
        "PyUFuncObject",
        manual=N_(
            "The listing has two pointers between `type_resolver` and `op_flags`. That of 1.19 "
            "also ends before `identity_value`."
        ),
        truth=N_(
            "There are three, so every later member is 8 bytes further on. The missing one, at "
            "offset 160, is `reserved2` up to 1.20 and then `vectorcall`."
        ),
        checks=(
            CompilePass("""
                HOLDS(offsetof(PyUFuncObject, type_resolver) == 144);
                HOLDS(offsetof(PyUFuncObject, op_flags) == 176);
                HOLDS(offsetof(PyUFuncObject, identity_value) == 208);
                """),
            CompilePass("HOLDS(offsetof(PyUFuncObject, reserved2) == 160);", last="1.20"),
            CompilePass("HOLDS(offsetof(PyUFuncObject, vectorcall) == 160);", first="1.21"),
            CompileFail("HOLDS(offsetof(PyUFuncObject, op_flags) == 168);"),
        ),
    ),
    Erratum(
        "ufunc-reserved2",
        "PyUFuncObject.reserved2",
        editions=LATER,
        manual=N_("The pointer after `type_resolver` is spare."),
        truth=N_("That holds only for 2.0 and 2.1. From 2.2 it is `PyUFuncObject.dict`."),
        checks=(
            CompilePass(
                "HOLDS(offsetof(PyUFuncObject, reserved2) == 152);", first="2.0", last="2.1"
            ),
            CompilePass("HOLDS(offsetof(PyUFuncObject, dict) == 152);", first="2.2"),
            CompileFail("offsetof(PyUFuncObject, reserved2);", first="2.2"),
        ),
    ),
    Erratum(
        "ufunc-flag-types",
        "PyUFuncObject.iter_flags",
        manual=N_(
            "The listing makes `iter_flags` a pointer, and the text makes `op_flags` an integer. "
            "In 1.19, `core_dim_flags` points to `npy_intp`."
        ),
        truth=N_("`iter_flags` is an `npy_uint32`, and the other two point to that type."),
        checks=(
            CompilePass("""
                PyUFuncObject *ufunc;
                SAME(ufunc->iter_flags, npy_uint32);
                SAME(ufunc->op_flags, npy_uint32 *);
                SAME(ufunc->core_dim_flags, npy_uint32 *);
                """),
        ),
    ),
    Erratum(
        "context-parameters",
        "PyArrayMethod_Context.parameters",
        editions=("main",),
        manual=N_("It comes straight after `descriptors`."),
        truth=N_(
            "`_reserved` and `flags` lie between, so its offset is 40, not 24. The default target "
            "hides all three."
        ),
        checks=(
            CompilePass(
                """
                HOLDS(offsetof(PyArrayMethod_Context, descriptors) == 16);
                HOLDS(offsetof(PyArrayMethod_Context, parameters) == 40);
                HOLDS(sizeof(PyArrayMethod_Context) == 48);
                """,
                first="2.4",
            ),
            CompilePass("HOLDS(sizeof(PyArrayMethod_Context) == 24);", first="2.4", settings=""),
        ),
    ),
    Erratum(
        "iterator-size",
        "PyArrayIterObject",
        manual=N_("The struct ends with `contiguous`, which would make it 1344 bytes."),
        truth=N_("`bounds`, `limits`, `limits_sizes` and `translate` follow. It has 2632 bytes."),
        checks=(
            CompilePass("""
                HOLDS(offsetof(PyArrayIterObject, bounds) == 1344);
                HOLDS(sizeof(PyArrayIterObject) == 2632);
                """),
            Doctest("""
                >>> np.flatiter.__basicsize__
                2632
                """),
        ),
    ),
    Erratum(
        "multi-iterator-size",
        "PyArrayMultiIterObject",
        editions=LATER,
        manual=N_("The listing is given as if it were the whole object."),
        truth=N_(
            "From 2.0 `sizeof` gives 304 in C, while a live object has 816 bytes and room for 64 "
            "iterators. In 1.x both are 560."
        ),
        checks=(
            CompilePass("HOLDS(sizeof(PyArrayMultiIterObject) == 304);", first="2.0"),
            Doctest(
                """
                >>> np.broadcast.__basicsize__, np.broadcast(*range(64)).numiter
                (816, 64)
                """,
                first="2.0",
            ),
            CompilePass("HOLDS(sizeof(PyArrayMultiIterObject) == 560);", last="1.26"),
            Doctest(
                """
                >>> np.broadcast.__basicsize__
                560
                """,
                last="1.26",
            ),
        ),
    ),
    Erratum(
        "scanfunc-arguments",
        "PyArray_ArrFuncs.scanfunc",
        manual=N_("It takes three arguments, of which the last is an array."),
        truth=N_("It takes four, and the last is a descriptor."),
        checks=(
            CompilePass("SAME(PyArray_ScanFunc, int(FILE *, void *, char *, PyArray_Descr *));"),
            CompileFail("SAME(PyArray_ScanFunc, int(FILE *, void *, void *));"),
        ),
    ),
    Erratum(
        "fromstr-arguments",
        "PyArray_ArrFuncs.fromstr",
        manual=N_("The last argument is an array."),
        truth=N_("It is a descriptor."),
        checks=(
            CompilePass(
                "SAME(PyArray_FromStrFunc, int(char *, void *, char **, PyArray_Descr *));"
            ),
            CompileFail("SAME(PyArray_FromStrFunc, int(char *, void *, char **, void *));"),
        ),
    ),
    Erratum(
        "fill-result",
        "PyArray_ArrFuncs.fill",
        manual=N_(
            "`fill` and `fillwithscalar` return nothing. The 1.19 edition says so of `fasttake` "
            "too."
        ),
        truth=N_("Each returns an `int`."),
        checks=(
            CompilePass("""
                PyArray_ArrFuncs *f;
                SAME(f->fill(0, 0, 0), int);
                SAME(f->fillwithscalar(0, 0, 0, 0), int);
                """),
            CompilePass(
                """
                PyArray_ArrFuncs *f;
                SAME(f->fasttake(0, 0, 0, 0, 0, 0, 0, NPY_CLIP), int);
                """,
                last="1.26",
            ),
        ),
    ),
    Erratum(
        "scalarkind-signature",
        "PyArray_ArrFuncs.scalarkind",
        manual=N_("It takes a `PyArrayObject *` and returns an `NPY_SCALARKIND`."),
        truth=N_("It takes a `void *` and returns an `int`."),
        checks=(
            CompilePass("SAME(PyArray_ScalarKindFunc, int(void *));"),
            CompileFail("SAME(PyArray_ScalarKindFunc, NPY_SCALARKIND(PyArrayObject *));"),
        ),
    ),
    Erratum(
        "loop-const",
        "PyUFuncGenericFunction",
        manual=N_("An inner loop takes its dimensions and steps as `npy_intp *`."),
        truth=N_(
            "Both point to `const`. A loop written the manual's way has an incompatible pointer "
            "type."
        ),
        checks=(
            CompilePass("""
                void loop(char **, const npy_intp *, const npy_intp *, void *);
                PyUFuncGenericFunction function = loop;
                """),
            CompileFail("""
                void old_loop(char **, npy_intp *, npy_intp *, void *);
                PyUFuncGenericFunction function = old_loop;
                """),
        ),
    ),
    Erratum(
        "member-const",
        "PyUFuncObject.types",
        manual=N_(
            "The text gives a ufunc's `name` and `doc` no `const`. The later editions also leave "
            "it off `types`, `data` and `PyArrayMethod_Context.descriptors`."
        ),
        truth=N_("The first two point to `const` in every release, and the others from 2.0."),
        checks=(
            CompilePass("""
                PyUFuncObject *ufunc;
                SAME(ufunc->name, const char *);
                SAME(ufunc->doc, const char *);
                """),
            CompilePass(
                """
                PyUFuncObject *ufunc;
                SAME(ufunc->types, const char *);
                SAME(ufunc->data, void *const *);
                SAME(((PyArrayMethod_Context *)0)->descriptors, PyArray_Descr *const *);
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "from-fields",
        "NPY_FROM_FIELDS",
        editions=("main",),
        manual=N_("It is made of four flags, which add up to 27."),
        truth=N_("From 2.5 it includes `NPY_NOT_TRIVIALLY_COPYABLE` and is 283."),
        checks=(
            CompilePass("HOLDS(NPY_FROM_FIELDS == 27);", last="2.4"),
            CompilePass(
                """
                HOLDS(NPY_FROM_FIELDS == 283);
                HOLDS(NPY_FROM_FIELDS == (27 | NPY_NOT_TRIVIALLY_COPYABLE));
                """,
                first="2.5",
            ),
        ),
    ),
    Erratum(
        "missing-parameters",
        "PyArray_Clip",
        editions=RELEASED,
        manual=N_(
            "It has three parameters, `PyArray_Std` has four, and `PyArray_CheckStrides` has five."
        ),
        truth=N_("Each has one more: `out`, `variance` and `offset`, respectively."),
        checks=(
            CompilePass("""
                SAME(PyArray_Clip, PyObject *(PyArrayObject *, PyObject *, PyObject *,
                                              PyArrayObject *));
                SAME(PyArray_Std, PyObject *(PyArrayObject *, int, int, PyArrayObject *, int));
                SAME(PyArray_CheckStrides, npy_bool(int, int, npy_intp, npy_intp,
                                                    const npy_intp *, const npy_intp *));
                """),
        ),
    ),
    Erratum(
        "to-file-result",
        "PyArray_ToFile",
        editions=RELEASED,
        manual=N_("It returns a `PyObject *`."),
        truth=N_("It returns an `int`."),
        checks=(CompilePass("SAME(PyArray_ToFile(NULL, NULL, NULL, NULL), int);"),),
    ),
    Erratum(
        "array-parameters",
        "PyArray_CheckAxis",
        editions=RELEASED,
        manual=N_(
            "It takes a `PyObject *`, as do `PyArray_FILLWBYTE` and `PyArray_GETCONTIGUOUS`."
        ),
        truth=N_(
            "It takes a `PyArrayObject *`. With `NPY_NO_DEPRECATED_API` the two macros require "
            "that type too."
        ),
        checks=(
            CompilePass("""
                SAME(PyArray_CheckAxis, PyObject *(PyArrayObject *, int *, int));
                PyArray_FILLWBYTE((PyArrayObject *)0, 0);
                PyArray_GETCONTIGUOUS((PyArrayObject *)0);
                """),
            CompileFail("PyArray_FILLWBYTE((PyObject *)0, 0);"),
            CompileFail("PyArray_GETCONTIGUOUS((PyObject *)0);"),
        ),
    ),
    Erratum(
        "dims-type",
        "PyArray_SimpleNewFromDescr",
        editions=RELEASED,
        manual=N_("`dims` points to `npy_int`."),
        truth=N_("It points to `npy_intp`."),
        checks=(
            CompilePass("PyArray_SimpleNewFromDescr(1, (npy_intp *)0, NULL);"),
            CompileFail("PyArray_SimpleNewFromDescr(1, (npy_int *)0, NULL);"),
        ),
    ),
    Erratum(
        "type-number-parameters",
        "PyArray_CanCoerceScalar",
        editions=RELEASED,
        manual=N_("The type numbers are of type `char`."),
        truth=N_("They are of type `int`."),
        checks=(CompilePass("SAME(PyArray_CanCoerceScalar, int(int, int, NPY_SCALARKIND));"),),
    ),
    Erratum(
        "dtype-const",
        "PyArray_CommonDType",
        editions=RELEASED_2_X,
        manual=N_("It takes pointers to `const`, as does `PyArray_GetDefaultDescr`."),
        truth=N_("Neither function has a `const` parameter."),
        checks=(
            CompilePass(
                """
                typedef PyArray_DTypeMeta DType;
                SAME(PyArray_CommonDType, DType *(DType *, DType *));
                SAME(PyArray_GetDefaultDescr, PyArray_Descr *(DType *));
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "identity-const",
        "PyUFunc_FromFuncAndDataAndSignatureAndIdentity",
        editions=RELEASED,
        manual=N_("No parameter points to `const`."),
        truth=N_(
            "`name`, `doc` and `signature` do in every release, and `data` and `types` since NumPy "
            "2.0."
        ),
        checks=(
            CompilePass(
                """
                SAME(PyUFunc_FromFuncAndDataAndSignatureAndIdentity,
                     PyObject *(PyUFuncGenericFunction *, void **, char *, int, int,
                                int, int, const char *, const char *, int, const char *,
                                PyObject *));
                """,
                last="1.26",
            ),
            CompilePass(
                """
                SAME(PyUFunc_FromFuncAndDataAndSignatureAndIdentity,
                     PyObject *(PyUFuncGenericFunction *, void *const *, const char *, int, int,
                                int, int, const char *, const char *, int, const char *,
                                PyObject *));
                """,
                first="2.0",
            ),
        ),
    ),
)
