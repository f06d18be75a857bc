"""The rules of New Season."""

from snowtutor.engine import Rulebook

BOOK = Rulebook("new-season")
source, ruling, practice = BOOK.source, BOOK.ruling, BOOK.practice

EIGHT_ROUNDS = source(
    "eight-rounds",
    "Still eight rounds",
    "New Season needs the base game, and keeps its eight rounds.",
)
SETUP_BOARDS = source(
    "setup-boards",
    "Set up the boards",
    "Attach the Station board to the Slope board. Turn Public Works to the side for your number of "
    "players.",
)
SETUP_DECKS = source(
    "setup-decks",
    "Mix in the new cards",
    "Shuffle 29 new Guests into their deck: 14 purple Partners and five each of blue, orange and "
    "green. Shuffle in the 49 new Events too. The supply gets 15 more Windows.",
)
SETUP_PROJECTS = source(
    "setup-projects",
    "Set up the Projects",
    "Leave the base Projects in the box. Shuffle the 30 new ones, cost side up, and lay out three.",
)
SETUP_GOALS = source(
    "setup-goals",
    "Five Goals",
    "Shuffle the two new Goals in with the old ones. You still turn five face up.",
)
SETUP_GOAL_TOKENS = source(
    "setup-goal-tokens",
    "Goal tokens and Triggers",
    "Keep the three Goal tokens and the Trigger cards within reach.",
)
SETUP_OVERLAYS = source(
    "setup-overlays",
    "Lay the new tiles",
    "Cover Snow, Restaurant and Promotion with the overlay for your number of players. Add the "
    "Project Action tile, and give everyone a Hotel Bonus tile.",
)
SETUP_CUBES = source(
    "setup-cubes",
    "Seven cubes each",
    "Four of your seven cubes go on zero of the Score Tracks, and three wait for Public Works. A "
    "Score Token marks 22 on Promotion.",
)
SETUP_PRINTINGS = source(
    "setup-printings",
    "Leave out the doubles",
    "A Talent comes in English and in Japanese: use only one of the two. The replacement Round "
    "cards repeat those of the second edition, so never shuffle in both.",
)
SETUP_BONUS_TILES = source(
    "setup-bonus-tiles",
    "How many Bonus tiles",
    "With one or two players, put three random Bonus tiles face down. With three or four, use all "
    "four.",
)
EVENT_DRAFT = source(
    "event-draft",
    "Keep five of eight Events",
    "You are dealt eight Events. Give up three, and start with the other five.",
)
TALENT_DRAFT = source(
    "talent-draft",
    "Keep one of three Talents",
    "You are dealt three Talents and keep one. Play with the updated Prudence and Hospitality.",
)
MILESTONE_DRAFT = source(
    "milestone-draft",
    "Choose the Milestones",
    "Turn up two more Milestones than there are players. From last in turn order to first, each "
    "player picks one for Public Works.",
)
THREE_MILESTONES = source(
    "three-milestones",
    "Three Milestones at four players",
    "With four players the first player gets no pick, so only three Milestones are used.",
)

DIE_LOW = source(
    "project-die-low",
    "Project die: 1 or 2",
    "With a value of 1 or 2, you can take only the Project at your die's space.",
)
DIE_THREE = source(
    "project-die-three",
    "Project die: 3",
    "With a value of 3, you can take Project A, B or C.",
)
DIE_FOUR = source(
    "project-die-four",
    "Project die: 4",
    "With a value of 4, you can take Project A, B or C, or the one on top of the face-up deck.",
)
DIE_HIGH = source(
    "project-die-high",
    "Project die: 5 or 6",
    "With a value of 5 or 6, first discard as many of A, B and C as you like. Refill from A to C, "
    "and shuffle the discards under the deck. Then choose as with a 4.",
)
DIE_VALUE = ruling(
    "project-die-value",
    "Which space, which value",
    "Each Project space is tied to one Project on display. The table reads your die's face after "
    "the space's modifier.",
    reason="The table says neither which Project is at a space nor whether modifiers count.",
)
PROJECT_UNPAID = ruling(
    "project-unpaid",
    "No Project you can pay for",
    "A value of 1 to 4 needs a Project in reach that you can pay for. A 5 or 6 may try its luck, "
    "and takes nothing if you still cannot pay after the refill.",
    reason="The rules do not say what happens when you cannot pay.",
)
PROJECT_PAY = source(
    "project-pay",
    "Build a Project",
    "Pay the cost on the Project's front and take its reward. Then flip it.",
)
PROJECT_HOUSE = source(
    "project-house",
    "A Project is a House icon",
    "The back of a Project is one House icon in its colour.",
)
PROJECT_WINDOW = source(
    "project-window",
    "A Window adds a House icon",
    "You can put a Window on the back of your Project. It adds one more House icon of that colour.",
)
WINDOW_COLOUR = ruling(
    "window-colour",
    "The colour that a Window adds",
    "Windows have colours, but the House icon that one adds has its Project's colour.",
    reason="The rule could mean the colour of the Project or of the Window.",
    option="window_icon",
    otherwise="Windows have colours, and the House icon that one adds has the Window's own colour.",
)
OWN_WINDOW = source(
    "own-window",
    "A Project's own Window",
    "When a Project gives you a Window, it can go right onto the back of that same Project.",
)
PROJECT_REFILL = source(
    "project-refill",
    "Refill at once",
    "As soon as a Project is taken from the display, the deck's top card fills its slot.",
)
EMPTY_SLOT = ruling(
    "empty-slot",
    "No Projects left",
    "A slot that the Project deck cannot fill stays empty.",
    reason="The rules do not say what happens when the deck runs out.",
)
WINDOWS_COUNT = source(
    "windows-count",
    "Every Window counts",
    "In Bonus and Check-out, the Windows on your Projects count along with those in your Hotel.",
)
WINDOW_MOVE = source(
    "window-move",
    "Moving a Window",
    "An effect that moves a Window can take it from your Hotel to a Project, or back. You gain the "
    "reward of the space where it lands.",
)

WINDOW_SHIFT = ruling(
    "window-shift",
    "A Window moves to any free space",
    "A Window may also move within your Hotel, or from one of your Projects to another. You still "
    "gain the reward of the new space.",
    reason="A move between Hotel and Project spaces could mean across the two, or among them all.",
)
TRACK_ADVANCE = source(
    "track-advance",
    "Guests move your Score Tracks",
    "Each Guest or VIP that you gain moves you one step on the Score Track of their colour.",
)
TRACK_END = source(
    "track-end",
    "The end of a track",
    "The blue, orange and green tracks go no further than their last space.",
)
PARTNER_BENEFIT = source(
    "partner-benefit",
    "Partners give a benefit",
    "A Partner is purple. When you gain one, you also take the benefit of the purple space that "
    "you reach.",
)
PARTNER_REPEAT = source(
    "partner-repeat",
    "The last purple benefit repeats",
    "Once you are at the end of the purple track, each new Partner gives its last benefit again.",
)
PARTNER_STAY = source(
    "partner-stay",
    "Partners stay like Guests",
    "A Partner takes a room, and goes through Payment and Check-out as a Guest does, under the "
    "conditions on their own card.",
)
PROMOTION = source(
    "promotion-22",
    "Promotion 22",
    "When your Promotion gets to 22 or beyond, move one step on any one Score Track. The Score "
    "Token is not removed.",
)
PROMOTION_ONCE = ruling(
    "promotion-once",
    "Promotion 22 pays once",
    "Each player gets the step for Promotion 22 once.",
    reason="The Score Token stays, so the others can reach it too. Nothing says that it repeats.",
)
PURPLE_STEP = ruling(
    "purple-step",
    "A free step on purple",
    "A free step on the purple track gives the benefit of the space that you reach.",
    reason="The rules give the benefit to Partners, but purple scores nothing else.",
    option="purple_step_pays",
    otherwise="A free step on the purple track gives no benefit. Only a Partner does.",
)

MILESTONE = source(
    "milestone",
    "Meet a Milestone, take a rank",
    "The moment that you meet a Milestone, your cube takes its best free rank. A rank has room for "
    "one cube.",
)
MILESTONE_TIE = source(
    "milestone-tie",
    "Finishing together",
    "Outside Main, players who meet a Milestone at the same time take their ranks in the current "
    "turn order.",
)
MAIN_TIE = ruling(
    "milestone-tie-main",
    "Finishing together in Main",
    "In Main the active player ranks first, and then turn order decides. You put only one cube on "
    "each Milestone.",
    reason="The rules break only the ties outside Main.",
)
NO_RANK = source(
    "no-rank",
    "No rank for the fourth",
    "With four players, whoever meets a Milestone fourth gets no rank.",
)
BONUS_TILE = source(
    "bonus-tile",
    "A Bonus tile for the first",
    "The first to meet a Milestone looks at the remaining Bonus tiles in secret, keeps one face "
    "down and puts the others back.",
)
BONUS_TILE_USE = source(
    "bonus-tile-use",
    "Using a Bonus tile",
    "As a free action, take the effect on either side of your Bonus tile. Then it leaves the game.",
)

GOAL_TOKEN = source(
    "goal-token",
    "A Goal is played once",
    "When you play a Goal, put a Goal token on it. Nobody can play it again.",
)
TRIGGER = source(
    "trigger",
    "Triggers",
    "Playing a Goal puts a Trigger in your hand. It counts as an Event when you count your hand or "
    "pay a cost.",
)
GOAL_LIMIT = source(
    "goal-limit",
    "Three Goals for the table",
    "Only three Goals can be played in a game, by all players together.",
)

SCORE_TRACKS = source(
    "score-tracks",
    "Tracks times House icons",
    "At the end, for each of blue, orange and green, score your Score Track's value times your "
    "House icons of that colour.",
)
UNADVANCED = source(
    "unadvanced-track",
    "An unmoved track is worth 1",
    "A Score Track on which you never moved has a value of 1, not 0.",
)
SCORE_RANKS = source(
    "score-ranks",
    "Ranks score at the end",
    "Each of your cubes on Public Works scores the points of its rank at the end.",
)
FULL_GRID = source(
    "full-grid",
    "A full grid is 5 points",
    "A Hotel grid with a Window on every space scores 5 points, not the base game's 3.",
)
TIES = source(
    "ties",
    "Breaking a tie",
    "A tie goes to the most Hotel Windows, then the most Windows in all, then the most Guests in "
    "rooms and Check-out. After that, the higher Opening Guest number wins.",
)

SNOWMAN = source(
    "snowman",
    "The optional Snowman",
    "The Snowman is an option for four players only. It starts with the highest Opening Guest "
    "number.",
)
SNOWMAN_MAIN = source(
    "snowman-main",
    "The Snowman in Main",
    "In Main, use the Snowman for +1 against a space's negative modifier. It never lifts a die's "
    "value above its face.",
)
SNOWMAN_CLEANING = source(
    "snowman-cleaning",
    "The Snowman in Cleaning",
    "If you have the Snowman in Cleaning, you may use it for 1 point.",
)
SNOWMAN_PASS = source(
    "snowman-pass",
    "Passing the Snowman",
    "After one use, the Snowman goes to the next lower Opening Guest number, or from 1 to the "
    "highest. If you get it in Main, you can use it on your next turn.",
)
SNOWMAN_WAIT = source(
    "snowman-wait",
    "Getting the Snowman in Cleaning",
    "If you get the Snowman in Cleaning, you cannot use it until the next round.",
)
SNOWMAN_KEEP = source(
    "snowman-keep",
    "An unused Snowman stays",
    "You keep the Snowman for as long as you do not use it.",
)
NUMBERS = practice(
    "numbers",
    "Our cards and numbers",
    "We made up every card's face, the modifiers, the values on the Score Tracks and the points "
    "of the ranks.",
)
