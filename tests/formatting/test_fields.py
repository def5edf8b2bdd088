from structs.catalog import Item
from structs.formatting.fields import list_fields
from structs.model import Argument, Function
from structs.releases import NEWEST, OLDEST, RELEASES

FUNCTION = Function(
    "pack",
    "void",
    {"1.19": ("Box *box", "int size"), "2.0": ("Box *box", "PyObject *item")},
    header="box.h",
    doc="Packs a box.",
    steals=("item",),
    arguments={
        "size": Argument("The size."),
        "item": Argument("The item.", nullable=True),
        "box": Argument("The box.", nullable={"1.19": False, "2.0": True}),
    },
    needs_gil="Required for objects.",
    library={"1.19": "npymath", "2.0": None},
)


def get_fields(releases):
    item = Item(FUNCTION.name, (FUNCTION,), FUNCTION, "boxes")
    return {field.label: field for field in list_fields(item, releases)}


def list_tags(releases):
    return [(each.name, each.tags) for each in get_fields(releases)["Parameters"].definitions]


def test_a_fact_that_varies_names_its_releases():
    assert list_tags(RELEASES) == [
        ("box", (f"may be NULL in NumPy 2.0–{NEWEST}",)),
        ("item", (f"NumPy 2.0–{NEWEST}", "may be NULL", "stolen")),
        ("size", ("NumPy 1.19–1.26",)),
    ]
    assert get_fields(RELEASES)["Library"].text.endswith("`npymath`. (NumPy 1.19–1.26)")


def test_one_release_has_only_its_own_facts():
    assert list_tags([OLDEST]) == [("box", ()), ("size", ())]
    assert list_tags([NEWEST]) == [("box", ("may be NULL",)), ("item", ("may be NULL", "stolen"))]
    fields = get_fields([NEWEST])
    assert list(fields) == ["Parameters", "GIL"]
    assert fields["GIL"].text == FUNCTION.needs_gil
