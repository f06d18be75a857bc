"""The setup checklist. Its numbers come from the code that deals a game."""

from snowtutor.companion.setup import Checklist, Instruction, Piece, SeatCount, Seating, Setup, Zone
from snowtutor.engine import listing

from ..rules import rules, setup
from ..rules.forest import full_forest
from ..rules.omens import after_omens
from .state import BASIC, FAR, Snowcrest

_ZONES = (
    _DISPLAY := Zone("Display", 4),
    _ACHIEVEMENTS := Zone("Achievements", 2),
    _FOREST := Zone("Forest", 2),
    _POOL := Zone("Pool", 2),
    _GUARDIANS := Zone("Guardians", 2),
    _SUPPLY := Zone("Supply", 6),
    _SEAT := Zone("Each player", 6),
)
_SUPPLIES = [
    *(Piece(_SUPPLY, f"sc-{name}", name, 0) for name in ("barley", "gold", "juniper")),
    *(Piece(_SUPPLY, f"sc-{name}", f"{name}s", 0) for name in ("bell", "bowl")),
    Piece(_SUPPLY, "sc-black", "black Omens", 0),
    *(Piece(_SUPPLY, f"sc-{name}", f"{name.title()}s", 0) for name in ("farm", "forge", "altar")),
]


def _omens(table: Snowcrest, seat: int) -> int:
    player = table.play.players[seat]
    return max(0, player.black_omens - player.omen)


def _set_omens(table: Snowcrest, seat: int, omens: int) -> None:
    player, worst = table.play.players[seat], table.play.omen_worst
    player.omen, player.black_omens = after_omens(0, omens, -FAR if worst is None else worst)


_OMENS = SeatCount("omens", "Omens taken", "sc-omen", FAR, _omens, _set_omens)


# fmt: off
def _checklist(seating: Seating) -> Checklist:
    players, first, basic = seating.players, seating.first, seating.ruleset == BASIC
    scrolls, juniper = setup.pool_size(players, basic), full_forest(players)
    achievements = setup.achievements_dealt(players, basic)
    barley = listing(setup.starting_barley(seat) for seat in range(players))
    opener = f"{first} is the first player." if first else "Pick a first player."
    table, trees = rules.SETUP_TABLE, Piece(_FOREST, "sc-juniper", "juniper", juniper)
    middle = [
        Instruction("Leave the Guardians, the achievements and all but one forest card in the box.",
            rules.BASIC_SETUP,
            looks="The Guardians are the brown deck, and the achievements are the gold one."),
        Instruction(f"Lay that forest card face down on its board, with {juniper} juniper on top.",
            table, [Piece(_FOREST, "sc-face-down-card", "forest card"), trees]),
    ] if basic else [
        Instruction(f"Shuffle the forest cards onto their board, with {juniper} juniper on top.",
            table, [Piece(_FOREST, "sc-face-down-card", "forest cards", 0), trees]),
        Instruction("Shuffle the brown Guardian cards into a deck.", rules.VENERATE,
            [Piece(_GUARDIANS, "sc-venerate", "Guardians", 0)],
            "The Guardians are the brown deck. A green helm on a villager calls one."),
        Instruction(f"Shuffle the achievements and turn up {achievements}. The rest go in the box.",
            rules.SETUP_ACHIEVEMENTS,
            [Piece(_ACHIEVEMENTS, "sc-medal", "achievements", achievements)],
            "The achievements are the gold deck."),
    ]
    steps = [
        Instruction(f"Shuffle the white common villagers and turn up {setup.DISPLAY_SLOTS}.", table,
            [Piece(_DISPLAY, "sc-hand-card", "villagers", setup.DISPLAY_SLOTS)],
            "The common villagers are the white deck."),
        *middle,
        Instruction("Make supplies of barley, bells, bowls, gold, spare juniper and black Omens. "
            "Stack the Farms, Forges and Altars.", table, _SUPPLIES,
            "Resources are round tokens. The bells are prayer bells, and the bowls are offering "
            "bowls."),
        Instruction(f"Count {scrolls} scrolls into the pool. Keep the others aside, as the "
            "reserve.", rules.BASIC_SETUP if basic else rules.SETUP_POOL,
            [Piece(_POOL, "sc-scroll", "scrolls", scrolls)]),
        Instruction("Give everyone a board, their 13 cards and a face-up Farm. Omen markers go on "
            "0.", rules.SETUP_PLAYER,
            [Piece(_SEAT, "sc-village-card", "board"), Piece(_SEAT, "sc-face-down-card", "deck"),
             Piece(_SEAT, "sc-farm", "Farm"), Piece(_SEAT, "sc-omen", "Omen marker")],
            "Your deck is the colour of your board. Omen markers are small and red."),
        Instruction("Shuffle your four starters face up into the corners of your village. Shuffle "
            f"your other cards and draw {setup.STARTING_HAND}.", rules.SETUP_VILLAGE,
            [Piece(_SEAT, "sc-star", "starters", 4),
             Piece(_SEAT, "sc-hand-card", "cards in hand", setup.STARTING_HAND)],
            "A starter has a star at the top left of its front, and a barley on its back."),
        Instruction(f"{opener} Starting with them, hand out {barley} barley.", rules.SETUP_BARLEY,
            [Piece(_SEAT, "flag", "first-player token (for one of you)"),
             Piece(_SEAT, "sc-barley", "barley", 0)],
            "The box has a first-player token. The first player takes it."),
        Instruction("In turn order, lay a card from your hand face up in your centre. Pay with "
            "barley tokens, and take an Omen for each one that you lack.", rules.SETUP_CENTRE,
            [Piece(_SEAT, "person", "centre card")], "A card's cost is at its top left.", _OMENS),
    ]
    return Checklist(steps, {"scrolls": scrolls, "juniper": juniper, "achievements": achievements})
# fmt: on


SETUP = Setup(
    _checklist, _ZONES, caveat="Our source shows a prototype, so your box may differ from it too."
)
