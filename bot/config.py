"""Settings. config.yaml documents them; secrets come only from the environment."""

import os
from pathlib import Path
from random import Random
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, JsonValue, field_validator, model_validator

from models.documents import SEPARATED, TYPED, Document, load
from models.generator import SamplingParams
from models.speech.service import Speech

Location = Annotated[Path, AfterValidator(Path.expanduser)]
Port = Annotated[int, Field(ge=0, le=65535)]
Rate = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Words = Annotated[tuple[str, ...], SEPARATED]


class Section(Document):
    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {k: v for k, v in given.items() if v is not None or k not in cls.model_fields}


class Sampling(Section):
    candidates: Annotated[int, Field(ge=1, le=32)] = 10
    temperature: Annotated[float, Field(gt=0, le=2)] = 0.6
    top_p: Annotated[float, Field(gt=0, le=1)] = 0.9

    def params(self, count: int, rng: Random) -> SamplingParams:
        return SamplingParams(count, self.temperature, self.top_p, rng.getrandbits(31))


class Personas(Section):
    default: str = "laoguo"
    folders: tuple[Location, ...] = ()


class Insults(Section):
    words: Words = ()
    allowed: Words = ()
    classifier: Annotated[str, Field(min_length=1)] = "bundled"

    @field_validator("words", "allowed")
    @classmethod
    def _no_digits(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        for entry in entries:
            if any(map(str.isdigit, entry)) or not any(map(str.isalpha, entry)):
                raise ValueError(
                    f"write {entry!r} in characters or letters; digits count as filler"
                )
        return entries


class Shows(Section):
    plan: bool = True
    idle_seat_seconds: Rate = 300
    retention_days: Rate | None = None


class Games(Section):
    answer_seconds: Rate = 75
    vote_seconds: Rate = 35
    result_seconds: Rate = 15
    timezone: ZoneInfo = ZoneInfo("Asia/Shanghai")


class Voice(Section):
    hearing: Annotated[str, Field(min_length=1)] = "bundled"
    speaking: Annotated[str, Field(min_length=1)] = "bundled"
    names: dict[str, str] = Field(default_factory=dict)
    longest_note_seconds: Annotated[int, Field(ge=1, le=600)] = 60

    def speech(self) -> Speech:
        return Speech(self.hearing, self.speaking, self.names)


class Telegram(Section):
    allowed_chats: Annotated[tuple[int, ...], SEPARATED] = ()
    webhook_url: Annotated[str, Field(pattern=r"^(https?://\S+)?$")] = ""
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8443
    chat_messages_a_second: Rate = 1
    group_messages_a_minute: Rate = 20
    messages_a_second: Rate = 30
    pause_seconds: Annotated[float, Field(ge=0, le=10)] = 1


class Health(Section):
    host: str = "127.0.0.1"
    port: Port = 9464


class Web(Section):
    host: str = "127.0.0.1"
    port: Port = 8080
    public_url: Annotated[str, Field(pattern=r"^(https?://[^/\s]+/?)?$")] = ""


class Config(Section):
    generator: Annotated[str, Field(min_length=1)] = "bundled"
    generator_timeout_seconds: Rate = 20
    generator_options: Annotated[dict[str, JsonValue], TYPED] = Field(default_factory=dict)
    cache_megabytes: Annotated[int, Field(ge=0)] = 150
    sampling: Sampling = Sampling()
    personas: Personas = Personas()
    insults: Insults = Insults()
    shows: Shows = Shows()
    games: Games = Games()
    voice: Voice = Voice()
    telegram: Telegram = Telegram()
    health: Health = Health()
    web: Web = Web()
    experiment: Location | None = None


def load_config(path: Path | None = None) -> Config:
    """The named file, else $CROSSTALK_CONFIG, else ./config.yaml, else the defaults."""
    named = path or os.environ.get("CROSSTALK_CONFIG")
    file = Path(named or "config.yaml")
    return load(file, Config) if named or file.exists() else Config()


def home() -> Path:
    return Path(os.environ.get("CROSSTALK_HOME") or user_data_path("crosstalk")).expanduser()
