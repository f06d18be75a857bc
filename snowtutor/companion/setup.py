"""Setup checklists for a real box. The numbers come from each game's own setup code."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..engine import Error, Rule, count, listing, quoted
from ..engine.ruleset import Option
from ..engine.start import convert
from ..games import find_ruleset
from ..games.expedition import hand
from ..games.expedition import pack as expedition_pack
from ..games.expedition import rules as expedition
from ..games.snow_planner.base.setup import SEASONS
from ..games.snow_planner.challenge import rules as challenge
from ..games.snow_planner.challenge import setup as challenge_setup
from ..games.snow_planner.challenge.state import CUBES
from ..games.snow_planner.season import rules as season
from ..games.snow_planner.season import setup as season_setup
from ..games.snow_planner.season.snowman import check_snowman
from ..games.snowcrest import rules as snowcrest
from ..games.snowcrest import setup as snowcrest_setup
from ..games.snowcrest.forest import full_forest

CO_OP_EVENTS = 2


class Step(NamedTuple):
    text: str
    rule: Rule
    place: str = ""  # the part of the table's picture that it fills


class Checklist(NamedTuple):
    steps: list[Step]
    counts: dict[str, int]


def player_counts(ruleset_id: str) -> range:
    """At a real table, New Season can also be played alone."""
    ruleset = find_ruleset(ruleset_id)
    return range(1, ruleset.players.stop) if ruleset.id == "new-season" else ruleset.players


def check_players(ruleset_id: str, players: object) -> None:
    ruleset, counts = find_ruleset(ruleset_id), player_counts(ruleset_id)
    if counts == ruleset.players:
        ruleset.check_players(players)
    elif type(players) is not int or players not in counts:
        given = players if type(players) is int else quoted(players)
        raise Error(f"{ruleset.title} is for {listing(counts, 'or')} players, not {given}.")


def setup_options(ruleset_id: str, players: int) -> list[Option]:
    """The options that change the checklist at this number of players."""
    offered = find_ruleset(ruleset_id).offered_options()
    return [o for o in offered if o.name in ("snowman", "harder_sled") and players in o.players]


def checklist(
    ruleset_id: str, players: int, options: Mapping[str, Any] | None = None, first: str = ""
) -> Checklist:
    """`first` names the first player, if the group has already chosen."""
    ruleset = find_ruleset(ruleset_id)
    check_players(ruleset.id, players)
    chosen: Any = convert(options or {}, ruleset.options_type, "option")
    match ruleset.id:
        case "new-season":
            return _new_season(players, chosen.snowman)
        case "new-challenge":
            return _new_challenge(players, chosen.snowman, chosen.harder_sled)
        case "expedition":
            return _expedition()
    return _snowcrest(players, first, basic=ruleset.id == "snowcrest-basic")


# fmt: off
def _snowcrest(players: int, first: str, basic: bool) -> Checklist:
    scrolls, juniper = snowcrest_setup.pool_size(players, basic), full_forest(players)
    achievements = snowcrest_setup.achievements_dealt(players, basic)
    barley = listing(snowcrest_setup.starting_barley(seat) for seat in range(players))
    opener = f"{first} is the first player." if first else "Pick a first player."
    table = snowcrest.SETUP_TABLE
    middle = [
        Step("Leave the Guardians, the achievements and all but one forest card in the box.",
             snowcrest.BASIC_SETUP),
        Step(f"Lay that forest card face down on its board, with {juniper} juniper on top.",
             table, "forest"),
    ] if basic else [
        Step(f"Shuffle the forest cards onto their board, with {juniper} juniper on top.",
             table, "forest"),
        Step("Shuffle the brown Guardian cards into a deck.", snowcrest.VENERATE, "guardians"),
        Step(f"Shuffle the achievements and turn up {achievements}. The rest go in the box.",
             snowcrest.SETUP_ACHIEVEMENTS, "achievements"),
    ]
    steps = [
        Step(f"Shuffle the white common villagers and turn up {snowcrest_setup.DISPLAY_SLOTS}.",
             table, "display"),
        *middle,
        Step("Make supplies of barley, bells, bowls, gold, spare juniper and black Omens. Stack "
             "the Farms, Forges and Altars.", table, "supply"),
        Step(f"Count {scrolls} scrolls into the pool. Keep the others aside, as the reserve.",
             snowcrest.BASIC_SETUP if basic else snowcrest.SETUP_POOL, "pool"),
        Step("Give everyone a board, their 13 cards and a face-up Farm. Omen markers go on 0.",
             snowcrest.SETUP_PLAYER, "seats"),
        Step("Shuffle your four starters face up into the corners of your village. Shuffle your "
             f"other cards and draw {snowcrest_setup.STARTING_HAND}.",
             snowcrest.SETUP_VILLAGE, "seats"),
        Step(f"{opener} Starting with them, hand out {barley} barley.",
             snowcrest.SETUP_BARLEY, "seats"),
        Step("In turn order, lay a card from your hand face up in your centre. Pay with barley "
             "tokens, and take an Omen for each one that you lack.",
             snowcrest.SETUP_CENTRE, "seats"),
    ]
    return Checklist(steps, {"scrolls": scrolls, "juniper": juniper, "achievements": achievements})


def _resort(players: int, seats: str, snowman: bool, own_hands: bool) -> Checklist:
    """New Season's setup, on which New Challenge builds."""
    revealed = season_setup.milestones_revealed(players)
    used, tiles = season_setup.milestones_used(players), season_setup.bonus_tiles(players)
    dealt, kept = season_setup.EVENTS_DEALT, season_setup.EVENTS_KEPT
    picks = "Pick one for Public Works." if players == 1 else (
        "From last in turn order to first, pick one each for Public Works.")
    if used < players:
        picks += f" The first player gets no pick, so {used} are used."
    steps = [
        Step("Attach the Station board to the Slope board. Turn Public Works to its side for "
             f"{seats}.", season.SETUP_BOARDS, "slope"),
        Step(f"Cover Snow, Restaurant and Promotion with the overlay for {seats}. Add the Project "
             "Action tile, and give everyone a Hotel Bonus tile.", season.SETUP_OVERLAYS, "slope"),
        Step("Keep one printing of each Talent, with the updated Prudence and Hospitality. Keep "
             "one copy of each Round card.", season.SETUP_PRINTINGS),
        Step(season.SETUP_DECKS.text, season.SETUP_DECKS, "station"),
        Step(season.SETUP_PROJECTS.text, season.SETUP_PROJECTS, "projects"),
        Step(f"Shuffle in the two new Goals, and turn up {season_setup.GOALS_REVEALED}.",
             season.SETUP_GOALS, "goals"),
        *[Step(season.SETUP_GOAL_TOKENS.text, season.SETUP_GOAL_TOKENS, "goals")] * own_hands,
        Step("Take seven cubes each: four go on zero of the Score Tracks, and three wait for "
             "Public Works. Put a Score Token on 22 of Promotion.", season.SETUP_CUBES, "tracks"),
        *[Step(f"Deal everyone {dealt} Events. Discard {dealt - kept}, and keep {kept}.",
               season.EVENT_DRAFT, "seats")] * own_hands,
        Step(f"Deal everyone {season_setup.TALENTS_DEALT} Talents. Keep one each.",
             season.TALENT_DRAFT, "seats"),
        Step(f"Turn up {revealed} Milestones. {picks}", season.MILESTONE_DRAFT, "works"),
        Step(f"Shuffle the Bonus tiles, and put {tiles} face down by Public Works.",
             season.SETUP_BONUS_TILES, "works"),
    ]
    if snowman:
        check_snowman(players)
        steps.append(Step("Give the Snowman to the highest Opening Guest number.",
                          season.SNOWMAN, "seats"))
    counts = {"milestones_revealed": revealed, "milestones_used": used, "bonus_tiles": tiles}
    return Checklist(steps, counts)


def _new_season(players: int, snowman: bool) -> Checklist:
    steps, counts = _resort(players, count(players, "player"), snowman, own_hands=True)
    first = Step("Set up the base game by its own rulebook, with the changes below. You will play "
                 f"{len(SEASONS)} rounds.", season.EIGHT_ROUNDS)
    return Checklist([first, *steps], counts | {"rounds": len(SEASONS)})


def _new_challenge(hotels: int, snowman: bool, harder_sled: bool) -> Checklist:
    resort, counts = _resort(hotels, count(hotels, "Hotel"), snowman, own_hands=False)
    rounds, drawn = len(challenge_setup.SEASONS), challenge_setup.EVENTS_REVEALED
    side = {2: "back", 3: "front, with the three-player tile over its top", 4: "front"}[hotels]
    round_cards = {
        2: "Take the co-op Round cards, without those for 3–4 players or for 4 only.",
        3: "Take the co-op Round cards, without those for 4 players only.",
        4: "Take all the co-op Round cards.",
    }[hotels]
    steps = [
        Step("Set up the base game by its own rulebook, with the changes below, and deal nobody "
             f"any Events. You will play {rounds} rounds.", challenge.TOGETHER),
        *resort,
        Step(f"Lay out the Co-op board, showing its {side}.", challenge.BOARD, "coop"),
        Step("Shuffle the 20 Inspectors in with the Guests, and turn up six at the Station. If "
             f"more than {challenge_setup.MOST_OPENING_INSPECTORS} are Inspectors, shuffle all "
             "six back and try again.", challenge.SETUP_STATION, "station"),
        Step(f"{round_cards} From the top, stack the first-round card, two more Low Season, two "
             "High Season and one Fiscal Year End.", challenge.ROUND_DECK, "slope"),
        Step(f"Shuffle in the three new Events. Lay out the {CO_OP_EVENTS} co-op Events and "
             f"{drawn} from the deck, face up, with the Card tokens nearby.",
             challenge.SETUP_EVENTS, "events"),
        Step("If one of them is a permanent or end-game Event, put it in the box and turn up "
             "another.", challenge.NO_LASTING, "events"),
        Step(f"Set each Hotel's workers to {listing(challenge_setup.STARTING_DICE)}, with the "
             f"third aside at 1. Each takes a Ticket, a Dog Sled and {CUBES} acrylic cubes.",
             challenge.SETUP_HOTELS, "seats"),
        *[Step("Agree on the harder Dog Sled: it goes along with the resource that it carries.",
               challenge.HARD_SLED, "seats")] * harder_sled,
    ]
    return Checklist(steps, counts | {"rounds": rounds, "shared_events": CO_OP_EVENTS + drawn})


def _expedition() -> Checklist:
    least, most = expedition_pack.DECK_MIN, expedition_pack.DECK_MAX
    singles = expedition_pack.SINGLE_USE_MAX
    steps = [
        Step("Lay out the mission's map. Terrain shows, but only Sources and Settlements show "
             "their type.", expedition.HIDDEN, "map"),
        Step("Everyone picks a squad of companions.", expedition.SQUAD, "seats"),
        Step(f"Build a deck of {least} to {most} action cards from your collection.",
             expedition.DECK_SIZE, "seats"),
        Step(f"Check that no more than {singles} of them are single-use.",
             expedition.SINGLE_USE_LIMIT, "seats"),
        Step(f"Add two skill cards for each companion, on top of the {least} to {most}.",
             expedition.SKILLS_EXTRA, "seats"),
        Step("Pack Supplies, Tools and Luck. The size of your squad sets the limit.",
             expedition.RESOURCES, "supply"),
        Step("Choose the companion who leads.", expedition.LEAD, "seats"),
        Step("Have a six-sided die ready, for AP and checks.", expedition.DIE, "supply"),
        Step(f"Shuffle your deck and draw {hand.HAND_LIMIT} cards.",
             expedition.OPENING_HAND, "seats"),
    ]
    return Checklist(steps, {"deck_min": least, "deck_max": most, "single_use_max": singles})
# fmt: on
