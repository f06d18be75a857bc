"""The linter refuses what iOS 16.4 lacks."""

import json
import subprocess

from tests.browser.servers import ROOT

SCRIPT = {
    "document.body.checkVisibility();": False,
    "document.body.requestFullscreen();": False,
    "document.body.showPopover();": False,
    "navigator.wakeLock.request();": False,
    "AbortSignal.any([]);": False,
    "URL.canParse('');": False,
    "requestIdleCallback(() => {});": False,
    "new Highlight();": False,
    "navigator.wakeLock?.request();": True,
    "AbortSignal.timeout(1);": True,
    "document.body.showModal();": True,
}
STYLE = {
    "a { user-select: none; }": False,
    "a { text-wrap: balance; }": False,
    "a { color: light-dark(red, blue); }": False,
    "a { backdrop-filter: none; }": False,
    "a { & b { color: red; } }": False,
    "a:popover-open { color: red; }": False,
    "@starting-style { a { color: red; } }": False,
    "a { -webkit-user-select: none; user-select: none; }": True,
    "a:has(b) { width: 5cqw; }": True,
}


def allowed(lines, name):
    command = ["node_modules/.bin/eslint", "--format=json", "--stdin", f"--stdin-filename={name}"]
    ran = subprocess.run(command, cwd=ROOT, input="\n".join(lines), capture_output=True, text=True)
    assert ran.stdout, ran.stderr
    refused = {fault["line"] for fault in json.loads(ran.stdout)[0]["messages"]}
    return {line: number not in refused for number, line in enumerate(lines, 1)}


def test_scripts_are_held_to_the_oldest_ios():
    assert allowed(SCRIPT, "widgets/shared/sample.js") == SCRIPT


def test_styles_are_held_to_the_oldest_ios():
    assert allowed(STYLE, "widgets/shared/sample.css") == STYLE
