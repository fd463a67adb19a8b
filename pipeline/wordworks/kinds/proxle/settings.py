"""Proxle's section in the settings."""

from typing import Annotated

from pydantic import Field

from wordworks.kinds.kind import GameSettings
from wordworks.kinds.proxle.model import NETWORK_FILE, TOKENIZER_FILE
from wordworks.reading.fields import Zipf

Cosine = Annotated[float, Field(ge=0, le=1)]


class ProxleSettings(GameSettings):
    model: Annotated[str, Field(min_length=1)] | None = None
    min_zipf: Zipf = 3.2
    min_clarity: Cosine = 0.75
    min_closeness: Cosine = 0.45

    @property
    def files(self) -> list[str]:
        return [f"{self.model}/{name}" for name in (TOKENIZER_FILE, NETWORK_FILE)] if self.model else []
