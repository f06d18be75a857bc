"""The campaign: coming home, and the city between missions."""

from typing import get_args

from msgspec.structs import replace

from snowtutor.engine import Decision, Move, Pending, Refusal, Rule, listing, quoted

from . import levels, rules
from .levels import level, most_spirit, newcomer
from .lobby import SUGGESTED_SQUAD, Lobby
from .pack import Mission, MissionId, Pack
from .setup import SetOut, roster
from .state import Campaign, Career, Expedition, Land, Report, without

SCHOOL_FEE, STARTING_GOLD = 10, 5
WIN_REPUTATION, LOST_REPUTATION = 2, -3
SHOP_SIZE, RECRUITS = 6, 3


def new_campaign(pack: Pack) -> Campaign:
    founders = tuple(newcomer(pack, row.id) for row in pack.companions[: SUGGESTED_SQUAD + 1])
    return Campaign(founders, tuple(pack.collection), STARTING_GOLD)


def campaign_of(state: Expedition) -> Campaign:
    assert state.campaign
    return state.campaign


def hiring_fee(campaign: Campaign) -> int:
    if len(campaign.roster) < SUGGESTED_SQUAD:
        return 0  # so that a lost squad and an empty purse are never the end
    return max(2, 8 - campaign.reputation)


def mission_pay(mission: Mission, campaign: Campaign | None) -> int:
    return mission.reward + (max(0, campaign.reputation) if campaign else 0)


def skills_to_learn(pack: Pack, career: Career) -> list[str]:
    taught = [skill for name in career.specializations for skill in pack.skills[name]]
    return [skill for skill in taught if skill not in career.skills]


def _update(campaign: Campaign, career: Career) -> None:
    campaign.roster = tuple(career if old.id == career.id else old for old in campaign.roster)


def open_city(state: Expedition) -> None:
    campaign, pack = campaign_of(state), state.pack
    state.place, state.squads, state.traps, state.land = "city", [], (), Land()
    stock = [card.id for card in pack.cards if card.is_action and card.price and not card.hostile]
    strangers = [name for name in pack.companion if name not in roster(state)]
    state.chance.shuffle("shop", stock)
    state.chance.shuffle("recruits", strangers)
    # The names of the fallen come round again only when nobody else is left, oldest loss first.
    strangers.sort(key=lambda name: (name in campaign.fallen) and campaign.fallen.index(name) + 1)
    fresh = [name for name in strangers if name not in campaign.fallen]
    wanted = max(len(fresh), SUGGESTED_SQUAD - len(campaign.roster))
    campaign.shop = tuple(stock[:SHOP_SIZE])
    campaign.recruits = tuple(strangers[: min(RECRUITS, wanted)])
    state.push(City(0))


class Homecoming(Pending, frozen=True):
    def run(self, state: Expedition) -> None:
        if state.place == "city":  # back from the lobby, to the same shop and recruits
            state.push(City(0))
            return
        campaign, squad = campaign_of(state), state.squads[0]
        won, lost = squad.fate == "won", squad.fate == "lost"
        reward = mission_pay(state.pack.mission[state.mission], campaign)
        gold = 0 if lost else squad.gold + reward * won
        reputation = WIN_REPUTATION * won + LOST_REPUTATION * lost
        campaign.gold += gold
        campaign.reputation += reputation
        campaign.missions += 1
        campaign.wins += won
        if lost:
            text = "Nobody came back. {who} lost {n} reputation, but the campaign goes on."
            state.tell_loss(rules.REPUTATION, "reputation", 0, text, n=-reputation)
        else:
            text = "{who} came back to the city with {gold} gold and {n} more reputation."
            state.tell(rules.PRICES, "home", 0, text, gold=gold, n=reputation)
        dead = tuple(career.id for career in squad.dead)
        campaign.roster = tuple(career for career in campaign.roster if career.id not in dead)
        campaign.fallen += dead
        campaign.collection += squad.finds
        loadout = state.loadouts[0]
        for card in squad.spent:
            if card in campaign.collection:  # a single-use skill is not in it
                campaign.collection = without(campaign.collection, card)
            if card in loadout.deck:
                loadout = replace(loadout, deck=without(loadout.deck, card))
        if squad.junked:
            state.tell(rules.JUNK_STAYS, "junk", 0, "The cards that had become Junk came back.")
        survivors = tuple(member.career.id for member in squad.members)
        state.loadouts[0] = replace(loadout, squad=survivors)
        promoted = tuple(m.career.id for m in squad.members if _season(state, m.career, 1 + won))
        campaign.report = Report(state.mission, squad.fate, gold, reputation, dead, promoted)
        if won:
            order = get_args(MissionId)
            state.mission = order[(order.index(state.mission) + 1) % len(order)]
        open_city(state)


def _season(state: Expedition, before: Career, experience: int) -> bool:
    """Give a survivor experience. True if that makes a new level."""
    career = replace(before, experience=before.experience + experience)
    _update(campaign_of(state), career)
    name, reached = state.pack.companion[career.id].name, level(career)

    def tell(rule: Rule, kind: str, text: str, n: int = 0) -> None:
        state.tell(rule, kind, 0, text, name=name, companion=career.id, piece_id=career.id, n=n)

    tell(rules.EXPERIENCE, "experience", "{name} gained {n} experience.", experience)
    if reached == level(before):
        return False
    tell(rules.LEVELS, "level", "{name} reached level {n}.", reached)
    spirit = most_spirit(state.pack, career)
    tell(rules.LEVEL_SPIRIT, "level-spirit", "{name} now has up to {n} Spirit.", spirit)
    if reached == levels.SWAP_LEVEL:
        tell(rules.LEVEL_SKILLS, "level-skills", "{name} can now swap skill cards.")
    if reached == levels.POSITIVE_LEVEL:
        tell(rules.LEVEL_TRAITS, "level-trait", "{name}'s positive trait grew stronger.")
    if reached == levels.NEGATIVE_LEVEL:
        tell(rules.LEVEL_TRAITS, "level-trait", "{name}'s negative trait grew weaker.")
    return True


def _too_dear(state: Expedition, what: str, price: int, rule: Rule) -> Refusal | None:
    gold = campaign_of(state).gold
    return Refusal(rule, f"{what} costs {price} gold. You have {gold}.") if price > gold else None


def _cannot_study(state: Expedition, move: Move) -> Refusal | None:
    pack, training = state.pack, move.verb == "train"
    rule = rules.SCHOOL if training else rules.LEVEL_SKILLS
    career = roster(state).get(move.what)
    if career is None:
        return Refusal(rule, f"You have no companion {quoted(move.what)}.")
    name, needed = (
        pack.companion[career.id].name,
        levels.SCHOOL_LEVEL if training else levels.SWAP_LEVEL,
    )
    if level(career) < needed:
        return Refusal(rule, f"{name} is level {level(career)}. That needs level {needed}.")
    if not training:
        if move.how not in career.skills:
            has = listing(pack.card[skill].name for skill in career.skills)
            return Refusal(rule, f"{name}'s skill cards are {has}.")
        if not skills_to_learn(pack, career):
            return Refusal(rule, f"{name} has no other skill to learn.")
        return None
    if len(career.specializations) > 1:
        return Refusal(rule, f"{name} already has two specializations.")
    if move.how not in pack.specialization:
        return Refusal(rule, f"The School does not teach {quoted(move.how)}.")
    if move.how in career.specializations:
        return Refusal(rule, f"{name} is already a {pack.specialization[move.how].name}.")
    return _too_dear(state, "The School", SCHOOL_FEE, rule)


def why_no_course(state: Expedition, career: Career) -> str:
    """Blank if the School has one that the companion can take now."""
    new = (name for name in state.pack.specialization if name not in career.specializations)
    refusal = _cannot_study(state, Move("train", career.id, next(new, career.specializations[0])))
    return refusal.reason if refusal else ""


class City(Decision, frozen=True):
    verbs = ("lobby", "buy", "hire", "train", "swap", "retire")
    rule = rules.SHOP
    main = True

    def candidates(self, state: Expedition) -> list[Move]:
        campaign, subjects = campaign_of(state), state.pack.specialization
        return [
            Move("lobby"),
            *(Move("buy", card) for card in campaign.shop),
            *(Move("hire", name) for name in campaign.recruits),
            *(Move("train", c.id, subject) for c in campaign.roster for subject in subjects),
            *(Move("swap", c.id, skill) for c in campaign.roster for skill in c.skills),
            Move("retire"),
        ]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        campaign, pack = campaign_of(state), state.pack
        match move.verb:
            case "lobby" if not campaign.roster:
                return Refusal(
                    rules.RECRUITS, "You have no companions. Recruits will join for free."
                )
            case "buy":
                name = pack.card_names.get(move.what) or quoted(move.what)
                if move.what not in campaign.shop:
                    return Refusal(rules.SHOP, f"The shop has no {name} today.")
                return _too_dear(state, name, pack.card[move.what].price, rules.SHOP)
            case "hire":
                row = pack.companion.get(move.what)
                name = row.name if row else quoted(move.what)
                if move.what not in campaign.recruits:
                    return Refusal(rules.RECRUITS, f"{name} is not looking for work today.")
                return _too_dear(state, f"Hiring {name}", hiring_fee(campaign), rules.RECRUITS)
            case "train" | "swap":
                return _cannot_study(state, move)
        return None

    def apply(self, state: Expedition, move: Move) -> None:
        campaign, pack = campaign_of(state), state.pack
        if move.verb == "retire":
            state.tell(rules.RETIRE, "retire", 0, "{who} retired from the trail.")
            return
        if move.verb == "lobby":
            state.place = "lobby"
            state.push(Lobby(0), SetOut(), Homecoming())
            return
        state.push(self)
        if move.verb == "swap":
            state.push(Learning(0, move.what, move.how))
        elif move.verb == "buy":
            card = pack.card[move.what]
            campaign.gold -= card.price
            campaign.shop = without(campaign.shop, card.id)
            campaign.collection += (card.id,)
            text = "{who} bought {card} for {n} gold."
            state.tell(rules.SHOP, "buy", 0, text, card=card.name, n=card.price)
        elif move.verb == "hire":
            fee, name = hiring_fee(campaign), pack.companion[move.what].name
            campaign.gold -= fee
            campaign.recruits = without(campaign.recruits, move.what)
            campaign.fallen = tuple(other for other in campaign.fallen if other != move.what)
            campaign.roster += (newcomer(pack, move.what),)
            state.tell(rules.RECRUITS, "hire", 0, "{name} joined for {n} gold.", name=name, n=fee)
        else:
            career, name = roster(state)[move.what], pack.companion[move.what].name
            campaign.gold -= SCHOOL_FEE
            _update(campaign, replace(career, specializations=(*career.specializations, move.how)))
            text, subject = "{name} trained as a {subject}.", pack.specialization[move.how].name
            state.tell(rules.SCHOOL, "train", 0, text, name=name, subject=subject)

    def prompt(self, state: Expedition) -> str:
        if not campaign_of(state).roster:
            return "You have no companions left. Take on some recruits."
        return "Spend your gold in the city, then plan the next mission."

    def label(self, state: Expedition, move: Move) -> str:
        pack = state.pack
        if not move.what:
            return "Plan the next mission" if move.verb == "lobby" else "Retire: end the campaign"
        if move.verb == "buy":
            return f"Buy {pack.card[move.what].name}"
        name = pack.companion[move.what].name
        if move.verb == "train":
            return f"Train {name} as a {pack.specialization[move.how].name}"
        return f"Swap {name}'s {pack.card[move.how].name}" if move.how else f"Hire {name}"


class Learning(Decision, frozen=True):
    companion: str
    old: str

    verbs = ("learn",)
    rule = rules.LEVEL_SKILLS

    def candidates(self, state: Expedition) -> list[Move]:
        career = roster(state)[self.companion]
        return [Move("learn", skill) for skill in skills_to_learn(state.pack, career)]

    def guard(self, state: Expedition, move: Move) -> Refusal | None:
        skills = skills_to_learn(state.pack, roster(state)[self.companion])
        if move.what in skills:
            return None
        names = listing((state.pack.card[skill].name for skill in skills), "or")
        return Refusal(self.rule, f"{state.pack.companion[self.companion].name} can learn {names}.")

    def apply(self, state: Expedition, move: Move) -> None:
        career, names = roster(state)[self.companion], state.pack.card_names
        skills = (*without(career.skills, self.old), move.what)
        _update(campaign_of(state), replace(career, skills=skills))
        text, name = "{name} swapped {old} for {new}.", state.pack.companion[career.id].name
        state.tell(self.rule, "swap", 0, text, name=name, old=names[self.old], new=names[move.what])

    def prompt(self, state: Expedition) -> str:
        return f"Choose the skill that replaces {state.pack.card[self.old].name}."

    def label(self, state: Expedition, move: Move) -> str:
        return f"Learn {state.pack.card[move.what].name}"
