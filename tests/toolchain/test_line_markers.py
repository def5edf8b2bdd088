import os

from hypothesis import given, settings
from hypothesis import strategies as st

from structs.toolchain.line_markers import Segment, split_segments


def test_segments_have_their_file_line_and_kind():
    output = (
        '# 1 "m.c"\nint a;\n# 1 "/usr/include/x.h" 1 3 4\nint b;\n\n# 3 "a\\\\b\\".c" 2\nint c;'
    )
    assert list(split_segments(output)) == [
        Segment("m.c", 1, False, "int a;"),
        Segment("/usr/include/x.h", 1, True, "int b;\n"),
        Segment('a\\b".c', 3, False, "int c;"),
    ]


@settings(derandomize=True)
@given(st.binary())
def test_octal_escapes_decode_to_the_file_name(name):
    escaped = "".join(f"\\{byte:03o}" for byte in name)
    [segment] = split_segments(f'# 1 "{escaped}"\n')
    assert os.fsencode(segment.file) == name
