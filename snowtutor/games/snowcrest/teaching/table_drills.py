"""Snowcrest's drills on a turn, the forest and Guardians, the end, and setup."""

from random import Random
from typing import Any

from snowtutor.tutor.drills.cases import kind_of
from snowtutor.tutor.drills.drill import Drill, Spot
from snowtutor.tutor.scene import Scene

from ..rules import rules
from ..rules.omens import signed
from ..rules.payment import funds, what_you_can_raise
from ..rules.state import USED
from ..rules.vocabulary import BUILDINGS
from ..rules.words import count

_GAME = "snowcrest"


def _spot(*focus: str, centre: str = ".", players: int = 2, **position: Any) -> Spot:
    position = {"village": f"herder . pilgrim / . {centre} . / peasant . monk"} | position
    return Spot(_GAME, players=players, position=position, focus=focus, rival="omen")


def _me(scene: Scene) -> Any:
    return scene.state.players[0]


def _card(name: str) -> Any:
    return _spot().opening.state.pack.cards[name]


def one_thing(random: Random) -> Drill:
    space, name = random.choice([("a1", "Herder"), ("c1", "Pilgrim")])
    side = random.choice(["left", "right"])
    return _spot("village", tokens="4 barley").ask_which(
        f"You Activate the {name}, and do its {side} action. What comes next?",
        f"activate {space}; side {side}",
        {
            "Its other action": lambda end: end.happened("side") > 1,
            "You may Add a card": lambda end: not end.turns,
            "It flips, and your turn ends": lambda end: end.turns and _me(end).down,
        },
    )


def adding(random: Random) -> Drill:
    barley, card = random.randint(2, 6), _card("shepherd")
    spot = _spot("display", "tokens", display=card.id, tokens=f"{barley} barley", buildings="")
    text = f"You have {barley} barley, and Add the Shepherd. How much do you have as the turn ends?"
    line = "add shepherd; place b2"
    drill = spot.ask_after(text, line, lambda end: _me(end).tokens["barley"], most=9)
    gain = card.actions[0].effects[0].n
    return drill.given(f"it costs {card.cost} barley, and its action is to gain {gain}")


def display(random: Random) -> Drill:
    card = _card(random.choice(["bellringer", "miner", "cook"]))
    return _spot("display", display=card.id, tokens="4 barley").ask_after(
        f"You Add the {card.name}. How many cards does the next player find in the display?",
        f"add {card.id}; place b2",
        lambda end: sum(map(bool, end.state.display)),
    )


def replacing(random: Random) -> Drill:
    old = _card(random.choice(["potter", "healer", "miner", "cook"]))
    whose = "a common villager" if old.group == "common" else "a card of your colour"
    return _spot("village", centre=old.id, hand="blacksmith", tokens="4 barley").ask_which(
        f"You Add a card in place of the {old.name}, {whose}. Where does the {old.name} go?",
        "add blacksmith; place b2",
        {
            "To your discards": lambda end: old.id in _me(end).discards,
            "To your hand": lambda end: old.id in _me(end).hand,
            "Under the common deck": lambda end: old.id in end.state.commons,
        },
    )


def all_your_barley(random: Random) -> Drill:
    tokens = f"{random.randint(1, 2)} barley, {random.randint(1, 2)} gold, 1 bell"
    buildings, built = random.choice(
        [("farm forge", "a Farm, a Forge"), ("farm used-farm", "a Farm, a used Farm")]
    )
    held: dict[str, Any] = {"hand": "farmer", "tokens": tokens, "buildings": buildings}
    spot = _spot("village", "tokens", "hand", "buildings", centre="cook", **held)
    state = spot.opening.state
    text = f"You have {tokens}, {built} and the Farmer in hand. How much barley could you pay?"
    workings = [what_you_can_raise(state, 0, "barley")]
    drill = spot.ask_number(text, funds(state, 0, "barley"), workings, most=9)
    corners = (
        f"the {card.name}'s corner is {card.corner}" for card in map(_card, ["cook", "farmer"])
    )
    return drill.given(*corners)


def after_a_rest(random: Random) -> Drill:
    village = f"*herder *potter *pilgrim / . {random.choice(['*', ''])}novice . / *peasant . monk"
    return _spot("village", village=village).ask_after(
        "You Rest. How many of your village cards are face down afterwards?",
        "rest",
        lambda end: _me(end).down.bit_count(),
    )


def drawing(random: Random) -> Drill:
    return _spot("village", "hand", hand=random.choice(["potter", "healer"])).ask_which(
        "An action lets you draw a card. Where does it come from?",
        "activate a1; side right",
        {
            "Your own deck": lambda end: end.start.players[0].deck[0] in _me(end).hand,
            "The common deck": lambda end: end.state.commons != end.start.commons,
            "The display": lambda end: end.state.display != end.start.display,
        },
    )


def _face_up_buildings(random: Random, story: str, line: str, **position: Any) -> Drill:
    kinds = random.choices(list(BUILDINGS), k=random.randint(2, 4))
    used = random.randint(2, len(kinds))
    buildings = " ".join(USED * (n < used) + kind for n, kind in enumerate(kinds))
    return _spot("buildings", buildings=buildings, **position).ask_after(
        f"You have {len(kinds)} buildings, {used} of them used. {story} How many are face up then?",
        line,
        lambda end: sum(not one.startswith(USED) for one in _me(end).buildings),
    )


def building(random: Random) -> Drill:
    line = "activate a3; side right; build altar"
    return _face_up_buildings(random, "You build an Altar.", line, tokens="2 juniper")


def refreshing(random: Random) -> Drill:
    if random.random() < 0.5:
        return _face_up_buildings(random, "You take a refresh action.", "activate a1; side right")
    village = "*herder *potter *pilgrim / . . . / peasant . monk"
    return _face_up_buildings(random, "You Rest.", "rest", village=village)


def _juniper_left(random: Random, story: str, line: str, forest: int, **position: Any) -> Drill:
    players = random.randint(2, 3)
    spot = _spot("middle", players=players, juniper=forest, forest="night-owl", **position)
    text = f"With {players} players, the forest has {forest} juniper. {story} "
    text += "How much is there as your turn ends?"
    return spot.ask_after(text, line, lambda end: end.state.juniper, most=9)


def regrowth(random: Random) -> Drill:
    line, forest = "activate b2; omen", random.randint(1, 3)
    return _juniper_left(random, "You gain 3 juniper.", line, forest, centre="woodcutter")


def spent_juniper(random: Random) -> Drill:
    line, forest = "activate a3; side right; build farm", random.randint(1, 4)
    return _juniper_left(random, "You pay 2 juniper to build.", line, forest, tokens="2 juniper")


_LAST_JUNIPER = "activate a3; side left; omen"


def _one_juniper(players: int = 2, **position: Any) -> Spot:
    return _spot("middle", "omens", players=players, juniper=1, forest="night-owl", **position)


def who_is_cursed(random: Random) -> Drill:
    players = random.randint(2, 4)
    return _one_juniper(players).ask_after(
        f"With {players} players, you take the last juniper. How many players face a curse?",
        _LAST_JUNIPER,
        lambda end: len({event.seat for event in end.events if event.kind == "omen"}),
        most=4,
    )


def _marker(spot: Spot, story: str, line: str) -> Drill:
    now = _me(spot.scene()).omen
    text = f"Your Omen marker is on {signed(now)}. {story} Where is the marker then?"
    choices = [signed(now + step) for step in (-2, -1, 0, 1)]
    return spot.ask(text, choices, signed(_me(spot.after(line)).omen), (), line)


def refusing(random: Random) -> Drill:
    spot = _one_juniper(omen=random.randint(-2, 0), tokens="3 bells")
    return _marker(spot, "A curse asks for a bell, and you keep all of yours.", _LAST_JUNIPER)


def cleansing(random: Random) -> Drill:
    spot = _spot("omens", centre="healer", omen=random.randint(-3, -1))
    return _marker(spot, "You cleanse once.", "activate b2")


def reward(random: Random) -> Drill:
    return _one_juniper(random.randint(2, 4)).ask_which(
        "You empty the forest, and take an Omen for its curse. Who gains the card's reward?",
        _LAST_JUNIPER,
        {
            "You": lambda end: end.happened("reward") == end.happened("reward", None) == 1,
            "Everyone": lambda end: end.happened("reward", None) > 1,
            "Nobody": lambda end: not end.happened("reward", None),
        },
    )


def venerating(random: Random) -> Drill:
    spot = _spot("village", "tokens", tokens=f"{random.randint(4, 6)} bowls")
    return spot.ask_which(
        "You pay for Veneration, the green helm. What happens next?",
        "activate c3; side left",
        {
            "You face a Guardian's curse": lambda end: end.happened("venerate") and not end.turns,
            "You gain scrolls at once": lambda end: end.happened("scrolls"),
            "Everyone bids": lambda end: end.state.bids,
        },
    )


def last_round(random: Random) -> Drill:
    players = random.randint(2, 4)
    seat = random.randrange(players)
    seats = [{"tokens": "1 bell", "buildings": ""} if n == seat else {} for n in range(players)]
    position = seats[0] | {"rivals": seats[1:], "pool": 1, "to_act": seat}
    spot = Spot(_GAME, players=players, position=position, me=seat, rival="pass", focus=("middle",))
    line = "activate c3; side right"
    end = spot.after(line)
    while end.decision:
        end = end.after(end.decision.moves(end.state)[0])
    text = f"You are player {seat + 1} of {players}, and take the pool's last scroll. "
    return spot.ask_number(f"{text}How many turns follow yours?", end.turns - 1, (), line, most=4)


def achieving(random: Random) -> Drill:
    scrolls = random.randint(0, 3)
    held: dict[str, Any] = {"buildings": "farm farm", "tokens": "2 juniper", "scrolls": scrolls}
    return _spot("achievements", "tokens", achievements="granary", **held).ask_after(
        f"You have {count(scrolls, 'scroll')}, and build to meet an achievement. "
        "How many do you have as this turn ends?",
        "activate a3; side right; build farm",
        lambda end: _me(end).scrolls,
    )


def highest_bid(random: Random) -> Drill:
    bells, forges = random.randint(1, 3), random.randint(1, 2)
    spot = _spot(
        "tokens", "buildings", tokens=f"{bells} bells, 2 bowls", buildings="forge " * forges
    )
    return spot.ask_after(
        f"You meditate with {count(bells, 'bell')}, 2 bowls and {count(forges, 'Forge')}. "
        "What is the most that you can bid?",
        "activate c3; side right",
        lambda end: len(end.decision.moves(end.state)) if end.decision else 0,
    )


def _dealt(random: Random) -> tuple[Spot, Any, str]:
    """With no focus, so that the board gives nothing away."""
    players = random.randint(2, 4)
    state = Spot(_GAME, players=players, seed=random.randrange(1000)).opening.state
    return _spot(), state, f"You set up the full game for {players} players."


def pool(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    return spot.ask(f"{story} How many scrolls go in the pool?", (15, 20, 25, 30), state.pool, ())


def forest(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    return spot.ask(f"{story} How much juniper is in the forest?", (3, 6, 9, 12), state.juniper, ())


def achievements(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    return spot.ask_number(f"{story} How many achievements show?", len(state.achievements), ())


def barley(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    text = f"{story} How much barley does the last player take?"
    return spot.ask_number(text, state.players[-1].tokens["barley"], (), most=6)


def first_hand(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    text = f"{story} Your starters are in the corners. How many cards do you draw?"
    return spot.ask_number(text, len(state.players[0].hand), ())


def first_building(random: Random) -> Drill:
    spot, state, story = _dealt(random)
    choices = [*(kind.title() for kind in BUILDINGS), "None"]
    [kind] = state.players[0].buildings
    return spot.ask(f"{story} Which building do you start with?", choices, kind.title(), ())


def centre_card(random: Random) -> Drill:
    barley, card = random.randint(2, 4), _card("woodcutter")
    drill = _spot(setup=True, hand=f"{card.id} potter", tokens=f"{barley} barley").ask_after(
        f"In setup you have {barley} barley and a Farm, and lay the {card.name} in the centre. "
        "How many Omens do you take?",
        f"add {card.id}",
        lambda end: -_me(end).omen,
        most=3,
    )
    return drill.given(f"it costs {card.cost} barley")


KINDS = (
    kind_of(
        "turn",
        "What does this turn do?",
        plain={
            one_thing: [rules.TURN, rules.ACTIVATE, rules.SIDE],
            adding: [rules.ADD, rules.GAIN, rules.PAY_TOKENS],
            display: [rules.REFILL_DISPLAY],
            drawing: [rules.DRAW],
            building: [rules.BUILD],
        },
        edges={
            replacing: [rules.REPLACE],
            all_your_barley: [
                rules.PAY_GOLD,
                rules.PAY_VILLAGE,
                rules.PAY_HAND,
                rules.PAY_BUILDING,
            ],
            after_a_rest: [rules.REST_TURN_UP],
            refreshing: [rules.REFRESH],
        },
    ),
    kind_of(
        "curses",
        "The forest, Guardians and Omens",
        plain={
            who_is_cursed: [rules.FOREST_CURSE, rules.CURSE_RIVALS],
            refusing: [rules.CURSE_OMEN, rules.OMEN],
            venerating: [rules.VENERATE],
            cleansing: [rules.CLEANSE],
        },
        edges={
            regrowth: [rules.FOREST_REFILL, rules.FOREST_TAKE],
            spent_juniper: [rules.PAY_JUNIPER],
            reward: [rules.CURSE_REWARD],
        },
    ),
    kind_of(
        "scrolls",
        "Scrolls, and the last round",
        plain={achieving: [rules.ACHIEVEMENT], highest_bid: [rules.BID]},
        edges={last_round: [rules.END]},
    ),
    kind_of(
        "setup",
        "How is it set up?",
        plain={
            pool: [rules.SETUP_POOL],
            forest: [rules.SETUP_TABLE],
            first_hand: [rules.SETUP_VILLAGE],
            first_building: [rules.SETUP_PLAYER],
        },
        edges={
            achievements: [rules.SETUP_ACHIEVEMENTS],
            barley: [rules.SETUP_BARLEY],
            centre_card: [rules.SETUP_CENTRE, rules.SETUP_SHORTFALL],
        },
        setup=True,
    ),
)
