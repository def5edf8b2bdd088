/* Appended to the installed _numpyconfig.h, to correct it for the compiler's target. */
#undef NPY_HAVE_ENDIAN_H
#if defined(__linux__) || defined(__EMSCRIPTEN__)
#define NPY_HAVE_ENDIAN_H 1
#endif

#undef NPY_SIZEOF_LONG
#define NPY_SIZEOF_LONG __SIZEOF_LONG__
#undef NPY_SIZEOF_LONGDOUBLE
#define NPY_SIZEOF_LONGDOUBLE __SIZEOF_LONG_DOUBLE__
#undef NPY_SIZEOF_COMPLEX_LONGDOUBLE
#define NPY_SIZEOF_COMPLEX_LONGDOUBLE (2 * __SIZEOF_LONG_DOUBLE__)
#undef NPY_SIZEOF_PY_INTPTR_T
#define NPY_SIZEOF_PY_INTPTR_T __SIZEOF_POINTER__

#ifdef NPY_SIZEOF_INTP
#undef NPY_SIZEOF_INTP
#define NPY_SIZEOF_INTP __SIZEOF_SIZE_T__
#undef NPY_SIZEOF_UINTP
#define NPY_SIZEOF_UINTP __SIZEOF_SIZE_T__
#undef NPY_SIZEOF_WCHAR_T
#define NPY_SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#endif

#ifdef _WIN32
#undef NPY_SIZEOF_OFF_T
#define NPY_SIZEOF_OFF_T 4
#if NPY_ABI_VERSION < 0x02000000
#define NPY_NO_SIGNAL 1
#endif
#endif
