"""Writes the files of an export: all of them or none."""

import io
import os
import zipfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from quizapp.errors import QuizError


def check_free(paths: Iterable[Path], force: bool) -> None:
    # os.path, as Path's methods can raise for a bad path. Writing then fails with a clear message.
    taken = [path for path in paths if os.path.lexists(path)]
    for path in taken:
        if not os.path.isfile(path):  # noqa: PTH113
            raise QuizError(f"{path} is not a file; give --output the name of the file to write")
    if taken and not force:
        exist, them = ("exists", "it") if len(taken) == 1 else ("exist", "them")
        names = ", ".join(map(str, taken))
        raise QuizError(f"{names} already {exist}; choose another --output, or add --force to replace {them}")


def write_together(files: Mapping[Path, bytes], force: bool) -> None:
    """A failure restores every file, so that new papers are never left beside old keys."""
    check_free(files, force)
    try:
        with ExitStack() as tidy, ExitStack() as undo:
            for path, content in files.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                with _beside(path, "new").open("wb") as draft:
                    tidy.callback(_beside(path, "new").unlink, missing_ok=True)
                    draft.write(content)
            for path in files:
                if path.exists():
                    old = path.replace(_beside(path, "old"))
                    undo.callback(old.replace, path)
                    tidy.callback(old.unlink, missing_ok=True)
                _beside(path, "new").replace(path)
                undo.callback(path.unlink)
            undo.pop_all()
    except OSError as error:
        raise QuizError(f"cannot write {path} ({error.strerror}); choose another --output") from None


def zipped(members: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _beside(path: Path, stage: str) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.{stage}")
