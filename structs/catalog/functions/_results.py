"""The results that functions of several subjects share, so that each is described once."""

ALWAYS_ZERO = "Always 0."
TRUTH_VALUE = "1 if the condition is true, and 0 otherwise."
