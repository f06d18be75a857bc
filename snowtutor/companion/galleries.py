"""Every card of a pack, as the faces that the game's own board draws."""

from typing import Any

from ..games.expedition import faces as expedition
from ..games.expedition.levels import newcomer
from ..games.expedition.pack import Pack as ExpeditionPack
from ..games.snow_planner import cards as snow_planner
from ..games.snow_planner.pack import Pack as SnowPlannerPack
from ..games.snowcrest import view as snowcrest
from ..games.snowcrest.pack import Pack as SnowcrestPack

Face = dict[str, Any]
Shelf = tuple[str, str, list[Face]]  # its title, how its cards are drawn, and their faces


def gallery(pack: SnowcrestPack | SnowPlannerPack | ExpeditionPack) -> list[Shelf]:
    if isinstance(pack, SnowcrestPack):
        return _snowcrest(pack)
    return _snow_planner(pack) if isinstance(pack, SnowPlannerPack) else _expedition(pack)


def _snowcrest(pack: SnowcrestPack) -> list[Shelf]:
    groups = {"starter": "Starters", "own": "Each player's deck", "common": "Common villagers"}
    spirits = [snowcrest.spirit_face(spirit) for spirit in pack.spirits.values()]
    goals = [{"name": g.name, "basis": g.row.basis, "text": g.text} for g in pack.goals.values()]
    return [
        *(
            (title, "villager", [snowcrest.card_face(pack.cards[c]) for c in pack.groups[group]])
            for group, title in groups.items()
        ),
        ("Forest cards", "spirit", [face for face in spirits if face["deck"] == "forest"]),
        ("Guardians", "spirit", [face for face in spirits if face["deck"] == "guardian"]),
        ("Achievements", "achievement", goals),
    ]


def _snow_planner(pack: SnowPlannerPack) -> list[Shelf]:
    shelves = (
        ("Guests", "guest", snow_planner.GUEST_KINDS),
        ("Projects", "project", ["project"]),
        ("Events", "event", snow_planner.EVENT_KINDS),
        ("Talents", "event", ["talent"]),
        ("Goals", "event", ["goal"]),
        ("VIPs", "event", ["vip"]),
        ("Round cards", "event", snow_planner.SEASONS),
        ("Milestones", "works", ["milestone"]),
        ("Bonus tiles", "works", ["tile"]),
    )
    return [
        (title, look, [face for face in pack.faces.values() if face["kind"] in kinds])
        for title, look, kinds in shelves
    ]


def _expedition(pack: ExpeditionPack) -> list[Shelf]:
    people = [expedition.companion_face(pack, newcomer(pack, name)) for name in pack.companion]
    events = [
        {"name": row.name, "basis": row.basis, "type": row.type, "text": row.text}
        | {"choices": _choices(pack, row.id)}
        for row in pack.events
    ]
    return [
        ("Cards", "card", [expedition.card_face(pack, card.id) for card in pack.cards]),
        ("Companions", "companion", people),
        ("Events", "event", events),
    ]


def _choices(pack: ExpeditionPack, event: str) -> list[Face]:
    faces = []
    for choice in pack.choices_of[event].values():
        text = f"{expedition.outcome(pack, choice.effects)['text']}."
        if choice.check:
            penalty = expedition.outcome(pack, choice.penalties)["text"]
            text = f"Roll {choice.check} or more. Pass: {text} Fail: {penalty}."
        needs = f" (needs {choice.needs.replace('-', ' ')})" if choice.needs else ""
        faces.append({"name": choice.name + needs, "text": text})
    return faces
