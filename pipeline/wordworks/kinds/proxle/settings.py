"""Proxle's section in the settings."""

from typing import Annotated

from pydantic import Field

from wordworks.kinds.kind import GameSettings
from wordworks.reading.fields import Zipf

Cosine = Annotated[float, Field(ge=0, le=1)]


class ProxleSettings(GameSettings):
    min_zipf: Zipf = 3.2
    min_clarity: Cosine = 0.75
    min_closeness: Cosine = 0.45
