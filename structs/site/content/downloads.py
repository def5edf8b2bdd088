"""Generates the files that pages offer for download."""

import io
import zipfile
from collections.abc import Callable, Mapping
from functools import partial

from structs import export
from structs.measurements.behaviour import PROBE
from structs.measurements.layouts import PLATFORMS
from structs.releases import Release
from structs.runner.example import Example
from structs.runner.project import generate_project_files
from structs.site.content.nodes import generated_download


def build_download[**P](
    text: str, filename: str, generate: Callable[P, bytes], *arguments: P.args, **keywords: P.kwargs
) -> generated_download:
    """Return a link to `filename`. `generate` runs only if the builder supports downloads."""
    generate_file = partial(generate, *arguments, **keywords)
    return generated_download("", text, filename=filename, generate=generate_file)


def create_archive(directory: str, files: Mapping[str, bytes]) -> bytes:
    """Return a reproducible zip archive with `files` inside `directory`."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(f"{directory}/{name}")
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED, compresslevel=3)
    return buffer.getvalue()


def create_project_archive(example: Example) -> bytes:
    return create_archive(example.name, generate_project_files(example))


def create_probe_archive() -> bytes:
    files = {path.name: path.read_bytes() for path in PROBE.parent.glob("*.[ch]")}
    return create_archive("probe", files)


def get_export_filename(format: str, release: Release, platform: str) -> str:
    """Return a filename whose stem is a valid module name in Python and Rust."""
    return f"numpy_{release.major}_{release.minor}_{platform}{export.FORMATS[format]}"


def render_export(format: str, release: Release, platform: str) -> bytes:
    return export.render(format, release, platform).encode()


def create_export_archive(release: Release) -> bytes:
    files = {
        get_export_filename(format, release, platform): render_export(format, release, platform)
        for platform in PLATFORMS
        for format in export.FORMATS
    }
    return create_archive(f"numpy-{release}", files)
