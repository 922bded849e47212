"""The libraries that only some formats need."""

import sys
from importlib.util import find_spec
from pathlib import Path

from quizapp.errors import QuizError
from quizapp.shell import command_line

# For each format that has an extra of its name: the modules, with the versions that pyproject.toml allows.
EXTRAS = {"pdf": {"pypdf": ">=6.6", "typst": ">=0.15.2,<0.16"}, "anki": {"genanki": ">=0.13,<0.14"}}


def require_extra(export_format: str) -> None:
    needs = EXTRAS.get(export_format, {})
    if not all(map(find_spec, needs)):
        command = command_line([*_installer(), *(module + versions for module, versions in needs.items())])
        raise QuizError(f"this format needs the `{export_format}` extra; to add it, run\n  {command}")


def _installer() -> list[str]:
    """The command that adds a package to this environment. Those of pipx and uv may have no pip."""
    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        return ["pipx", "inject", environment.name]
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    settings = environment / "pyvenv.cfg"
    if settings.exists() and b"\nuv = " in settings.read_bytes():
        return ["uv", "pip", "install", "--python", sys.executable]
    return ["pip", "--python", sys.executable, "install"]
