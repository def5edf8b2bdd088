from hypothesis import given, settings
from hypothesis import strategies as st

from structs.export.c_types import Array, Name, Pointer, Signature, format_type, parse_type

names = st.sampled_from(["int", "unsigned long long", "npy_intp", "PyObject"]).map(Name)


def build_derived_types(inner):
    non_array_types = inner.filter(lambda each: not isinstance(each, Array))
    functions = st.builds(
        Signature, non_array_types, st.lists(non_array_types, max_size=3).map(tuple)
    )
    return (
        st.builds(Pointer, non_array_types, st.booleans())
        | st.builds(Array, inner, st.integers(1, 64))
        | st.builds(Pointer, functions | st.builds(Array, inner, st.just(2)))
    )


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.recursive(names, build_derived_types, max_leaves=6))
def test_formatted_type_round_trips(c_type):
    assert parse_type(format_type(c_type)) == c_type


def test_declarators_read_inside_out():
    assert parse_type("npy_intp[32][2]") == Array(Array(Name("npy_intp"), 2), 32)
    assert parse_type("void *const *") == Pointer(Pointer(Name("void")), const=True)
    assert format_type(parse_type("void *(*)(void *, size_t)"), "f") == "void *(*f)(void *, size_t)"
