"""Commands get `~` and wildcards unexpanded, as cmd.exe passes them."""

import sys

import pytest

from quizapp.shell import command_line
from tests.support import run


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    folder = tmp_path / "user [1]"
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.chdir(tmp_path)
    for name in ("one", "two"):
        assert run("new", f"~/bank/{name}.yaml").status == 0
    (folder / "bank" / "mistakes.yaml").write_text("slip:\n  title: A slip\n")
    yield folder
    assert not (tmp_path / "~").exists()


@pytest.mark.parametrize(
    "arguments", [["~/bank/*.yaml"], ["~/b?nk"], ["~/bank/*"], ["one", "two", "--bank=~/b*"]]
)
def test_a_selection(arguments):
    assert [record["id"] for record in run("list", *arguments, "--format", "json").records] == ["one", "two"]
    assert "Checked 2 questions on 5 variants each: all clear" in run("check", *arguments, "--count", 5).out


def test_one_question():
    assert run("show", "~/bank/o*.yaml", "--format", "json").records[0]["id"] == "one"
    assert "matches 2 files" in run("show", "~/bank/???.yaml").err


@pytest.mark.parametrize("command", ["list", "check", "show", "report", "exam", "drill"])
def test_a_pattern_that_matches_nothing_is_named(command):
    result = run(command, "none/*.yaml")
    assert result.status == 1
    assert (result.out + result.err).count("nothing matches `none/*.yaml`") == 1


def test_files_to_write_and_to_read_back(user):
    assert run("export", "~/bank/t*", "--format", "moodle", "--output=~/q.xml").status == 0
    assert run("history", "export", "~/mine.csv").status == 0
    assert run("report", "~/*.csv", "-o", "~/class.csv").status == 0
    assert {path.name for path in user.iterdir()} == {"bank", "q.xml", "mine.csv", "class.csv"}
    assert run("banks", "--add", "~/ban?").out.strip() == str((user / "bank").resolve())


@pytest.mark.parametrize(
    ("platform", "typed"),
    [
        ("linux", r"""--seed 'my q.yaml' 'p=x^2' 'a\b' 'c d\' 'w="x"'"""),
        ("win32", r'''--seed "my q.yaml" "p=x^2" a\b "c d\\" "w=""x"""'''),
    ],
)
def test_a_printed_command_has_the_quotes_of_its_shell(monkeypatch, platform, typed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        assert command_line(["--seed", "my q.yaml", "p=x^2", "a\\b", "c d\\", 'w="x"']) == typed
