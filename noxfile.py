"""The development tasks. Each session installs what it needs."""

import nox

nox.options.sessions = ["tests"]
nox.options.reuse_venv = "yes"
nox.options.error_on_missing_interpreters = True

PROJECT = nox.project.load_toml("pyproject.toml")


def install_project(session: nox.Session, *groups: str) -> None:
    """Install the checkout and some dependency groups, with uv because pip is much slower."""
    session.install("uv")
    requirements = nox.project.dependency_groups(PROJECT, *groups)
    options = ("--quiet", "--compile-bytecode", "--editable", ".")
    session.run_install("uv", "pip", "install", *options, *requirements)


@nox.session
def serve(session: nox.Session) -> None:
    """Build the site and serve it on this machine."""
    install_project(session)
    session.run("npstructs", "serve", *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the tests and the examples against the installed NumPy."""
    install_project(session, "test")
    session.run("pytest", "--numprocesses=auto", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, types and the order of imports."""
    install_project(session, "lint")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")
    session.run("lint-imports")


@nox.session
def matrix(session: nox.Session) -> None:
    """Verify the catalog, run the examples and test behaviour on every NumPy release."""
    install_project(session, "test")
    session.run("npstructs", "verify", "--numpy", "all")
    session.run("npstructs", "run", "--numpy", "all", "--strict")
    session.run("pytest", "--numprocesses=auto", "--releases=all")


@nox.session
def ci(session: nox.Session) -> None:
    """Run what `tests` omits: other releases, both compilers, sanitizers and a browser."""
    install_project(session, "test")
    clang = {"CC": "clang", "CXX": "clang++"}
    script = "from structs.releases import NEWEST; print(NEWEST)"
    newest = str(session.run("python", "-c", script, silent=True)).strip()
    session.run("npstructs", "verify", "--numpy", "all")
    session.run("npstructs", "verify", "--numpy", f"1.19,{newest}", env=clang)
    session.run("npstructs", "verify", "--numpy", newest, "--python", "3.14t")
    session.run("npstructs", "run", "--strict", "--numpy", f"1.19,1.26,2.0,{newest}")
    session.run("npstructs", "run", "--strict", "--numpy", newest, env=clang)
    session.run("npstructs", "run", "examples/modules", "--numpy", newest, "--python", "3.14t")
    session.run("npstructs", "run", "--sanitize", "--numpy", f"1.26,{newest}")
    session.run("pytest", "--numprocesses=auto", "--releases=all")
    session.run("pytest", "--numprocesses=auto", "-m", "matrix or tools")


@nox.session
def bench(session: nox.Session) -> None:
    """Run every benchmark, or those that are named."""
    install_project(session, "bench")
    session.run("python", "-m", "benchmarks", *session.posargs)


@nox.session
def translations(session: nox.Session) -> None:
    """Update the .po catalogs from the English, and list the missing translations."""
    install_project(session)
    session.run("python", "-m", "structs.site.translation", *session.posargs)
