"""The sentences and declarations that the site and `show` share."""

from structs import formatting
from structs.model import Callback, Constant, Function, Member, Struct
from structs.releases import NEWEST, OLDEST


def test_oldest_release_is_not_reported_as_an_addition():
    for since in (None, str(OLDEST)):
        history = formatting.format_history([Member("x", "int", doc="", since=since)])
        assert history == [f"Present since NumPy {OLDEST} or earlier."]


def test_history_of_a_member_that_was_removed_and_added_again():
    listings = (
        Member("x", "int", doc="", until="1.21"),
        Member("x", "long", doc="", since="2.0", target="2.0"),
    )
    assert formatting.format_history(listings) == [
        "Present since NumPy 1.19 or earlier.",
        "Removed in NumPy 1.21.",
        "Added in NumPy 2.0.",
        "In NumPy 2.0 its type changed from `int` to `long`.",
        f"With NumPy 2.0–{NEWEST}, needs `NPY_TARGET_VERSION` 2.0 or later.",
    ]


def test_declarations_depend_on_the_release():
    common = {"doc": "", "header": "h"}
    function = Function("f", "char *", {"1.19": (), "2.0": ("int n",)}, steals=("n",), **common)
    assert formatting.format_declaration(function, OLDEST) == "char *f(void);"
    assert formatting.format_declaration(function, NEWEST) == "char *f(int n);"
    assert formatting.format_ownership(function) == ["Steals the reference to `n`."]
    callback = Callback("g", "int", ("int n",), pointer=True, **common)
    assert formatting.format_declaration(callback, NEWEST) == "typedef int (*g)(int n);"
    assert formatting.format_declaration(Constant("N", None, **common), NEWEST, 7) == "#define N 7"
    struct = Struct("S", members=(Member("a", "int[2]", doc=""),), spelling="struct s", **common)
    assert formatting.format_declaration(struct, NEWEST) == "struct s {\n    int a[2];\n};"
