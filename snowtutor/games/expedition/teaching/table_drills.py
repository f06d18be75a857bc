"""Expedition's drills on a turn, cards, events, the squad and the lobby."""

from dataclasses import replace
from random import Random
from typing import Any

from snowtutor.engine import Refusal
from snowtutor.tutor.drills.cases import about_the_box, kind_of
from snowtutor.tutor.drills.drill import Drill, Spot
from snowtutor.tutor.scene import Scene

from ..rules import rules
from ..rules.lobby import capacity, deck_fault
from ..rules.turn import action_points
from ..rules.words import count

_GAME = "expedition"


def _spot(*focus: str, **position: Any) -> Spot:
    return Spot(_GAME, players=1, position=position, focus=focus)


def _squad(scene: Scene) -> Any:
    return scene.state.squads[0]


def roll(random: Random) -> Drill:
    die = random.randint(1, 6)
    text = f"Your turn starts, and you roll {die}. How many AP do you have?"
    return _spot().ask_number(text, action_points(die), (), most=8)


def luck(random: Random) -> Drill:
    held = random.randint(0, 1)
    spot = replace(_spot("die", "resources", phase="start", luck=held), rolls=[1])
    text = f"You roll 1 for your AP, and have {held} Luck. May you roll again?"
    return spot.ask_legal(text, "reroll")


def lead_and_scout(random: Random) -> Drill:
    ap = random.randint(4, 8)
    return _spot("die", "squad", ap=ap).ask_after(
        f"You have {ap} AP. You change the Lead, and Scout two cells. How many AP are left?",
        "lead bram; scout b1; scout a2",
        lambda end: end.state.day.ap,
        most=8,
    )


def after_moving(random: Random) -> Drill:
    spot = replace(_spot("map", "die", ap=random.randint(4, 7), hand=["tea"]), before="move b1")
    # No name is that of a piece on the board, so that each becomes a button.
    moves = {
        "Move again": "move c1",
        "Scout": "scout c1",
        "Set up Camp": "camp",
        "Sort your gear": "sort",
    }
    pieces = [
        spot.piece(move, name, "It is a standard action.", id=name) for name, move in moves.items()
    ]
    pieces = [piece._replace(rule=None) for piece in pieces]
    return spot.ask_pieces("You have moved, and have AP left. Pick all that you may do.", pieces)


def weather(random: Random) -> Drill:
    spot = replace(_spot("weather", weather_holds=False), seed=random.randrange(1000))
    changes = (
        replace(spot, seed=seed).after("stay").happened("weather", None) for seed in range(9)
    )
    return spot.ask_whether("Can the weather change during a mission?", any(changes), ())


def played_card(random: Random) -> Drill:
    card = _spot().opening.state.pack.card[random.choice(["tea", "beans", "pemmican", "peaches"])]
    single = "single-use" if card.single_use else "not single-use"
    drill = _spot("hand", hand=[card.id]).ask_which(
        f"You activate {card.name}. Where does it go?",
        f"play {card.id}",
        {
            "It stays in your hand": lambda end: card.id in _squad(end).hand,
            "To your discards": lambda end: card.id in _squad(end).discard,
            "Out of your deck": lambda end: card.id in _squad(end).spent,
        },
    )
    return drill.given(f"it is {single}")


def target(random: Random) -> Drill:
    squad = ["ada", "bram", "cora", "lena"][: random.randint(2, 4)]
    spot = _spot("hand", "squad", hand=["hardtack"], squad=squad, spirit=dict.fromkeys(squad, 2))
    drill = spot.ask_after(
        f"Your squad of {len(squad)} is tired. How many of them does one Hardtack help?",
        "play hardtack; target bram",
        lambda end: sum(member.spirit > 2 for member in _squad(end).members),
        most=4,
    )
    return drill.given("its target is a companion")


def passive(random: Random) -> Drill:
    pile = random.choice(["hand", "discard"])
    drill = _spot("hand", "map", map=["P F P"], **{pile: ["snowshoes"]}).ask_after(
        f"Snowshoes, a passive card, is in your {'hand' if pile == 'hand' else 'discards'}. "
        "What does it cost to enter a Forest?",
        "move b1",
        lambda end: end.total("move", "ap"),
        most=3,
    )
    return drill.given("a Forest costs 2 AP", "Snowshoes make it 1 less")


def hidden(random: Random) -> Drill:
    letter, name = random.choice([("s", "Source"), ("v", "Settlement"), ("d", "Danger")])
    spot = _spot(map=[f"P P P{letter}"])
    text = f"A cell nearby is a {name}. Can you see that before you stop there or Scout it?"
    return spot.ask_whether(text, spot.refused_by("scout c1") == rules.HIDDEN, ())


def visited(random: Random) -> Drill:
    before = random.random() < 0.5
    spot = _spot("map", map=["P Pn P"], scouted=["b1"], visited=["b1"] * before)
    who = "you have" if before else "nobody has"
    return spot.ask_after(
        f"You stop on a Normal cell that {who} visited before. Is there an event?",
        "move b1",
        lambda end: end.happened("event") > 0,
    )


def _at_the_chasm(*focus: str, **position: Any) -> Spot:
    spot = _spot(*focus, map=["P Po P"], events={"b1": "chasm"}, **position)
    return replace(spot, before="move b1")


def needs(random: Random) -> Drill:
    pile = random.choice(["hand", "deck"])
    text = f"An event's choice needs the Rope. Yours is in your {pile}. May you take that choice?"
    return _at_the_chasm("hand", **{pile: ["rope"]}).ask_legal(text, "choose rope")


def check(random: Random) -> Drill:
    return _at_the_chasm(luck=random.randint(1, 2)).ask_which(
        "An event's choice is left to chance. What decides it?",
        "choose jump",
        {
            "A die": lambda end: end.happened("check"),
            "A drawn card": lambda end: end.happened("draw"),
            "Who has more Luck": lambda end: end.happened("luck"),
        },
    )


def camping(random: Random) -> Drill:
    def spirit(end: Scene) -> int:
        return int(_squad(end).members[0].spirit)

    spot = _spot("squad", "hand", hand=["rope"], squad=["ada", "bram"], spirit={"ada": 1})
    plain, better = (spirit(spot.after(f"camp; {one}rest")) for one in ("", "discard rope; "))
    spot = replace(spot, seed=random.randrange(1000))
    return spot.ask_which(
        "You Camp, and discard a card there. What happens?",
        "camp; discard rope; rest",
        {
            "A better rest, and your turn ends": lambda end: better > plain > 1 and end.turns,
            "A better rest, and then you move": lambda end: better > plain and not end.turns,
            "You gain Supplies, and rest as usual": lambda _: better == plain,
        },
    )


def not_leading(random: Random) -> Drill:
    lead = random.choice(["ada", "cora"])
    spot = _spot("squad", squad=["ada", "cora", "dmitri"], lead=lead)
    return spot.ask_after(
        "Dmitri is not the Lead. Do his traits affect the squad?",
        "move b1",
        lambda end: end.happened(rules.TRAITS.id) > 0,
    )


def specialist(random: Random) -> Drill:
    squad = random.choice([["ada", "bram"], ["ada", "cora"]])
    spot = _spot("squad", map=["P Fn P"], events={"b1": "jays"}, squad=squad)
    hunter = "Bram, a Hunter, is in" if "bram" in squad else "No Hunter is in"
    text = f"{hunter} your squad, and Ada leads. May you take an event's choice for a Hunter?"
    return replace(spot, before="move b1").ask_legal(text, "choose track")


def death(random: Random) -> Drill:
    spirit = random.randint(1, 3)
    return _spot("squad", spirit={"ada": spirit}).ask_after(
        f"Ada leads with {spirit} Spirit, and you move. Does she survive?",
        "move b1",
        lambda end: any(member.career.id == "ada" for member in _squad(end).members),
    )


def starving(random: Random) -> Drill:
    supplies = random.choice([1, 2, 5, 6])
    return _spot("squad", "resources", supplies=supplies, ap=1).ask_after(
        f"With {count(supplies, 'Supply')}, your squad of 3 moves to an Empty cell. Do you fail?",
        "move b1",
        lambda end: end.is_over,
    )


def _judged(text: str, fault: Refusal | None) -> Drill:
    return _spot().ask_whether(
        f"{text} May you set out?", not fault, [fault.reason] if fault else ()
    )


def deck_size(random: Random) -> Drill:
    cards = random.choice([12, 14, 15, 20, 21])
    return _judged(f"You pick {cards} action cards for your deck.", deck_fault(cards, 0))


def single_use(random: Random) -> Drill:
    singles = random.randint(2, 5)
    return _judged(f"Of your 18 cards, {singles} are single-use.", deck_fault(18, singles))


def skills(random: Random) -> Drill:
    squad = ["ada", "bram", "cora"][: random.randint(1, 3)]
    state = Spot(_GAME, players=1, options={"loadout": {"squad": squad}}).opening.state
    cards = [*state.squads[0].hand, *state.squads[0].deck]
    added = sum(state.pack.card[card].kind == "skill" for card in cards)
    text = f"You pick {count(len(squad), 'companion')}. How many skill cards join your deck?"
    return _spot().ask_number(text, added, (), most=6)


def load(_: Random) -> Drill:
    text = "Can a larger squad bring more Supplies, Tools and Luck?"
    return _spot().ask_whether(text, capacity(3) > capacity(2), ())


def squad(_: Random) -> Drill:
    text = "Who goes on a mission?"
    return about_the_box(_GAME, text, "The companions that you pick", "Companions dealt at random")


KINDS = (
    kind_of(
        "turn",
        "AP, and the order of a turn",
        plain={roll: [rules.AP], luck: [rules.LUCK], weather: [rules.WEATHER_CHANGES]},
        edges={
            lead_and_scout: [rules.LEAD, rules.SCOUT],
            after_moving: [rules.END_PHASE, rules.PHASES],
        },
    ),
    kind_of(
        "cards",
        "What does this card do?",
        plain={played_card: [rules.ACTIVATE, rules.SINGLE_USE], target: [rules.TARGET]},
        edges={passive: [rules.PASSIVE]},
    ),
    kind_of(
        "events",
        "Cells and events",
        plain={visited: [rules.VISITED, rules.EVENT], check: [rules.CHECK]},
        edges={hidden: [rules.HIDDEN], needs: [rules.NEEDS]},
    ),
    kind_of(
        "squad",
        "How does the squad fare?",
        plain={
            camping: [rules.CAMP_CARDS, rules.CAMP_REST, rules.CAMP_ENDS_TURN],
            death: [rules.DEATH, rules.LEAD_SPIRIT],
            starving: [rules.STARVED],
        },
        edges={not_leading: [rules.TRAITS], specialist: [rules.SPECIALIZATION]},
    ),
    kind_of(
        "setup",
        "What may you pack?",
        plain={deck_size: [rules.DECK_SIZE], load: [rules.RESOURCES], squad: [rules.SQUAD]},
        edges={single_use: [rules.SINGLE_USE_LIMIT], skills: [rules.SKILLS]},
        setup=True,
    ),
)
