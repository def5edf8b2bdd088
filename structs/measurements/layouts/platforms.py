"""The platforms that the layouts are measured for."""

from structs.errors import UsageError

#: The target triple of each platform, for clang.
PLATFORMS = {
    "linux_x86_64": "x86_64-unknown-linux-gnu",
    "linux_aarch64": "aarch64-unknown-linux-gnu",
    "linux_i686": "i686-unknown-linux-gnu",
    "macos_arm64": "arm64-apple-macosx11",
    "win_amd64": "x86_64-pc-windows-msvc",
    "win32": "i686-pc-windows-msvc",
    "wasm32": "wasm32-unknown-emscripten",
}
DEFAULT_PLATFORM = "linux_x86_64"


def require_platform(name: str) -> None:
    """Raise `UsageError` unless ``name`` is in `PLATFORMS`."""
    if name not in PLATFORMS:
        raise UsageError(f"{name!r} is not a known platform; choose from {', '.join(PLATFORMS)}")
