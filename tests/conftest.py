import pytest

from structs.releases import parse_selection
from structs.toolchain import environments


def pytest_addoption(parser):
    parser.addoption(
        "--releases",
        help="run only the tests that take `environment`, on these releases: 2.0, 1.19,2.6 or all",
    )


def pytest_generate_tests(metafunc):
    selection = metafunc.config.getoption("--releases")
    if selection and "environment" in metafunc.fixturenames:
        releases = parse_selection(selection)
        metafunc.parametrize("environment", releases, indirect=True, ids=str, scope="session")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--releases"):
        selected, deselected = [], []
        for item in items:
            uses_environment = "environment" in getattr(item, "fixturenames", ())
            (selected if uses_environment else deselected).append(item)
        config.hook.pytest_deselected(items=deselected)
        items[:] = selected


@pytest.fixture(scope="session")
def environment(request):
    """The installed NumPy, or each release that `--releases` names."""
    release = getattr(request, "param", None)
    return (
        environments.get_release_environment(release)
        if release
        else environments.get_installed_environment()
    )
