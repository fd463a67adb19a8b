"""Our environment markers, as pip evaluates them on real machines."""

import re
import tomllib

import pytest
from packaging.markers import Marker

from tests.support.commands import ROOT

DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
PINS = [
    line.removesuffix(" \\")
    for path in sorted(ROOT.glob("requirements/*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
MARKERS = [line.split(";") for line in [*DEPENDENCIES, *PINS] if ";" in line]


def test_no_marker_reads_a_kernels_name_as_a_version():
    """pip 24.2 to 25.3 raise InvalidVersion on that. Later ones do not, so evaluating it would prove nothing."""
    compared = re.compile(r"platform_(release|version) *[<>=!~]|[<>=] *platform_(release|version)")
    assert MARKERS
    assert [name for name, marker in MARKERS if compared.search(marker)] == []


@pytest.mark.parametrize("release", ["6.8.0-45-generic", "5.15.153.1-microsoft-standard-WSL2", "2022Server"])
def test_every_marker_can_be_evaluated(release):
    assert {Marker(marker).evaluate({"platform_release": release}) for _, marker in MARKERS} == {True, False}


def test_a_build_needs_no_model():
    built_with = (ROOT / "requirements/build.txt").read_text(encoding="utf-8")
    assert re.findall("onnxruntime|tokenizers|huggingface", built_with) == []
