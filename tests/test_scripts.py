import subprocess

import pytest

from snowtutor.widgets.scripts import joined

COUNTER = "let count = 0;\nexport function next() {\n  return ++count;\n}\n"


def run(folder, **modules):
    for name, source in modules.items():
        (folder / f"{name}.js").write_text(source)
    (folder / "all.mjs").write_text(joined(*sorted(folder.glob("*.js")), exporting=True))
    (folder / "use.mjs").write_text('import { shown } from "./all.mjs";\nconsole.log(shown);')
    return subprocess.run(["node", folder / "use.mjs"], capture_output=True, text=True, check=False)


def test_joined_modules_run_once_and_keep_their_own_names(tmp_path):
    first = (
        'import { next } from "./z.js"; // why\nconst count = next();\nexport const one = count;\n'
    )
    second = 'import {\n  next,\n} from "./z.js";\nexport const shown = 9 * next();\n'
    assert run(tmp_path, a=first, b=second, z=COUNTER).stdout.strip() == "18"


def test_comments_are_left_out_and_code_between_them_is_kept(tmp_path):
    source = "/** @type {number} */ const one = 1;\n/**\n * Gone.\n */\nexport const shown = one;\n"
    assert run(tmp_path, a=source).stdout.strip() == "1"
    assert "Gone" not in joined(tmp_path / "a.js")


@pytest.mark.parametrize(
    "line",
    [
        'import { next as more } from "./z.js";',
        'import * as all from "./z.js";',
        "export let total = 0;",
        "export default 1;",
        "export const next = 1;",
    ],
)
def test_what_cannot_be_joined_fails_aloud(tmp_path, line):
    ran = run(tmp_path, a=f"{line}\nexport const shown = 1;\n", z=COUNTER)
    assert "SyntaxError" in ran.stderr
