"""The parts of the Windows build that need no Wine. `make windows-test` tries the rest."""

import re

import pytest

from tutor import cli
from tutor.wording import windows as sentences
from windows import launch, launchers
from windows.build import LONGEST_PATH, unsafe_names
from windows.layout import FORGOT, READ_ME, START
from windows.libraries import add_libraries
from windows.tools import require


@pytest.mark.parametrize(("code", "seen"), [(0, 0), (1, 0), (2, 2)])
def test_a_failure_that_was_explained_in_a_page_gets_no_dialog(monkeypatch, code, seen):
    monkeypatch.setattr(cli, "main", lambda arguments: code)
    assert launch.launch(["start"]) == seen


def test_a_crash_gets_a_dialog_and_a_report(monkeypatch, tmp_path):
    monkeypatch.setenv("TEMP", str(tmp_path))
    monkeypatch.setattr(cli, "main", lambda arguments: 1 / 0)
    assert launch.launch(["start"]) == launch.CRASHED
    assert "ZeroDivisionError" in (tmp_path / launch.REPORT).read_text("utf-8")


@pytest.mark.parametrize("message", [sentences.NOT_EXTRACTED, sentences.BROKEN])
def test_a_dialog_is_in_arabic_and_french(message):
    arabic, french = launchers.dialog(message).split("\n\n")
    assert not re.search("[a-z]", arabic)
    assert "fichier" in french


def test_the_read_me_names_each_launcher_in_its_own_language():
    arabic, french = launchers.read_me().split("\n\n")
    assert "«ابدأ»" in arabic
    assert "Démarrer" in french
    assert not re.search("[a-z]", arabic)


def test_a_translation_is_only_text_to_nsis():
    assert launchers.nsis_string('"$0"\n') == r'"$\"$$0$\"$\n"'


def test_ordinary_names_are_safe():
    assert unsafe_names([START, FORGOT, READ_ME, "program/lib/console.py", "program/python313._pth"]) == []


@pytest.mark.parametrize(
    "names",
    [["a/aux.py"], ["a/b:c"], ["a./b"], ["a/درس.yaml"], ["a/Rook", "a/rook"], ["x" * (LONGEST_PATH + 1)]],
)
def test_names_that_windows_would_spoil(names):
    assert unsafe_names(names) == names


def test_libraries_come_with_those_that_they_need_and_no_others(tmp_path):
    (program := tmp_path / "program").mkdir()
    for name in ("program/_ssl.pyd", "libssl.dll", "vcruntime140.dll", "tk.dll"):
        (tmp_path / name).touch()
    needs = {"_ssl.pyd": ["libssl.dll", "KERNEL32.dll"], "libssl.dll": ["VCRUNTIME140.dll"]}
    add_libraries(program, [tmp_path], lambda binary: needs.get(binary.name, []))
    assert {file.name for file in program.iterdir()} == {"_ssl.pyd", "libssl.dll", "vcruntime140.dll"}
    with pytest.raises(SystemExit, match=r"needs msvcp140\.dll"):
        add_libraries(program, [tmp_path], lambda binary: ["MSVCP140.dll"])


def test_a_missing_tool_is_named_with_its_remedy():
    with pytest.raises(SystemExit, match=r"^no-such-tool is missing: install it$"):
        require({"sh": "", "no-such-tool": "install it"})
