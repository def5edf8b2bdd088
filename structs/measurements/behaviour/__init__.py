"""Run-time behaviour: the measured tables, and the probe module that observes NumPy from C."""

from pathlib import Path

#: The probe module's source. It includes the headers in its directory.
PROBE = Path(__file__).parent / "probe" / "probe.c"
