/* The part of the C library that CPython's and NumPy's declarations need, for any target. */
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>

typedef __INT8_TYPE__ int8_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __INT16_TYPE__ int16_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __INT32_TYPE__ int32_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT64_TYPE__ uint64_t;
typedef __INTPTR_TYPE__ intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;
#define SIZE_MAX __SIZE_MAX__

#define assert(condition) ((void)0)
#define SSIZE_MAX __INTPTR_MAX__
typedef __INTPTR_TYPE__ ssize_t;
typedef __INT64_TYPE__ off_t;
typedef struct FILE FILE;

/* No NumPy struct has a member of these types. */
typedef long time_t;
typedef int pthread_key_t, jmp_buf, sigjmp_buf;

#ifdef _MSC_VER
typedef struct { float _Val[2]; } _Fcomplex;
typedef struct { double _Val[2]; } _Dcomplex;
typedef struct { long double _Val[2]; } _Lcomplex;
#endif
