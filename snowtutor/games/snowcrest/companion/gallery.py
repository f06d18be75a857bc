"""A pack's cards, and the guide to writing them."""

from snowtutor.companion.galleries import Caption, CardKind, Gallery, Rack
from snowtutor.engine import listing

from ..rules import view, vocabulary
from ..rules.pack import Pack

_GROUPS = {"starter": "Starters", "own": "Each player's deck", "common": "Common villagers"}
_GUIDE = [
    "villagers: 4 of the group starter, 9 own (each player's deck), and 5 or more common.",
    f"corner: such as 2 bells. Use {listing(vocabulary.RESOURCES, 'or')}.",
    "left, right: first any price, such as pay 2 juniper, pay 3 resources or pay 1 scroll.",
    "Then: gain 2 barley, gain 1 scroll, draw 2, cleanse 1, omen 1, opponents omen 1, refresh, "
    "build farm (or forge, altar, any), venerate or meditate.",
    f"A gain may count, as in gain 1 bell per forge. Count {listing(vocabulary.COUNTERS, 'or')}.",
    "curse, lesser_curse: such as 2 resources or 1 bowl, or count "
    f"{listing(vocabulary.PIECES, 'or')}.",
    "reward: like an action, without pay, per, venerate or meditate.",
    f"goal: such as 3 farms. Count {listing(vocabulary.MEASURES, 'or')}.",
]


def _racks(pack: Pack) -> list[Rack]:
    spirits = [view.spirit_face(spirit) for spirit in pack.spirits.values()]
    goals = [{"name": g.name, "basis": g.row.basis, "text": g.text} for g in pack.goals.values()]
    return [
        *(
            Rack(title, "villager", [view.card_face(pack.cards[c]) for c in pack.groups[group]])
            for group, title in _GROUPS.items()
        ),
        Rack("Forest cards", "spirit", [face for face in spirits if face["deck"] == "forest"]),
        Rack("Guardians", "spirit", [face for face in spirits if face["deck"] == "guardian"]),
        Rack("Achievements", "achievement", goals),
    ]


_SPIRIT = {"curse": "1 resource", "lesser_curse": "1 resource", "reward": "gain 1 scroll"}
_ACTION = "Such as: gain 2 prayer bells. Or: pay 2 juniper, build farm. Or: draw 2, cleanse 1"

GALLERY = Gallery(
    _racks,
    _GUIDE,
    synonyms={"white": "common", "common villager": "common", "starter card": "starter"},
    kinds=[
        CardKind("villagers", "Villager", {"group": "common"}),
        CardKind("forest", "Forest card", _SPIRIT),
        CardKind("guardians", "Guardian", _SPIRIT),
        CardKind("achievements", "Achievement", {"goal": "3 buildings"}),
    ],
    captions={
        "group": Caption("Deck", menu=lambda _: _GROUPS),
        "cost": Caption("Cost in barley"),
        "corner": Caption("Corner", "Such as: 1 offering bowl"),
        "left": Caption("Left action", _ACTION),
        "right": Caption("Right action", "Leave it empty if the card has one action"),
        "anti_curse": Caption("It has the anti-curse icon"),
        "curse": Caption("Curse", "Such as: 2 resources, 1 card from hand"),
        "lesser_curse": Caption("The opponents' curse"),
        "reward": Caption("Reward", "Such as: gain 2 scrolls, draw 3"),
        "goal": Caption("Goal", "Such as: 2 farms, 1 altar"),
    },
)
