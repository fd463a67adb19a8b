"""The model-labelled samples in labelled/."""

from pathlib import Path


def sample(name: str) -> list[str]:
    lines = (Path(__file__).with_name("labelled") / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]
