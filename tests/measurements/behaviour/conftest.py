import pytest

from structs.measurements.behaviour.probe_runner import ProbeRunner


@pytest.fixture(scope="session")
def probe_runner(environment, tmp_path_factory):
    return ProbeRunner(environment, tmp_path_factory.mktemp("probe"))
