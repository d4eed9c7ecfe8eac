"""What is installed where, and the set-up in deploy/."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

NEEDED = [
    Requirement(line)
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
]


@pytest.mark.parametrize(
    ("python", "machine", "without_a_wheel"),
    [
        ("3.13", "AMD64", set()),
        ("3.15", "AMD64", {"ruamel.yaml.clib"}),
        ("3.13", "ARM64", {"ruamel.yaml.clib"}),
        ("3.15", "ARM64", {"ruamel.yaml.clib", "python-calamine"}),
    ],
)
def test_windows_is_asked_for_nothing_that_it_would_have_to_compile(python, machine, without_a_wheel):
    windows = {"python_version": python, "platform_machine": machine, "sys_platform": "win32"}
    left_out = {each.name for each in NEEDED if each.marker and not each.marker.evaluate(windows)}
    assert left_out - {"backports.zstd"} == without_a_wheel


def test_a_markdown_that_shows_raw_tags_is_not_taken():
    assert [each.specifier.contains("4.2") for each in NEEDED if each.name == "markdown-it-py"] == [False]


def test_the_proxy_listens_on_ipv6_and_the_unit_leaves_tls_alone():
    listening = [
        line.strip() for line in (ROOT / "deploy/nginx.conf").read_text().splitlines() if "listen" in line
    ]
    assert listening == ["listen 80;", "listen [::]:80;", "listen 443 ssl;", "listen [::]:443 ssl;"]
    assert "ProtectHome=tmpfs" in (ROOT / "deploy/tutor.service").read_text().splitlines()
