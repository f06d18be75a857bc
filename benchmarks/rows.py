"""The Markdown table that a run prints."""

import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import psutil

HEADING = "| Measure | Snowtutor | Peer | Ratio | Target |\n|---|---|---|---|---|"


@dataclass
class Row:
    """Medians of two lists of samples. `most` and `least` bound their ratio, `under` our own."""

    measure: str
    unit: str
    ours: Sequence[float]
    peer: Sequence[float]
    most: float | None = None
    least: float | None = None
    under: float | None = None

    def __str__(self) -> str:
        ours, peer = median(self.ours), median(self.peer)
        ratio = ours / peer if peer else float("nan")
        target = ""
        if self.most is not None:
            target = _verdict(f"at most {self.most}×", ratio <= self.most)
        elif self.least is not None:
            target = _verdict(f"at least {self.least}×", ratio >= self.least)
        elif self.under is not None:
            target = _verdict(f"under {self._amount(self.under)}", ours < self.under)
        shown = f"{ratio:.3g}×" if peer else ""
        cells = [self.measure, self._amount(ours), self._amount(peer), shown, target]
        return f"| {' | '.join(cells)} |"

    def _amount(self, value: float) -> str:
        return f"{value:,.0f} {self.unit}" if value >= 100 else f"{value:.3g} {self.unit}"


def _verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"


def machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, load {psutil.getloadavg()[0]:.1f} at the start."
    )
