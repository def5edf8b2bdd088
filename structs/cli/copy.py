"""``npstructs copy``: write an example as a project that pip can install."""

import argparse
import difflib
import os
from pathlib import Path

from structs.errors import UsageError
from structs.runner.example import load_shipped_examples
from structs.runner.project import generate_project_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "example", nargs="?", metavar="EXAMPLE", help="omit it to list the examples"
    )
    parser.add_argument("directory", nargs="?", metavar="DIR", help="the output directory")


def main(arguments: argparse.Namespace) -> int:
    examples = load_shipped_examples()
    if arguments.example is None:
        names = [name for name, example in examples.items() if example.is_expected_to_pass]
        print("\n".join(sorted(names)))
        return 0
    if arguments.example not in examples:
        similar_names = difflib.get_close_matches(arguments.example, examples)
        hint = (
            f"did you mean {' or '.join(similar_names)}?"
            if similar_names
            else "`npstructs copy` lists them"
        )
        raise UsageError(f"there is no example {arguments.example!r}; {hint}")
    if not arguments.directory:
        raise UsageError(f"DIR is required: npstructs copy {arguments.example} DIR")
    directory = Path(arguments.directory)
    files = generate_project_files(examples[arguments.example])
    if directory.exists() and not directory.is_dir():
        raise UsageError(f"{directory} is not a directory")
    if existing_names := [name for name in files if os.path.lexists(directory / name)]:
        raise UsageError(
            f"{directory} already has {', '.join(existing_names)}; nothing was written"
        )
    directory.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        with (directory / name).open("xb") as file:
            file.write(content)
        print(directory / name)
    return 0
