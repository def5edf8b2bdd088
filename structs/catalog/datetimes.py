"""The units and the broken-down forms of datetimes and timedeltas."""

from structs.model import Constant, Entry, Enum, Enumerator, Member, Struct

HEADER = "ndarraytypes.h"

BELOW_A_SECOND = (
    Member("us", "npy_int32", doc="Microseconds within the second, 0 to 999999."),
    Member(
        "ps",
        "npy_int32",
        doc="Picoseconds within the microsecond, 0 to 999999. A nanosecond is 1000 of these.",
    ),
    Member("as", "npy_int32", doc="Attoseconds within the picosecond, 0 to 999999."),
)

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArray_DatetimeMetaData",
        header=HEADER,
        related=("PyArray_DatetimeDTypeMetaData", "NPY_DATETIMEUNIT"),
        doc="The unit and multiplier of a datetime or timedelta. For example, `datetime64[25s]` "
        "has the unit `NPY_FR_s` and the multiplier 25. A descriptor keeps it in a "
        "`PyArray_DatetimeDTypeMetaData`, and each scalar has its own copy.",
        members=(
            Member("base", "NPY_DATETIMEUNIT", doc="The unit."),
            Member(
                "num",
                "int",
                doc="The multiplier of the unit, usually 1.",
            ),
        ),
    ),
    Struct(
        "PyArray_DatetimeDTypeMetaData",
        header=HEADER,
        related=("PyDataType_C_METADATA", "PyArray_DatetimeMetaData"),
        doc="The C metadata that `PyDataType_C_METADATA` returns for `NPY_DATETIME` and "
        "`NPY_TIMEDELTA`. Check the type number, then cast the pointer. The descriptor owns it; "
        "change it only in a new copy from `PyArray_DescrNewFromType`.",
        members=(
            Member("base", "NpyAuxData", doc="The functions that clone and free this struct."),
            Member("meta", "PyArray_DatetimeMetaData", doc="The unit and its multiplier."),
        ),
    ),
    Enum(
        "NPY_DATETIMEUNIT",
        header=HEADER,
        related=("PyArray_DatetimeMetaData",),
        doc="The units of time, from the longest to the shortest. No unit has the value 3, so a "
        "table indexed by unit needs a gap there.",
        enumerators=(
            Enumerator("NPY_FR_ERROR", -1, doc="An error, or a unit that is not yet known."),
            Enumerator("NPY_FR_Y", 0, doc="Calendar years, which have no fixed length."),
            Enumerator("NPY_FR_M", 1, doc="Calendar months, which have no fixed length."),
            Enumerator(
                "NPY_FR_W",
                2,
                doc="Weeks. As datetimes they start on Thursdays, because 1970-01-01 was a "
                "Thursday.",
            ),
            Enumerator("NPY_FR_D", 4, doc="Days."),
            Enumerator("NPY_FR_h", 5, doc="Hours."),
            Enumerator("NPY_FR_m", 6, doc="Minutes."),
            Enumerator("NPY_FR_s", 7, doc="Seconds."),
            Enumerator("NPY_FR_ms", 8, doc="Milliseconds."),
            Enumerator("NPY_FR_us", 9, doc="Microseconds."),
            Enumerator(
                "NPY_FR_ns",
                10,
                doc="Nanoseconds. Datetimes cover about 292 years before and after 1970.",
            ),
            Enumerator("NPY_FR_ps", 11, doc="Picoseconds."),
            Enumerator("NPY_FR_fs", 12, doc="Femtoseconds."),
            Enumerator("NPY_FR_as", 13, doc="Attoseconds."),
            Enumerator(
                "NPY_FR_GENERIC",
                14,
                doc="The generic unit. In an operation, the value takes the unit of the other "
                "operand.",
            ),
        ),
    ),
    Constant(
        "NPY_DATETIME_NUMUNITS",
        15,
        header=HEADER,
        doc="The length of a table indexed by `NPY_DATETIMEUNIT`, the gap included.",
    ),
    Constant(
        "NPY_DATETIME_DEFAULTUNIT",
        14,
        header=HEADER,
        doc="The unit of a descriptor created from a type number alone: `NPY_FR_GENERIC`.",
    ),
    Constant(
        "NPY_DATETIME_NAT",
        -(2**63),
        header=HEADER,
        doc="The integer that represents NaT (not a time) in every unit. In C it is an ordinary "
        "integer, so test for it before any arithmetic or comparison.",
    ),
    Struct(
        "npy_datetimestruct",
        header=HEADER,
        related=(
            "NpyDatetime_ConvertDatetime64ToDatetimeStruct",
            "NpyDatetime_ConvertDatetimeStructToDatetime64",
        ),
        doc="A datetime broken into calendar fields, in the proleptic Gregorian calendar, without "
        "time zone or leap seconds. Since NumPy 2.0, "
        "`NpyDatetime_ConvertDatetime64ToDatetimeStruct` fills one in.",
        members=(
            Member(
                "year",
                "npy_int64",
                doc="The full year, which may be 0 or negative. `NPY_DATETIME_NAT` here means NaT.",
            ),
            Member("month", "npy_int32", doc="The month, 1 to 12; `struct tm` counts from 0."),
            Member("day", "npy_int32", doc="The day of the month, from 1."),
            Member("hour", "npy_int32", doc="The hour, 0 to 23."),
            Member("min", "npy_int32", doc="The minute, 0 to 59."),
            Member("sec", "npy_int32", doc="The second, 0 to 59."),
            *BELOW_A_SECOND,
        ),
    ),
    Struct(
        "npy_timedeltastruct",
        header=HEADER,
        doc="A duration broken into days and parts of a day. No working function of the API takes "
        "or fills one.",
        members=(
            Member("day", "npy_int64", doc="The number of whole days, which may be negative."),
            Member("sec", "npy_int32", doc="Seconds within the day, 0 to 86399."),
            *BELOW_A_SECOND,
        ),
    ),
    Constant(
        "NPY_DATETIME_MAX_ISO8601_STRLEN",
        62,
        header=HEADER,
        related=("NpyDatetime_GetDatetimeISO8601StrLen", "NpyDatetime_MakeISO8601Datetime"),
        doc="A buffer size that fits any datetime as an ISO 8601 string, including the time zone "
        "and the null terminator.",
    ),
    Enum(
        "NPY_BUSDAY_ROLL",
        header=HEADER,
        doc="The rules by which `numpy.busday_offset` rolls a date that is not a business day. No "
        "function of the C API takes it.",
        enumerators=(
            Enumerator("NPY_BUSDAY_FORWARD", 0, doc="Rolls to the next business day."),
            Enumerator("NPY_BUSDAY_FOLLOWING", 0, doc="Another name for `NPY_BUSDAY_FORWARD`."),
            Enumerator("NPY_BUSDAY_BACKWARD", 1, doc="Rolls to the previous business day."),
            Enumerator("NPY_BUSDAY_PRECEDING", 1, doc="Another name for `NPY_BUSDAY_BACKWARD`."),
            Enumerator(
                "NPY_BUSDAY_MODIFIEDFOLLOWING",
                2,
                doc="Rolls to the next business day, or to the previous one if the next is in "
                "another month.",
            ),
            Enumerator(
                "NPY_BUSDAY_MODIFIEDPRECEDING",
                3,
                doc="Rolls to the previous business day, or to the next one if the previous is in "
                "another month.",
            ),
            Enumerator("NPY_BUSDAY_NAT", 4, doc="Returns NaT."),
            Enumerator("NPY_BUSDAY_RAISE", 5, doc="Raises `ValueError`."),
        ),
    ),
)
