"""Conversions between datetime64 values, calendar fields, Python objects and text."""

from structs.catalog.functions._errors import CANNOT_FAIL, MINUS_ONE_ON_ERROR, UNCHECKED
from structs.catalog.functions._results import ALWAYS_ZERO
from structs.model import Argument, Entry, Function, Macro

UNIT_METADATA = Argument("The unit of the datetime64 value and its multiplier.")
OUTPUT_FIELDS = Argument("Receives the calendar fields. For NaT, the year is `NPY_DATETIME_NAT`.")
INPUT_FIELDS = Argument(
    "The calendar fields, which must be in range. A year of `NPY_DATETIME_NAT` means NaT."
)
IGNORED = Argument("Ignored.")
INVALID_RESULT = Argument("A struct in which every byte is set to 0xFF.")
GENERIC_UNIT = "The unit is `NPY_FR_GENERIC` and the value is not NaT."
GIL_ON_ERROR = "The GIL is required only if the call fails, because it then sets an exception."
ONLY_RAISES = "Raises `RuntimeError` and converts nothing, in every known release."
ALWAYS_FAILS = "Always sets an exception."

ENTRIES: tuple[Entry, ...] = (
    Function(
        "NpyDatetime_ConvertDatetime64ToDatetimeStruct",
        "int",
        ("PyArray_DatetimeMetaData *meta", "npy_datetime dt", "npy_datetimestruct *out"),
        header="__multiarray_api.h",
        api_index=307,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Converts a datetime64 value to calendar fields.",
        arguments={
            "meta": UNIT_METADATA,
            "dt": Argument("The number of units since 1970-01-01T00:00, or `NPY_DATETIME_NAT`."),
            "out": OUTPUT_FIELDS,
        },
        result=ALWAYS_ZERO,
        raises={
            "ValueError": GENERIC_UNIT,
            "OverflowError": "Since NumPy 2.5, the product of `dt` and the multiplier does not "
            "fit in 64 bits.",
        },
        needs_gil=GIL_ON_ERROR,
        related=(
            "NpyDatetime_ConvertDatetimeStructToDatetime64",
            "NpyDatetime_MakeISO8601Datetime",
            "PyDataType_C_METADATA",
        ),
    ),
    Function(
        "NpyDatetime_ConvertDatetimeStructToDatetime64",
        "int",
        ("PyArray_DatetimeMetaData *meta", "const npy_datetimestruct *dts", "npy_datetime *out"),
        header="__multiarray_api.h",
        api_index=308,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Converts calendar fields to a datetime64 value.\n\n"
        "The value is rounded down to a whole number of units. The function neither "
        "validates the fields nor detects overflow.",
        arguments={
            "meta": UNIT_METADATA,
            "dts": INPUT_FIELDS,
            "out": Argument(
                "Receives the number of units since 1970-01-01T00:00, or `NPY_DATETIME_NAT`."
            ),
        },
        result=ALWAYS_ZERO,
        raises={"ValueError": GENERIC_UNIT},
        needs_gil=GIL_ON_ERROR,
        related=(
            "NpyDatetime_ConvertDatetime64ToDatetimeStruct",
            "NpyDatetime_ParseISO8601Datetime",
        ),
    ),
    Function(
        "NpyDatetime_ConvertPyDateTimeToDatetimeStruct",
        "int",
        (
            "PyObject *obj",
            "npy_datetimestruct *out",
            "NPY_DATETIMEUNIT *out_bestunit",
            "int apply_tzinfo",
        ),
        header="__multiarray_api.h",
        api_index=309,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Converts a Python `date` or `datetime` to calendar fields.\n\n"
        "Since NumPy 2.6, an object whose `year` is NaN is converted to NaT with the "
        "generic unit.",
        arguments={
            "obj": Argument(
                "An object with the attributes `year`, `month` and `day`. Its time is read if "
                "it also has `hour`, `minute`, `second` and `microsecond`."
            ),
            "out": Argument("Receives the calendar fields."),
            "out_bestunit": Argument(
                "Receives `NPY_FR_D` for a date, or `NPY_FR_us` for a date with a time.",
                nullable=True,
            ),
            "apply_tzinfo": Argument(
                "If nonzero, a time with a `tzinfo` is converted to UTC, with a `UserWarning`. "
                "If 0, `tzinfo` is ignored."
            ),
        },
        result="0 if `obj` was converted, or **1 with no exception set** if it lacks `year`, "
        "`month` or `day`.",
        raises={
            "ValueError": "An attribute is out of range.",
            "TypeError": "An attribute is not an integer.",
        },
        related=(
            "NpyDatetime_ConvertDatetimeStructToDatetime64",
            "NpyDatetime_ParseISO8601Datetime",
        ),
    ),
    Function(
        "NpyDatetime_ParseISO8601Datetime",
        "int",
        (
            "const char *str",
            "Py_ssize_t len",
            "NPY_DATETIMEUNIT unit",
            "NPY_CASTING casting",
            "npy_datetimestruct *out",
            "NPY_DATETIMEUNIT *out_bestunit",
            "npy_bool *out_special",
        ),
        header="__multiarray_api.h",
        api_index=312,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Parses an ISO 8601 date or date and time into calendar fields.\n\n"
        'It also accepts `"NaT"`, `"today"` (the local date) and `"now"` (the time in '
        "UTC), in upper or lower case. An empty string is NaT. A time with a time zone "
        "is converted to UTC, with a `UserWarning`.",
        arguments={
            "str": Argument(
                "The text. Terminate it with a null byte: in NumPy 2.4 and earlier, error "
                "messages read it regardless of `len`."
            ),
            "len": Argument("The length of the text in bytes."),
            "unit": Argument(
                "The unit that the precision of the text must be castable to, or `NPY_FR_ERROR` "
                "to accept any precision. The fields are not rounded to it."
            ),
            "casting": Argument("The casting rule for the comparison with `unit`."),
            "out": OUTPUT_FIELDS,
            "out_bestunit": Argument(
                "Receives the unit that matches the precision of the text, or `NPY_FR_GENERIC` "
                "for NaT.",
                nullable=True,
            ),
            "out_special": Argument(
                'Receives 1 for NaT, `"today"` and `"now"`, and 0 otherwise.', nullable=True
            ),
        },
        result=ALWAYS_ZERO,
        raises={
            "ValueError": "The text is not a valid date, or `unit` is `NPY_FR_GENERIC` and "
            "the text is not NaT.",
            "TypeError": "`casting` does not allow the cast to `unit`.",
        },
        related=(
            "NpyDatetime_MakeISO8601Datetime",
            "NpyDatetime_ConvertDatetimeStructToDatetime64",
        ),
    ),
    Function(
        "NpyDatetime_GetDatetimeISO8601StrLen",
        "int",
        ("int local", "NPY_DATETIMEUNIT base"),
        header="__multiarray_api.h",
        api_index=310,
        since="2.0",
        target="2.0",
        errors=UNCHECKED,
        doc="Returns a buffer size that is sufficient for `NpyDatetime_MakeISO8601Datetime`.",
        arguments={
            "local": Argument("Nonzero if the text will end with a UTC offset."),
            "base": Argument(
                "The unit of the text, or `NPY_FR_ERROR` for a size that is sufficient for "
                "every unit."
            ),
        },
        result="The size in bytes. It includes the terminating null byte and the longest "
        "possible year, so it is not the length of the text.",
        needs_gil=False,
        related=("NpyDatetime_MakeISO8601Datetime", "NPY_DATETIME_MAX_ISO8601_STRLEN"),
    ),
    Function(
        "NpyDatetime_MakeISO8601Datetime",
        "int",
        (
            "npy_datetimestruct *dts",
            "char *outstr",
            "npy_intp outlen",
            "int local",
            "int utc",
            "NPY_DATETIMEUNIT base",
            "int tzoffset",
            "NPY_CASTING casting",
        ),
        header="__multiarray_api.h",
        api_index=311,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Formats calendar fields as ISO 8601 text.",
        arguments={
            "dts": INPUT_FIELDS,
            "outstr": Argument(
                "Receives the text. The terminating null byte is written only if it fits, except "
                "with `NPY_FR_Y`, where it otherwise replaces the last digit."
            ),
            "outlen": Argument("The size of `outstr` in bytes."),
            "local": Argument(
                "If nonzero, the fields are converted from UTC according to `tzoffset`, and the "
                "offset is appended to a time."
            ),
            "utc": Argument(
                "If nonzero while `local` is 0, `Z` is appended to a time, but not to a date alone."
            ),
            "base": Argument(
                "The finest unit to write, or `NPY_FR_ERROR` to choose one that loses no "
                "information. `NPY_FR_W` writes days, and `NPY_FR_GENERIC` always writes "
                '`"NaT"`.'
            ),
            "tzoffset": Argument(
                "The offset from UTC in minutes, or -1 for the system's time zone. With -1, "
                "`local` is treated as 0 for years before 1970 or after 9999."
            ),
            "casting": Argument(
                "`NPY_SAME_KIND_CASTING` and `NPY_UNSAFE_CASTING` allow information finer than "
                "`base` to be discarded. The latter also allows `local` with a date alone."
            ),
        },
        result=ALWAYS_ZERO,
        raises={
            "TypeError": "`casting` does not allow the conversion.",
            "RuntimeError": "`outlen` is too small.",
        },
        needs_gil=GIL_ON_ERROR,
        python="numpy.datetime_as_string",
        related=(
            "NpyDatetime_GetDatetimeISO8601StrLen",
            "NpyDatetime_ParseISO8601Datetime",
            "NpyDatetime_ConvertDatetime64ToDatetimeStruct",
        ),
    ),
    Macro(
        "_PyDatetimeScalarObject_GetValue",
        header="ndarraytypes.h",
        parameters=("self",),
        since="2.5",
        doc="Returns the integer value of a `numpy.datetime64` scalar.\n\n"
        "It is private. For the free-threaded stable ABI, which hides the scalar's "
        "struct, it calls through the API table.",
    ),
    Macro(
        "_PyDatetimeScalarObject_GetMetadata",
        header="ndarraytypes.h",
        parameters=("self",),
        since="2.5",
        doc="Returns the unit and multiplier of a `numpy.datetime64` scalar.\n\n"
        "It is private. For the free-threaded stable ABI, which hides the scalar's "
        "struct, it calls through the API table.",
    ),
    Macro(
        "_PyTimedeltaScalarObject_GetValue",
        header="ndarraytypes.h",
        parameters=("self",),
        since="2.5",
        doc="Returns the integer value of a `numpy.timedelta64` scalar.\n\n"
        "It is private. For the free-threaded stable ABI, which hides the scalar's "
        "struct, it calls through the API table.",
    ),
    Macro(
        "_PyTimedeltaScalarObject_GetMetadata",
        header="ndarraytypes.h",
        parameters=("self",),
        since="2.5",
        doc="Returns the unit and multiplier of a `numpy.timedelta64` scalar.\n\n"
        "It is private. For the free-threaded stable ABI, which hides the scalar's "
        "struct, it calls through the API table.",
    ),
    Function(
        "PyArray_DatetimeToDatetimeStruct",
        "void",
        ("npy_datetime val", "NPY_DATETIMEUNIT fr", "npy_datetimestruct *result"),
        header="__multiarray_api.h",
        api_index=220,
        until="2.0",
        instead="Use `NpyDatetime_ConvertDatetime64ToDatetimeStruct`.",
        errors=ALWAYS_FAILS,
        doc=ONLY_RAISES,
        arguments={"val": IGNORED, "fr": IGNORED, "result": INVALID_RESULT},
        raises={"RuntimeError": "On every call."},
    ),
    Function(
        "PyArray_DatetimeStructToDatetime",
        "npy_datetime",
        ("NPY_DATETIMEUNIT fr", "npy_datetimestruct *d"),
        header="__multiarray_api.h",
        api_index=222,
        until="2.0",
        instead="Use `NpyDatetime_ConvertDatetimeStructToDatetime64`.",
        errors=ALWAYS_FAILS,
        doc=ONLY_RAISES,
        arguments={"fr": IGNORED, "d": IGNORED},
        result="Always -1.",
        raises={"RuntimeError": "On every call."},
    ),
    Function(
        "PyArray_TimedeltaToTimedeltaStruct",
        "void",
        ("npy_timedelta val", "NPY_DATETIMEUNIT fr", "npy_timedeltastruct *result"),
        header="__multiarray_api.h",
        api_index=221,
        until="2.0",
        instead="Compute with the count and its unit directly.",
        errors=ALWAYS_FAILS,
        doc=ONLY_RAISES,
        arguments={"val": IGNORED, "fr": IGNORED, "result": INVALID_RESULT},
        raises={"RuntimeError": "On every call."},
    ),
    Function(
        "PyArray_TimedeltaStructToTimedelta",
        "npy_datetime",
        ("NPY_DATETIMEUNIT fr", "npy_timedeltastruct *d"),
        header="__multiarray_api.h",
        api_index=223,
        until="2.0",
        instead="Compute with the count and its unit directly.",
        errors=ALWAYS_FAILS,
        doc=ONLY_RAISES,
        arguments={"fr": IGNORED, "d": IGNORED},
        result="Always -1.",
        raises={"RuntimeError": "On every call."},
    ),
    Function(
        "PyArray_SetDatetimeParseFunction",
        "void",
        ("PyObject *op",),
        header="__multiarray_api.h",
        api_index=219,
        until="2.0",
        instead="Delete the call.",
        errors=CANNOT_FAIL,
        doc="Does nothing, in every known release.",
        arguments={"op": IGNORED},
        needs_gil=False,
    ),
)
