"""Fixes that several messages share."""

from structs.model import N_

UPGRADE_OR_REPORT = N_(
    "The fault is in the package's C code. Upgrade the package, or report this to its maintainers."
)
UPGRADE_OR_NUMPY_1 = N_(
    "Upgrade the package to a version that supports NumPy 2. If there is none, install `numpy<2`."
)
UPGRADE_OR_OLDER_HEADERS = N_(
    "Upgrade the package. If that does not help, install an older NumPy and build against it "
    "with `pip install --no-build-isolation`."
)
BUILD_WITH_2 = N_(
    "Build against NumPy 2: put `numpy>=2` in `build-system.requires`. That module loads on 1.x "
    "too. `npstructs check` lists what to change in the source."
)
LOWER_THE_TARGET = N_(
    "Build against NumPy 2, with `NPY_TARGET_VERSION` no higher than the oldest NumPy that you "
    "support, and require that NumPy in the package's dependencies."
)
