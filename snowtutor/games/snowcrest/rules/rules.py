"""Snowcrest's rules, in our own words."""

from snowtutor.engine import Rulebook

BOOK = Rulebook("snowcrest")
source, ruling, practice = BOOK.source, BOOK.ruling, BOOK.practice

# fmt: off

# Setup
SETUP_TABLE = source("setup.table", "The middle of the table",
    "Five common villagers lie face up in the display. The forest starts with 3 juniper for "
    "each player.")
SETUP_POOL = source("setup.pool", "The scroll pool",
    "The pool starts with 20 scrolls for two players, 25 for three and 30 for four.")
SETUP_ACHIEVEMENTS = source("setup.achievements", "Dealing achievements",
    "Show one achievement for each player, and one more. The others are not used.")
SETUP_PLAYER = source("setup.player", "What you start with",
    "You have 13 cards in your colour and one Farm. Your Omen marker starts on 0.")
SETUP_VILLAGE = source("setup.village", "Your village",
    "Your village has three rows of three spaces. Shuffle your four starters and lay one face "
    "up in each corner. Then draw three of your other cards.")
SETUP_BARLEY = source("setup.barley", "Starting barley",
    "The first player starts with 3 barley, the second with 4, the third with 5 and the fourth "
    "with 6.")
SETUP_CENTRE = source("setup.centre", "Your centre card",
    "In turn order, everyone lays a card from their hand face up in the centre of their village. "
    "Only barley tokens can pay for it.")
SETUP_SHORTFALL = source("setup.shortfall", "Short of barley in setup",
    "Your centre card may cost more barley than you have. Take one Omen for each barley that "
    "you lack.")
SETUP_QUIET = ruling("setup.quiet", "The centre card waits",
    "The card that you lay in setup does not act, and stays face up.",
    reason="The rules mention no action in setup, and the card is face up when play starts.")

# A turn
TURN = source("turn.one", "One thing a turn",
    "Turns go clockwise from the first player. On yours, do exactly one thing: Activate, Add or "
    "Rest.")
ACTIVATE = source("turn.activate", "Activate",
    "Pick a face-up card in your village. Do its action, then flip it face down.")
ADD = source("turn.add", "Add",
    "Pay the barley cost of a card in your hand or in the display, and put it in your village. "
    "It acts straight away, and then flips face down.")
REFILL_DISPLAY = source("add.display", "The display refills",
    "After you Add a common villager, the top card of the common deck takes its place.")
REPLACE = source("add.replace", "Replacing a card",
    "A new card may take the space of a face-up card. If the old card is in your colour, it goes "
    "to your discards. A common villager goes under the common deck. In the basic game, you "
    "cannot replace a starter.")
FACE_DOWN_STAYS = source("add.face-down", "Face-down cards stay",
    "A new card can never take the space of a face-down card.")
REPLACE_STARTER = source("add.starter", "Replacing a starter",
    "You may replace a face-up starter like any other card. Take care: your starters carry all "
    "the basic actions.")
STARTER_AGAIN = ruling("add.starter-again", "A starter in your hand",
    "A starter that you draw again is free to Add. It cannot be discarded to pay.",
    reason="The front of a starter has a star in place of a cost, and no corner resource.")
REST = source("rest.forced", "When you Rest",
    "If three of your face-down cards make a row, a column or a diagonal, you must Rest. Without "
    "such a line, you cannot.")
REST_GAIN = source("rest.gain", "What a Rest gives",
    "Gain each corner resource that you can see in your village. Starters show theirs when face "
    "down. All other cards show theirs when face up.")
REST_TURN_UP = source("rest.turn-up", "After a Rest",
    "Once you have gained your resources, turn your whole village face up.")
REST_TIMING = ruling("rest.timing", "When the line counts",
    "Look for a line as your turn starts. Cards that you flipped to pay count. Empty spaces do "
    "not.",
    reason="A Rest is a whole turn, and the rules ask only that the cards are face down.")
NO_EFFECT = ruling("turn.no-effect", "Using a card for nothing",
    "If either action on a card has a price, a bid or a building, you may use the card and do "
    "nothing. It still flips. Any other card's action must be done.",
    reason="The rules say to do the action, but not what happens if you cannot or will not pay.")
STUCK = ruling("turn.stuck", "No move at all",
    "If you cannot Activate, Add or Rest, turn your village face up and gain nothing. This is "
    "not a Rest.",
    reason="The rules do not cover this, and the game has to go on.")

# Actions
SIDE = source("action.side", "Left or right",
    "When a card shows two actions, do one of them: the left or the right.")
GAIN = source("action.gain", "Gaining resources",
    "An action that shows a resource gives you that many tokens. There are five resources: "
    "barley, bells, bowls, gold and juniper.")
DRAW = source("action.draw", "Drawing cards",
    "Each draw icon takes the top card of your own deck into your hand.")
RESHUFFLE = source("action.reshuffle", "An empty deck",
    "When you must draw from an empty deck, first shuffle your discards into a new one.")
EXCHANGE = source("action.exchange", "Exchanges",
    "The Merchant trades resources or scrolls: pay one part of the action to get the other.")
TEXT_EFFECT = source("action.text", "Cards with text",
    "Some villagers have their own effect, written out on the card. Do what it says.")
SPENT_SCROLLS = ruling("action.spent-scrolls", "Spent scrolls",
    "Scrolls that you spend go to the reserve, never back to the pool. Once the end is "
    "triggered, nothing calls it off.",
    reason="The rules never put a scroll back in the pool.")
EMPTY_SUPPLIES = ruling("action.empty-supplies", "When things run out",
    "Resource tokens never run out. With no deck and no discards, you draw nothing. With no "
    "common deck, a gap in the display stays empty.",
    reason="The rules put a limit only on buildings and on the pool.")

# Paying
PAY_TOKENS = source("pay.tokens", "Paying with tokens",
    "Tokens that you spend go back to the supply.")
PAY_GOLD = source("pay.gold", "Gold is wild",
    "One gold can stand in for one barley, bell, bowl or juniper.")
PAY_VILLAGE = source("pay.village", "Flipping a card to pay",
    "You may flip a face-up village card face down, and spend the resources in its corner.")
PAY_STARTER = source("pay.starter", "Starters cannot pay",
    "The barley on the back of a starter is only for a Rest. You cannot flip a starter to spend "
    "it.")
PAY_HAND = source("pay.hand", "Discarding a card to pay",
    "You may discard a card from your hand, and spend the resources in its corner.")
PAY_BUILDING = source("pay.building", "Flipping a building to pay",
    "Flip a building to spend one resource: barley from a Farm, a bell from a Forge, a bowl from "
    "an Altar.")
PAY_JUNIPER = source("pay.juniper", "Spent juniper",
    "Juniper that you spend goes to the supply. It does not go back to the forest.")
NO_STOCKPILE = source("pay.no-stockpile", "No stockpiling",
    "Cards, buildings and gold can only pay a cost that is due now. They never turn into tokens "
    "to keep.")
PAY_IN_FULL = source("pay.in-full", "Pay in full",
    "Once setup is over, you must pay the whole cost. Omens cannot make up what you lack.")
SURPLUS = ruling("pay.surplus", "No change",
    "If a card's corner is worth more than you owe, the extra is lost.",
    reason="Change would turn a card into tokens, which the rules forbid.")
PAY_ITSELF = ruling("pay.itself", "A card cannot pay for itself",
    "The card that you are adding or activating cannot be spent during that action. A card that "
    "you replace cannot be flipped to pay first.",
    reason="The card in use flips for its action, and a face-down card cannot be replaced.")
GOLD_CORNER = ruling("pay.gold-corner", "Gold in a corner",
    "Gold in a card's corner is wild, like a gold token.",
    reason="The rules make gold wild without saying where it must come from.")

# The forest and curses
FOREST_TAKE = source("forest.take", "Juniper grows in the forest",
    "When you gain juniper, take it from the forest, not from the supply.")
FOREST_CURSE = source("forest.curse", "Emptying the forest",
    "If you take the last juniper, reveal the top forest card. You face its curse first.")
CURSE_OMEN = source("curse.omen", "Give it up, or take an Omen",
    "When a curse asks for something, give it up or take an Omen. You may pick the Omen even "
    "when you could pay.")
CURSE_RIVALS = source("curse.rivals", "The lesser curse",
    "After your own curse, every opponent faces the card's lesser curse.")
CURSE_REWARD = source("curse.reward", "The reward",
    "When everyone has faced their curse, you gain the card's reward. The card then goes under "
    "its deck.")
FOREST_REFILL = source("forest.refill", "The forest grows back",
    "An emptied forest is refilled with 3 juniper for each player. Then take any juniper that "
    "you are still owed.")
CURSE_PARTS = ruling("curse.parts", "A curse in parts",
    "Each part of a curse is met in full or costs one Omen. Resources can be paid in all the "
    "usual ways, even on another player's turn.",
    reason="The rules give an Omen for each thing not met, but do not say what one thing is.")
CURSE_DISCARD = ruling("curse.discard", "Losing a village card",
    "A village card that a curse takes goes where a replaced card would go. Its space is left "
    "empty.",
    reason="The rules only say where a replaced card goes.")
ALL_JUNIPER = ruling("forest.all-juniper", "All juniper is from the forest",
    "Juniper from a Rest, an exchange or a reward is also taken from the forest. Final scoring "
    "leaves the forest alone.",
    reason="The rules show only a card's action, but speak of juniper in general.",
    option="all_juniper_from_forest",
    otherwise="Juniper from a Rest, an exchange or a reward is taken from the supply, and leaves "
    "the forest alone.")
JUNIPER_REWARD = ruling("forest.reward", "Juniper as a reward",
    "Take a forest card's juniper reward after the forest is refilled.",
    reason="Until then, there is no juniper to take.")

# Omens
OMEN = source("omen.gain", "Omens",
    "Each Omen moves your marker one step to the right, and so costs you a point.")
BLACK_OMEN = source("omen.black", "Black Omens",
    "With your marker at the right end of the track, each new Omen is a black Omen. Each one "
    "costs a point.")
CLEANSE = source("omen.cleanse", "Cleansing",
    "Each cleanse moves your Omen marker one step to the left, and so gains you a point.")
CLEANSE_WASTED = source("omen.wasted", "Nothing left to cleanse",
    "With your marker at the left end of the track, a cleanse gives you nothing.")
BLACK_STAYS = source("omen.permanent", "Black Omens stay",
    "Nothing ever removes a black Omen. Cleansing only moves your marker.")
OMEN_POSITIVE = ruling("omen.positive", "Left of zero",
    "The spaces to the left of 0 on the Omen track are worth points.",
    reason="The rules say that the track can gain you points as well as lose them.")
OMEN_TRACK = practice("omen.track", "The ends of the Omen track",
    "We chose where the Omen track ends on each side. Your board may differ.")

# Buildings
BUILD = source("building.build", "Building",
    "A build action names a Farm, a Forge or an Altar, or lets you choose. It usually costs "
    "juniper. The building goes face up in the first free slot of your track.")
BUILD_FREE = source("building.free", "Building for free",
    "Some common villagers build without any cost in resources.")
BUILDING_SUPPLY = source("building.supply", "Buildings run out",
    "You can only build a kind of building that is still in the supply.")
TRACK_FULL = source("building.full", "A full track",
    "You may still build when your track is full, but the new building replaces one of yours.")
BUILDING_DISCARD = source("building.discard", "Losing a building",
    "A building that you discard goes back to the supply. Your others slide left to close the "
    "gap.")
REFRESH = source("building.refresh", "Refreshing buildings",
    "A flipped building stays used until a refresh action turns all your buildings face up. A "
    "Rest does not refresh them.")
TRACK_LENGTH = ruling("building.track", "Eight slots",
    "Your building track has room for eight buildings.",
    reason="Eight is the most buildings that the rules give points for.")

# Veneration
VENERATE = source("veneration.guardian", "Veneration",
    "Pay the cost, usually in bowls, and reveal the top Guardian. It works like a forest card: "
    "your curse, your opponents' curse, then your reward.")
ANTI_CURSE = source("veneration.anti-curse", "Anti-curse",
    "Flip a village card with the anti-curse icon to ignore one thing that a Guardian asks for.")
ANTI_CURSE_WHO = ruling("veneration.anti-curse-who", "Who may use an anti-curse",
    "Anyone who faces a Guardian may use an anti-curse card, even on another player's turn. It "
    "never works on a forest card.",
    reason="The rules name Guardians only, and do not limit it to the active player.")

# Meditation
BID = source("meditation.bid", "Meditation",
    "Bid some bells, and show how you will pay them.")
OUTBID = source("meditation.outbid", "One chance to outbid",
    "Going clockwise, each opponent gets one chance to bid more than the meditating player. They "
    "need not beat each other, so two may bid the same.")
UNBEATEN = source("meditation.unbeaten", "An unbeaten bid",
    "If nobody outbids you, your bells are spent and you gain 1 scroll. In a two-player game, "
    "you gain 2.")
BEATEN = source("meditation.beaten", "A beaten bid",
    "If you are outbid, you gain nothing. Everyone who outbid you gains 1 scroll, or 2 in a "
    "two-player game.")
BID_UNDONE = source("meditation.undo", "Your bells come back",
    "If you are outbid, take back your whole payment: tokens, hand cards, flipped cards and "
    "flipped buildings.")
OUTBIDDERS_PAY = ruling("meditation.outbidders-pay", "Outbidders pay",
    "Everyone who outbids pays their own bid.",
    reason="The rules do not say. If outbidding were free, the same bells could win every time.",
    option="outbidders_pay", otherwise="Those who outbid only show their bells, and pay nothing.")
LEAST_BID = ruling("meditation.least-bid", "The least bid",
    "You must bid at least 1 bell.",
    reason="The rules give no least bid, and a bid of nothing would make scrolls free.")
CARD_STAYS = ruling("meditation.card-stays", "An outbid card still flips",
    "The card that you meditated with flips face down even if you are outbid.",
    reason="The rules give back only the bells.")

# Achievements
ACHIEVEMENT = source("achievement.claim", "Achievements",
    "The moment you meet an achievement, take it from the display and gain 2 scrolls. This does "
    "not use your turn.")
ACHIEVEMENT_TIE = ruling("achievement.tie", "Two at once",
    "If players meet an achievement together, the active player takes it, or else the next of "
    "them clockwise. No new achievement is dealt.",
    reason="There is only one card to take, and the rules put the spare ones away.")

# The end
END = source("end.trigger", "The last round",
    "When the pool runs out, finish the round so that everyone has had as many turns. Then score.")
RESERVE = source("end.reserve", "Scrolls from the reserve",
    "You still gain scrolls after the pool is empty. They come from the reserve.")
ROUND_LIMIT = practice("end.limit", "A stalled game",
    "If the pool has still not run out after 100 rounds, we score the game as it stands.")
SCORE = source("score.total", "The final score",
    "Each scroll is a point. Add your buildings, Omens and majorities. The highest total wins.")
SCORE_BUILDINGS = source("score.buildings", "Points for buildings",
    "Six buildings score 1 point, seven score 3 and eight score 5.")
SCORE_OMENS = source("score.omens", "Points for Omens",
    "Gain or lose the points at your Omen marker. Then lose 1 for each black Omen.")
LEFTOVERS = source("score.leftovers", "Cashing in your cards",
    "Before majorities, gain the corners of your face-up village cards and of the cards in your "
    "hand. Face-down starters give nothing now.")
MAJORITY = source("score.majority", "Majorities",
    "For each of the five resources, whoever has the most scores 1 point. Tied players all score "
    "it.")
TIE = source("score.tie", "A tied game",
    "The tied player with the most resource tokens left wins. If that is equal too, they share "
    "the win.")
MAJORITY_COUNT = ruling("score.majority-count", "What counts for a majority",
    "You need at least one token to have the most. Gold counts only as gold. Buildings and "
    "starters add nothing.",
    reason="The rules count leftover tokens, and gold and buildings only help to pay a cost.")

# The basic rules
BASIC_SETUP = source("basic.setup", "The basic game",
    "Leave out the Guardians, the achievements and all but one forest card, which stays face down "
    "under the juniper. The pool has 14 scrolls for two players, 17 for three and 20 for four.")
BASIC_FOREST = source("basic.forest", "The basic forest",
    "In the basic game, taking the last juniper gives you 1 scroll and each opponent an Omen.")
BASIC_VENERATION = source("basic.veneration", "Basic Veneration",
    "In the basic game, Veneration gives you 2 scrolls and each opponent an Omen.")
BASIC_STARTERS = source("basic.starters", "Starters stay",
    "In the basic game, you cannot replace a starter.")

PRACTICE_CARDS = practice("practice.cards", "Practice cards",
    "We made up nearly every card and cost here, and the number of buildings in the supply. "
    "Learn the rules from them, but expect other cards in your box.")

LIMITS = practice("practice.limits", "Limits on your own cards",
    "Whatever a pack says, an action, a reward or a curse has at most 8 parts, you take at most 30 "
    "juniper at once, and you bid at most 99 bells.")

_BASIC_ONLY = (BASIC_SETUP, BASIC_FOREST, BASIC_VENERATION, BASIC_STARTERS)
_STANDARD_ONLY = (
    SETUP_POOL, SETUP_ACHIEVEMENTS, REPLACE_STARTER, STARTER_AGAIN, FOREST_CURSE, CURSE_OMEN,
    CURSE_RIVALS, CURSE_REWARD, CURSE_PARTS, CURSE_DISCARD, JUNIPER_REWARD, VENERATE, ANTI_CURSE,
    ANTI_CURSE_WHO, ACHIEVEMENT, ACHIEVEMENT_TIE,
)
# fmt: on

STANDARD_RULES = tuple(rule for rule in BOOK.rules if rule not in _BASIC_ONLY)
BASIC_RULES = tuple(rule for rule in BOOK.rules if rule not in _STANDARD_ONLY)
