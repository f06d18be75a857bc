"""The setup checklist. Its numbers come from the code that deals a game."""

from snowtutor.companion.setup import Checklist, Instruction, Piece, Seating, Setup, Zone

from ..rules import hand, pack, rules

_ZONES = (
    _MAP := Zone("The map", 6),
    _SQUAD := Zone("Each squad", 2),
    _DECK := Zone("Each deck", 2),
    _STORES := Zone("Stores", 2),
)
_LAND = [
    *(Piece(_MAP, f"ex-{one}", one.title(), 0) for one in ("plain", "forest", "hills", "river")),
    *(Piece(_MAP, f"ex-{one}", f"{one.title()}s", 0) for one in ("source", "settlement")),
]


# fmt: off
def _checklist(_: Seating) -> Checklist:
    least, most, singles = pack.DECK_MIN, pack.DECK_MAX, pack.SINGLE_USE_MAX
    steps = [
        Instruction("Lay out the mission's map. Terrain shows, but only Sources and Settlements "
            "show their type.", rules.HIDDEN, _LAND),
        Instruction("Everyone picks a squad of companions.", rules.SQUAD,
            [Piece(_SQUAD, "ex-companion", "companions", 0)]),
        Instruction(f"Build a deck of {least} to {most} action cards from your collection.",
            rules.DECK_SIZE, [Piece(_DECK, "ex-card", "action cards", 0)]),
        Instruction(f"Check that no more than {singles} of them are single-use.",
            rules.SINGLE_USE_LIMIT, [Piece(_DECK, "ex-dynamite", "single-use cards", 0)]),
        Instruction(f"Add two skill cards for each companion, on top of the {least} to {most}.",
            rules.SKILLS_EXTRA, [Piece(_DECK, "ex-skill", "skill cards", 0)]),
        Instruction("Pack Supplies, Tools and Luck. The size of your squad sets the limit.",
            rules.RESOURCES,
            [Piece(_STORES, f"ex-{one}", one.title(), 0) for one in ("supplies", "tools", "luck")]),
        Instruction("Choose the companion who leads.", rules.LEAD,
            [Piece(_SQUAD, "crown", "Lead")]),
        Instruction("Have a six-sided die ready, for AP and checks.", rules.DIE,
            [Piece(_STORES, "play", "die")]),
        Instruction(f"Shuffle your deck and draw {hand.HAND_LIMIT} cards.", rules.OPENING_HAND,
            [Piece(_DECK, "ex-card", "cards in hand", hand.HAND_LIMIT)]),
    ]
    return Checklist(steps, {"deck_min": least, "deck_max": most, "single_use_max": singles})
# fmt: on


SETUP = Setup(_checklist, _ZONES)
