"""The rules of New Challenge."""

from snowtutor.engine import Rulebook

from ..base import rules as base
from ..season import rules as season

BOOK = Rulebook("new-challenge")
source, ruling, practice = BOOK.source, BOOK.ruling, BOOK.practice

TOGETHER = source(
    "together",
    "Six rounds, one team",
    "Each player runs a Hotel, and all work towards one challenge over six rounds. You need the "
    "base game and New Season, and you set up New Season first.",
)
SOLO = source(
    "solo",
    "Playing alone",
    "Alone, you run two Hotels with the two-player setup and no Automa, and must pass the same "
    "three tests. For a harder job, run more Hotels with the board and rules for that number.",
)
COMPONENTS = source(
    "setup-components",
    "What New Challenge adds",
    "You need the Co-op board, 20 Inspectors, 16 co-op Round cards, three new Events and two "
    "shared ones. You also need four Dog Sleds, four Card tokens, and 20 acrylic cubes for each "
    "Hotel.",
)
BOARD = source(
    "setup-board",
    "The Co-op board's side",
    "Two Hotels use the back of the Co-op board, and four use the front. Three use the front with "
    "the three-player tile over its top.",
)
SETUP_STATION = source(
    "setup-station",
    "At most three Inspectors to start",
    "Shuffle the Inspectors in with the Guests, and turn up six at the Station. While four or more "
    "are Inspectors, shuffle all six back and turn up six again.",
)
ROUND_DECK = source(
    "setup-rounds",
    "The six Round cards",
    "Use the co-op Round cards, leaving out any that are marked for more players than you have. "
    "Stack three Low Season, with the first-round card on top, then two High Season and one Fiscal "
    "Year End.",
)
SETUP_EVENTS = source(
    "setup-events",
    "Five shared Events",
    "Shuffle the three new Events into the deck. The two co-op Events and three from the deck lie "
    "face up as everyone's hand.",
)
SETUP_HOTELS = source(
    "setup-hotels",
    "What each Hotel starts with",
    "Your workers start at 1 and 4, and the third waits at 1. Take one Ticket, one Dog Sled and 20 "
    "acrylic cubes.",
)
NO_HANDS = source(
    "no-hands",
    "No private Events",
    "Nobody has a hand of their own. Every Event is played from the shared display.",
)
NO_LASTING = source(
    "no-lasting-events",
    "No permanent or end-game Events",
    "Whenever a permanent (∞) or end-game (→∥) Event turns face up, even in setup, put it in the "
    "box and turn up another.",
)

SHARED_EVENT = source(
    "shared-event",
    "Play a shared Event",
    "To play an Event on display, put your cube on it and resolve it. The card stays there, and "
    "other Hotels' cubes do not stop you.",
)
EVENT_ONCE = source(
    "event-once",
    "Each Event once for each Hotel",
    "You cannot play an Event that already has your cube on it.",
)
CARD_TOKEN = source(
    "card-token",
    "Draws become Card tokens",
    "Instead of drawing an Event, put a Card token on the Event deck.",
)
TOKENS_CONVERT = source(
    "tokens-convert",
    "Card tokens become an Event",
    "When the deck has as many Card tokens as there are Hotels, take them off and add one Event to "
    "the display.",
)
COST_TOKENS = source(
    "cost-tokens",
    "Card tokens pay first",
    "When something costs Event cards, pay with the Card tokens on the deck first.",
)
COST_DISCARD = source(
    "cost-discard",
    "Break an Event for change",
    "With no Card tokens, discard an unmarked Event from the display. Then put tokens on the deck: "
    "the number of Hotels minus the cost.",
)
COST_MARKED = source(
    "cost-marked",
    "A marked Event cannot pay",
    "An Event with anyone's cube on it cannot be discarded.",
)
COST_UNPAYABLE = source(
    "cost-unpayable",
    "When an Event cost cannot be paid",
    "With no Card token and no unmarked Event, you cannot pay a cost in Events.",
)
COST_MIXED = ruling(
    "cost-mixed",
    "Some tokens, but too few",
    "Spend the tokens, then discard unmarked Events for the rest, each worth as many tokens as "
    "there are Hotels. You must be able to pay in full. Tokens that you gain come one at a time.",
    reason="The rules cover only having enough tokens and having none.",
)
HAND_COUNT = ruling(
    "hand-count",
    "Counting your Events",
    "An effect that counts the Events in your hand counts those on the shared display.",
    reason="The rules call the display the shared hand.",
)
GOAL_OWNER = source(
    "goal-owner",
    "A Goal has one owner",
    "Unlike an Event, each Goal can be played by only one Hotel, which marks it with a cube.",
)
GOAL_LIMIT = source(
    "goal-limit",
    "Three Goals for the group",
    "All the Hotels together can play no more than three Goals.",
)
GOAL_NO_PAY = source(
    "goal-no-pay",
    "Goals cannot pay",
    "You cannot discard a Goal to pay a cost in Events.",
)
NO_TRIGGERS = ruling(
    "no-triggers",
    "No Triggers",
    "Playing a Goal gives no Trigger.",
    reason="A Trigger goes to your hand, and nobody has one.",
)
CUBES = ruling(
    "cubes",
    "Out of cubes",
    "A Hotel that has used all 20 of its cubes cannot mark another Event, Goal or Project.",
    reason="The rules give each Hotel 20 cubes, and no way to get more.",
)
LIMITS = practice(
    "table-limits",
    "Limits on the table",
    "The shared display holds at most 100 Events. After 50 deals with too many Inspectors, three "
    "other Guests open the Station. Only an unusual pack gets this far.",
)

COOP_PROJECT = source(
    "coop-project",
    "Build on the Co-op board",
    "When you gain a Project, you may put it on the Co-op board with your cube on it, instead of "
    "by your Hotel. In the bottom row, any colour will do.",
)
SUPPORT = source(
    "pyramid-support",
    "Two Projects below",
    "Above the bottom row, a space needs a Project on both of the spaces that hold it up.",
)
COLOUR = source(
    "pyramid-colour",
    "Match a colour below",
    "Above the bottom row, the new Project's colour must match one of the two Projects below it, "
    "or the Window on one of them.",
)
COST = source(
    "pyramid-cost",
    "Pay for the space",
    "You pay the resources shown on the space that you build on.",
)
REWARD = source(
    "pyramid-reward",
    "Everyone gets the reward",
    "When a Project goes on a space, every Hotel gains that space's reward.",
)
POINTS = source(
    "pyramid-points",
    "Beat the row's points",
    "You need more points than the row shows; equal is not enough. With four Hotels, that is over "
    "15 for row 2, over 35 for row 3 and over 45 for row 4. Other counts use their own board's "
    "numbers.",
)
WHOSE_POINTS = ruling(
    "pyramid-whose-points",
    "Whose points count",
    "A row asks for the current points of the Hotel that builds, with those that the Project has "
    "just given.",
    reason="The rules do not say whose points; we are unsure. A Project pays before it is flipped.",
    option="threshold",
    otherwise="A row asks for the average of all the Hotels' current points, with those that the "
    "Project has just given.",
)
SHAPE = ruling(
    "pyramid-shape",
    "The pyramid for four",
    "With four Hotels, the rows have 4, 3, 2 and 1 spaces, and every one is required.",
    reason="The rules name four rows, with two spaces under each, but give no picture.",
)
SMALL_PYRAMIDS = practice(
    "pyramid-small",
    "Our smaller pyramids",
    "We made up the shapes and the points for two and three Hotels, and every space's cost and "
    "reward. Every space is required.",
)
COOP_WINDOW = source(
    "coop-window",
    "Windows on the Co-op board",
    "You can still put a Window on your own Project on the Co-op board. To win, every Project "
    "there needs one.",
)
OWNER_ONLY = ruling(
    "coop-window-owner",
    "Only the owner adds the Window",
    "You cannot put a Window on another Hotel's Project on the Co-op board.",
    reason="The rules allow it to the owner, and do not mention anyone else.",
)
COOP_HOUSES = ruling(
    "coop-houses",
    "House icons on the Co-op board",
    "A Project on the Co-op board still gives House icons to its owner.",
    reason="The rules mark its owner, and do not take its icons away.",
)

INSPECTOR = source(
    "inspector",
    "Inspectors stay two Days at most",
    "An Inspector behaves as a Guest, but never stays beyond Day 2.",
)
INSPECTOR_PENALTY = source(
    "inspector-penalty",
    "An ignored Inspector costs everyone",
    "When Cleaning discards an Inspector from the Station, every Hotel loses the points on that "
    "card.",
)
NO_DEBT = ruling(
    "no-debt",
    "Points stop at 0",
    "An Inspector cannot take a Hotel below 0 points.",
    reason="The rules do not mention a score below 0.",
)
VIP = source(
    "vip",
    "A VIP is two steps, a Guest one",
    "Each VIP that you gain moves you two steps on the Score Track of their colour. A Guest still "
    "moves you one.",
)
ANY_TIME = source(
    "free-actions",
    "Free actions at any time",
    "You can take free actions in any phase, and in other Hotels' turns.",
)
WINDOWS = ruling(
    "free-action-moments",
    "Stepping in",
    "Once setup is over, any Hotel can step in for free actions at every decision, between phases, "
    "and between two Hotels' payments. The moment stays open until it carries on. The game stops "
    "by itself only before a loss that a free action could help to prevent.",
    reason="At a table you just speak up. A program needs to know when to wait.",
)
SLED = source(
    "dog-sled",
    "The Dog Sled",
    "With a face-up Dog Sled, send one resource to another Hotel. Unless you play the harder "
    "game, you keep the Sled, face down.",
)
SLED_RESET = source(
    "sled-reset",
    "Sleds reset at Announcement",
    "A used Dog Sled turns face up again at the next Announcement.",
)
HARD_SLED = source(
    "harder-sled",
    "The harder Dog Sled",
    "In the optional harder game, the Dog Sled goes to the Hotel that gets the resource.",
)
HARD_SLED_DOWN = ruling(
    "harder-sled-down",
    "The harder Sled arrives used",
    "A Dog Sled that changes Hotel arrives face down, and resets there at Announcement.",
    reason="The rules do not say which way up. Face up, it could go back and forth for ever.",
)
BLOCK = source(
    "block",
    "Ranks are blocked after round 3",
    "After Cleaning in round 3, the best ranks still empty on Public Works are filled with cubes "
    "of unused colours, or with resource tokens at four Hotels. A filled rank takes no player's "
    "cube and gives no Bonus tile.",
)
BLOCK_ONE = ruling(
    "block-one",
    "One rank on each Milestone",
    "Each Milestone has one rank blocked: its best empty one.",
    reason="The rules do not say how many ranks are filled.",
)
ANY_SPACE = source(
    "any-space",
    "Any free space",
    "Your die can take any free space in an area. It need not be the leftmost.",
)

VICTORY = source(
    "victory",
    "Three tests to win",
    "After Cleaning in round 6, score each Hotel by the base game and New Season. You win together "
    "if you pass all three tests. If you fail even one, everyone loses.",
)
TEST_PROJECTS = source(
    "victory-projects",
    "Test 1: every required space",
    "There must be a Project on every space that the Co-op board requires.",
)
TEST_WINDOWS = source(
    "victory-windows",
    "Test 2: every Window",
    "There must be a Window on every Project on the Co-op board.",
)
TEST_AVERAGE = source(
    "victory-average",
    "Test 3: an average over 50",
    "The Hotels' average score must be more than 50. Exactly 50 loses, though the rating table's B "
    "starts there.",
)
EXACT_AVERAGE = ruling(
    "exact-average",
    "The average is not rounded",
    "The scores must add up to more than 50 for each Hotel, so 50 and 51 win. We show no rating.",
    reason="The rules mention no rounding, and do not give the rating table.",
)

# Each rule that does not hold in New Challenge, with the one that takes its place.
REPLACED = {
    base.WORKERS: SETUP_HOTELS,
    base.LEFTMOST: ANY_SPACE,
    base.FREE_ACTIONS: ANY_TIME,
    base.EVENT: SHARED_EVENT,
    base.LASTING_EVENT: NO_LASTING,
    season.EIGHT_ROUNDS: TOGETHER,
    season.SETUP_GOAL_TOKENS: GOAL_OWNER,
    season.EVENT_DRAFT: NO_HANDS,
    season.TRACK_ADVANCE: VIP,
    season.GOAL_TOKEN: GOAL_OWNER,
    season.TRIGGER: NO_TRIGGERS,
    season.GOAL_LIMIT: GOAL_LIMIT,
    season.TIES: VICTORY,
}
INHERITED = [rule for rule in (*base.BOOK.rules, *season.BOOK.rules) if rule not in REPLACED]
