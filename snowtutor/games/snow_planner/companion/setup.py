"""The setup checklists. Their numbers come from the code that deals a game."""

from snowtutor.companion.setup import Checklist, Instruction, Piece, Seating, Setup, Zone
from snowtutor.engine import count, listing

from ..rules.base.setup import SEASONS
from ..rules.challenge import rules as challenge
from ..rules.challenge import setup as challenge_setup
from ..rules.challenge.pieces import CUBES
from ..rules.season import rules, setup
from ..rules.season.snowman import check_snowman

CO_OP_EVENTS = 2

_ZONES = (
    _STATION := Zone("Station", 2),
    _SLOPE := Zone("Slope", 2),
    _PROJECTS := Zone("Projects", 2),
    _WORKS := Zone("Public Works", 2),
    _TRACKS := Zone("Score Tracks", 2),
    _GOALS := Zone("Goals", 2),
    _COOP := Zone("Co-op board", 2),
    _EVENTS := Zone("Shared Events", 4),
    _SEAT := Zone("Each Hotel", 6),
)
_BASE_GAME = [Piece(_SLOPE, "sp-slope", "Slope board"), Piece(_SEAT, "sp-hotel", "Hotel")]


# fmt: off
def _resort(players: int, seats: str, snowman: bool, own_hands: bool) -> Checklist:
    """New Season's setup, on which New Challenge builds."""
    revealed = setup.milestones_revealed(players)
    used, tiles = setup.milestones_used(players), setup.bonus_tiles(players)
    dealt, kept = setup.EVENTS_DEALT, setup.EVENTS_KEPT
    picks = "Pick one for Public Works." if players == 1 else (
        "From last in turn order to first, pick one each for Public Works.")
    if used < players:
        picks += f" The first player gets no pick, so {used} are used."
    steps = [
        Instruction("Attach the Station board to the Slope board. Turn Public Works to its side "
            f"for {seats}.", rules.SETUP_BOARDS,
            [Piece(_STATION, "sp-station", "Station board"), Piece(_WORKS, "sp-works", "board")]),
        Instruction(f"Cover Snow, Restaurant and Promotion with the overlay for {seats}. Add the "
            "Project Action tile, and give everyone a Hotel Bonus tile.", rules.SETUP_OVERLAYS,
            [Piece(_SLOPE, "sp-restaurant", "overlay"), Piece(_PROJECTS, "sp-pip", "Action tile"),
             Piece(_SEAT, "sp-tile", "Hotel Bonus tile")]),
        Instruction("Keep one printing of each Talent, with the updated Prudence and Hospitality. "
            "Keep one copy of each Round card.", rules.SETUP_PRINTINGS,
            looks="Each Talent is printed twice: in English and in Japanese."),
        Instruction(rules.SETUP_DECKS.text, rules.SETUP_DECKS,
            [Piece(_STATION, "sp-guest", "Guests", 0), Piece(_SLOPE, "sp-event", "Events", 0),
             Piece(_SLOPE, "sp-window", "Windows", 0)], "The Partners are the purple Guests."),
        Instruction(rules.SETUP_PROJECTS.text, rules.SETUP_PROJECTS,
            [Piece(_PROJECTS, "sp-project", "Projects", 3)],
            "A Project has its cost on the front. Its back is coloured, with one House icon."),
        Instruction(f"Shuffle in the two new Goals, and turn up {setup.GOALS_REVEALED}.",
            rules.SETUP_GOALS, [Piece(_GOALS, "sp-goal", "Goals", setup.GOALS_REVEALED)]),
        *[Instruction(rules.SETUP_GOAL_TOKENS.text, rules.SETUP_GOAL_TOKENS,
            [Piece(_GOALS, "sp-token", "Goal tokens", 3)])] * own_hands,
        Instruction("Take seven cubes each: four go on zero of the Score Tracks, and three wait "
            "for Public Works. Put a Score Token on 22 of Promotion.", rules.SETUP_CUBES,
            [Piece(_TRACKS, "cp-cube", "cubes each", 4), Piece(_SEAT, "cp-cube", "cubes", 3),
             Piece(_SLOPE, "sp-promotion", "Score Token")]),
        *[Instruction(f"Deal everyone {dealt} Events. Discard {dealt - kept}, and keep {kept}.",
            rules.EVENT_DRAFT, [Piece(_SEAT, "sp-event", "Events", kept)])] * own_hands,
        Instruction(f"Deal everyone {setup.TALENTS_DEALT} Talents. Keep one each.",
            rules.TALENT_DRAFT, [Piece(_SEAT, "sp-school", "Talent")]),
        Instruction(f"Turn up {revealed} Milestones. {picks}", rules.MILESTONE_DRAFT,
            [Piece(_WORKS, "flag", "Milestones" if used > 1 else "Milestone", used)]),
        Instruction(f"Shuffle the Bonus tiles, and put {tiles} face down by Public Works.",
            rules.SETUP_BONUS_TILES, [Piece(_WORKS, "sp-tile", "Bonus tiles", tiles)]),
    ]
    if snowman:
        check_snowman(players)
        steps.append(Instruction("Give the Snowman to the highest Opening Guest number.",
            rules.SNOWMAN, [Piece(_SEAT, "sp-snowman", "Snowman (for one of you)")]))
    counts = {"milestones_revealed": revealed, "milestones_used": used, "bonus_tiles": tiles}
    return Checklist(steps, counts)


def _new_season(seating: Seating) -> Checklist:
    players, snowman = seating.players, seating.options.snowman
    steps, counts = _resort(players, count(players, "player"), snowman, own_hands=True)
    first = Instruction("Set up the base game by its own rulebook, with the changes below. You "
        f"will play {len(SEASONS)} rounds.", rules.EIGHT_ROUNDS, _BASE_GAME)
    return Checklist([first, *steps], counts | {"rounds": len(SEASONS)})


def _new_challenge(seating: Seating) -> Checklist:
    hotels, options = seating.players, seating.options
    resort, counts = _resort(hotels, count(hotels, "Hotel"), options.snowman, own_hands=False)
    rounds, drawn = len(challenge_setup.SEASONS), challenge_setup.EVENTS_REVEALED
    side = {2: "back", 3: "front, with the three-player tile over its top", 4: "front"}[hotels]
    round_cards = {
        2: "Take the co-op Round cards, without those for 3–4 players or for 4 only.",
        3: "Take the co-op Round cards, without those for 4 players only.",
        4: "Take all the co-op Round cards.",
    }[hotels]
    steps = [
        Instruction("Set up the base game by its own rulebook, with the changes below, and deal "
            f"nobody any Events. You will play {rounds} rounds.", challenge.TOGETHER, _BASE_GAME),
        *resort,
        Instruction(f"Lay out the Co-op board, showing its {side}.", challenge.BOARD,
            [Piece(_COOP, "sp-pyramid", "board")]),
        Instruction("Shuffle the 20 Inspectors in with the Guests, and turn up six at the Station. "
            f"If more than {challenge_setup.MOST_OPENING_INSPECTORS} are Inspectors, shuffle all "
            "six back and try again.", challenge.SETUP_STATION,
            [Piece(_STATION, "sp-inspector", "Inspectors", 0)]),
        Instruction(f"{round_cards} From the top, stack the first-round card, two more Low Season, "
            "two High Season and one Fiscal Year End.", challenge.ROUND_DECK,
            [Piece(_SLOPE, "flake", "Round cards", rounds)]),
        Instruction(f"Shuffle in the three new Events. Lay out the {CO_OP_EVENTS} co-op Events and "
            f"{drawn} from the deck, face up, with the Card tokens nearby.", challenge.SETUP_EVENTS,
            [Piece(_EVENTS, "sp-event", "Events", CO_OP_EVENTS + drawn),
             Piece(_EVENTS, "sp-token", "Card tokens", 0)]),
        Instruction("If one of them is a permanent (∞) or end-game (→∥) Event, put it in the box "
            "and turn up another.", challenge.NO_LASTING,
            looks="A permanent Event shows ∞, and an end-game Event shows →∥."),
        Instruction(f"Set each Hotel's workers to {listing(challenge_setup.STARTING_DICE)}, with "
            f"the third aside at 1. Each takes a Ticket, a Dog Sled and {CUBES} acrylic cubes.",
            challenge.SETUP_HOTELS,
            [Piece(_SEAT, "sp-pip", "workers", 3), Piece(_SEAT, "sp-ticket", "Ticket"),
             Piece(_SEAT, "sp-sled", "Dog Sled"), Piece(_SEAT, "cp-cube", "acrylic cubes", CUBES)]),
        *[Instruction("Agree on the harder Dog Sled: it goes along with the resource that it "
            "carries.", challenge.HARD_SLED)] * options.harder_sled,
    ]
    return Checklist(steps, counts | {"rounds": rounds, "shared_events": CO_OP_EVENTS + drawn})
# fmt: on


# At a real table, New Season can also be played alone.
SEASON_SETUP = Setup(_new_season, _ZONES, ["snowman"], players=range(1, 5))
CHALLENGE_SETUP = Setup(_new_challenge, _ZONES, ["snowman", "harder_sled"])
