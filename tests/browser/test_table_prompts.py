"""Every prompt of Teach my table is one screenful on a small phone, however the game has grown."""

from pathlib import Path

import msgspec
import pytest

from snowtutor.app.routes.reference.tool import companion_widgets
from snowtutor.companion import setup
from snowtutor.companion.live.journal import Past
from snowtutor.companion.live.picture import picture
from snowtutor.shelf import find_ruleset, title_of
from snowtutor.widgets.library import library
from tests.browser.stage import set_stage
from tests.companion.live.sitting import TRACKERS, Sitting

PHONES = [{"width": 360, "height": 640}, {"width": 390, "height": 720}]
NAMES = ["Alexandra", "Bartholomew", "Christopher", "Dominique"]
ANNOUNCEMENT = "Put a cube of an unused colour on rank 2 of Milestone"
PHONE = {"tool": "teach", "step": None, "home": "#/"} | dict.fromkeys(
    ["room", "kept", "refusal", "carried"]
)


# Each of these stops at every kind of opening question, and ends late in a game.


def snowcrest(sitting):
    yield "round 1"
    sitting.set("round", 5)
    yield "round 5"
    for space in range(3):
        sitting.set(f"play players 0 village {space} kind", "villager")
        sitting.set(f"play players 0 village {space} down", True)
    for seat in sitting.table.seats:
        sitting.set(f"play players {seat} omen", -seat)
        sitting.set(f"play players {seat} black_omens", seat)
    yield "a line"


def snow_planner(sitting):
    while sitting.table.round < 2 or not sitting.play.phase:
        yield f"round {sitting.table.round}, phase {sitting.play.phase}"
        sitting.do("next_phase")
    sitting.set("round", 3)
    for _ in range(30):
        sitting.do("add_project", seat=0, colour="blue")
    if sitting.play.coop:
        for _ in range(25):
            sitting.do("add_event")
    yield "round 3"


def expedition(sitting):
    yield "no squad"
    for name in NAMES:
        sitting.do("add_companion", seat=0, name=name, spirit=9)
    sitting.set("play squads 0 supplies", 9)
    yield "dawn"
    sitting.do("roll")
    for went in ("stay", "move", ""):
        sitting.set("play day went", went)
        yield f"went {went or 'nowhere'}"


GAMES = {
    "snowcrest": snowcrest,
    "new-season": snow_planner,
    "new-challenge": snow_planner,
    "expedition": expedition,
}


def seated(game, players):
    snowman = "snowman" in TRACKERS[game].options and players == 4
    sitting = Sitting(game, players, **({"snowman": True} if snowman else {}))
    for seat, name in enumerate(NAMES[:players]):
        sitting.set(f"names {seat}", name)
    return sitting


def drawn(sitting, **bookmark):
    table = sitting.table
    table.teaching = msgspec.structs.replace(table.teaching, **bookmark)
    changed = {"table": msgspec.to_builtins(table), "past": [Past("The last change", None)]}
    return picture(msgspec.structs.replace(sitting.record, **changed)) | PHONE


def asked(sitting, name, scene=""):
    """A question, and the same when all of its rules are new."""
    yield name, (plain := drawn(sitting, stage="play", scene=scene, fresh=[]))
    if rules := plain["lesson"].known:
        yield f"{name} with its rules", drawn(sitting, stage="play", scene=scene, fresh=rules)


def prompts(game):
    sitting, cues = seated(game, 4), TRACKERS[game].script.cues
    yield "aim", drawn(sitting, stage="aim")
    for step in range(len(setup.instructions(game, 4, sitting.table.options))):
        yield f"step {step + 1}", drawn(sitting, stage="setup", step=step)
    for moment in GAMES[game](sitting):
        yield from asked(sitting, moment)
    yield "parting", drawn(sitting, stage="done")
    alike = {(cue.ask, *(one.label for one in cue.responses)): name for name, cue in cues.items()}
    for name in alike.values():
        yield from asked(sitting, name, name)
    if game == "new-challenge":
        sitting.set("play coop to_discard", 1)
        for name in ("event", "tokens"):
            yield f"{name}, discarding", drawn(sitting, stage="play", scene=name, fresh=[])
        sitting.do("set_option", name="threshold", value="average")
        yield "everyone's points", drawn(sitting, stage="play", scene="pyramid", fresh=[])
        yield "an untold pyramid", drawn(seated(game, 3), stage="play", scene="pyramid")


def open_table(page, game):
    title = title_of(game)
    set_stage(page, title)
    files = library(companion_widgets(title)).files
    page.add_style_tag(content="\n".join(files[name] for name in files if name.endswith(".css")))
    for script in ("controls.js", "prompts.js"):
        page.add_script_tag(path=Path(__file__).with_name(script))
    page.evaluate("folder => prompts.open(folder)", f"{title.widgets.name}/companion")


@pytest.mark.parametrize("game", TRACKERS)
def test_the_question_its_control_its_news_and_its_answers_are_in_view(new_page, game):
    many = [{"text": ANNOUNCEMENT, "rule": rule} for rule in [*find_ruleset(game).rules][:5]]
    run = {"pictures": list(prompts(game)), "announcements": many}
    page, faults = new_page(360, reduced_motion="reduce"), []
    open_table(page, game)
    for size in PHONES:
        page.set_viewport_size(size)
        sent = msgspec.json.encode(run | {"named": size is PHONES[0]}).decode()
        found = page.evaluate("run => prompts.sweep(JSON.parse(run))", sent)
        faults += [f"{size['width']} px, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
