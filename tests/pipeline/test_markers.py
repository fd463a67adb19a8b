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


@pytest.mark.parametrize(
    ("platform", "machine", "release", "version", "has_onnxruntime"),
    [
        ("linux", "x86_64", "6.8.0-45-generic", "#45-Ubuntu SMP PREEMPT_DYNAMIC", True),
        ("linux", "x86_64", "5.15.153.1-microsoft-standard-WSL2", "#1 SMP", True),
        ("linux", "aarch64", "6.6.51+rpt-rpi-2712", "#1 SMP PREEMPT Debian 1:6.6.51-1+rpt3", True),
        ("win32", "AMD64", "2022Server", "10.0.20348", True),
        ("darwin", "arm64", "23.6.0", "Darwin Kernel Version 23.6.0: Mon Jul 29", True),
        ("darwin", "arm64", "22.6.0", "Darwin Kernel Version 22.6.0: Mon Jun 24", False),
        ("darwin", "x86_64", "24.1.0", "Darwin Kernel Version 24.1.0: Thu Oct 10", False),
    ],
)
def test_onnxruntime_is_asked_for_where_it_has_a_wheel(platform, machine, release, version, has_onnxruntime):
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "platform_release": release,
        "platform_version": version,
    }
    wanted = [(name, Marker(marker).evaluate(environment)) for name, marker in MARKERS]
    assert [asked for name, asked in wanted if name.startswith("onnxruntime")] == [has_onnxruntime] * 3
