from functools import cache

import pytest

from .checker import OwnershipChecker


@pytest.fixture(scope="session")
def get_checker(tmp_path_factory):
    return cache(
        lambda environment: OwnershipChecker(environment, tmp_path_factory.mktemp("ownership"))
    )
