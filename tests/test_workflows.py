import subprocess

import pytest
import yaml

from structs.paths import ROOT
from structs.releases import RELEASES

WORKFLOWS = ROOT / ".github" / "workflows"


def test_the_matrix_has_a_job_for_each_release():
    jobs = yaml.safe_load((WORKFLOWS / "ci.yml").read_bytes())["jobs"]
    assert jobs["release"]["strategy"]["matrix"]["numpy"] == list(map(str, RELEASES))


def test_the_workflow_runs_the_whole_ci_script():
    jobs = yaml.safe_load((WORKFLOWS / "ci.yml").read_bytes())["jobs"]
    assert {"run": ".ci/run"} in jobs["tests"]["steps"]
    assert "tests" in jobs["publish"]["needs"]


@pytest.mark.tools
def test_actionlint_accepts_the_workflows():
    command = ["actionlint", *WORKFLOWS.glob("*.yml")]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    assert process.returncode == 0, process.stdout + process.stderr
