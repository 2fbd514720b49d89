"""What a benchmark reports."""

from dataclasses import dataclass

import psutil


def stolen_seconds() -> float:
    """Processor time that the host of a virtual machine has given to others."""
    return float(getattr(psutil.cpu_times(), "steal", 0))


@dataclass(frozen=True)
class Figure:
    what: str
    measured: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def holds(self) -> bool:
        too_high = self.at_most is not None and self.measured > self.at_most
        too_low = self.at_least is not None and self.measured < self.at_least
        return not (too_high or too_low)

    def __str__(self) -> str:
        bars = [f"at most {self.at_most:g}"] if self.at_most is not None else []
        bars += [f"at least {self.at_least:g}"] if self.at_least is not None else []
        verdict = f"  ({', '.join(bars)}: {'holds' if self.holds else 'MISSED'})" if bars else ""
        return f"{self.what}: {round(self.measured, 2):g} {self.unit}{verdict}"
