"""Runs quizapp from a fresh clone: `python3 run.py [ARGUMENTS]`, or `python3 run.py test`.

It installs into .venv beside this file, so it also works where the system Python refuses `pip install`.
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
EXTRAS = {"test": "[test]", "export": "[pdf,anki]"}


def install(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {VENV} (first run only) ...", file=sys.stderr)
    if not PYTHON.exists():
        # Debian ships Python without ensurepip, so the system's pip installs into the environment.
        venv.create(VENV, symlinks=sys.platform != "win32")
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed. It needs pip 22.3 or newer, and a connection.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an old Python runs first
        sys.exit("quizapp needs Python 3.11 or newer.")
    command = arguments[0] if arguments else ""
    install(EXTRAS.get(command, ""))
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-P", "-m", "quizapp", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
