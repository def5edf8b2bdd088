import pytest

from structs.toolchain.environments import get_installed_environment
from structs.toolchain.processes import ProcessRunner
from structs.verify.compiler import AssertionCompiler


@pytest.fixture
def compiler(tmp_path):
    return AssertionCompiler(get_installed_environment(), ProcessRunner(tmp_path))
