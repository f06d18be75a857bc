"""Expedition's rules, in our own words. The source is the mission walkthrough of *Klondike*."""

from snowtutor.engine import Rulebook

BOOK = Rulebook("expedition")
source, ruling, practice = BOOK.source, BOOK.ruling, BOOK.practice

# fmt: off
# The lobby
SQUAD = source("lobby.squad", "Choose a squad",
    "Before a mission you pick the companions who will go.")
DECK_SIZE = source("lobby.deck", "A deck of 15 to 20",
    "Build a deck from the action cards that you own. It needs at least 15 and at most 20.")
SINGLE_USE_LIMIT = source("lobby.single-use", "Three single-use cards",
    "No more than 3 of the cards that you set out with may be single-use.")
RESOURCES = source("lobby.resources", "Pack Supplies, Tools and Luck",
    "You decide how much of each resource to bring. The size of your squad sets the limit.")
SKILLS_EXTRA = ruling("lobby.skills-extra", "Skill cards come on top",
    "Skill cards do not count toward the 15 to 20 cards of your deck.",
    reason="The 15 to 20 are picked from your collection, and skill cards are not in it.")
LOAD = practice("lobby.load", "What a squad can carry",
    "A squad has 1 to 4 companions. It carries a load of 4, plus 8 a companion. "
    "A Supply or a Tool weighs 1, and Luck weighs 3.")

# A turn
PHASES = source("turn.phases", "Four phases",
    "A turn runs in order: Preparation, Movement, Cell activation, End. You move once.")
DRAW = source("turn.draw", "Draw one card",
    "If you start your turn with fewer than 5 cards, draw 1. You do not refill your hand.")
RESHUFFLE = source("turn.reshuffle", "An empty deck",
    "When your deck has no cards left, shuffle your discards to make a new one.")
HAND_LIMIT = source("turn.hand-limit", "Five cards at most", "Your hand never holds over 5 cards.")
AP = source("turn.ap", "Action Points",
    "Roll a die as your turn starts and add 2. That is your Action Points (AP) for the turn.")
LUCK = source("turn.luck", "Luck rerolls",
    "Spend Luck to roll a die again: your AP die, or the die of a check.")
END_PHASE = source("turn.end", "The End phase",
    "AP left over after your cell is activated can go on standard actions: "
    "the Lead, cards, Scouting and Sort gear. With none left, your turn is over.")
DIE = ruling("turn.die", "A six-sided die", "Every roll uses one six-sided die.",
    reason="The source does not say which die.")
OPENING_HAND = ruling("turn.opening-hand", "The opening hand",
    "You set out with 5 cards. On later turns you draw before you roll, "
    "and draw nothing if deck and discards are both empty.",
    reason="The source gives no opening hand, and no order for the draw and the roll.")
REROLL = ruling("turn.reroll", "When you may reroll",
    "A reroll costs 1 Luck and the new roll stands, though you may pay again. "
    "The AP die can be rerolled until you spend AP.",
    reason="The source sets no price and no last moment for a reroll.")
FLOORS = practice("turn.floors", "Never less than 1",
    "Bonuses and penalties are added up first. A roll or a reroll then gives at least 1 AP, and "
    "Scouting, Sort gear, a meal, a find and a Camp's rest each come to at least 1.")

# Preliminary actions
PRELIMINARY = source("preliminary", "Camp and Dispose come first",
    "You can Camp or Dispose only in Preparation, and only before you spend any AP.")
FREE_ACTIONS = ruling("preliminary.free", "Only spent AP blocks a Camp",
    "Changing the Lead, rerolling or playing a card for 0 AP still lets you Camp or Dispose.",
    reason="The source asks only that no AP has been spent.")
CAMP_COST = source("camp.cost", "What a Camp costs",
    "A Camp costs 1 Supply for each companion, and Tools that depend on your cell's type.")
CAMP_REST = source("camp.rest", "Resting in Camp",
    "In a Camp your companions regain Spirit and shed Frost.")
CAMP_CARDS = source("camp.cards", "Cards for a better rest",
    "Cards that you discard from your hand in a Camp make the rest do more.")
CAMP_HEAL = source("camp.heal", "Healing in Camp", "A Camp can rid you of an Injury card.")
CAMP_ENDS_TURN = source("camp.ends-turn", "A Camp ends your turn",
    "Once you have rested, your turn is over. You do not move.")
CAMP_NUMBERS = practice("camp.numbers", "How much a Camp gives",
    "Each companion gains 1 Spirit and loses 2 Frost, and 1 more of both for each card "
    "discarded. One Injury may be healed, wherever its card is.")
DISPOSE = source("dispose", "Dispose of cards",
    "Give up as many cards from your hand as you like: 2 Supplies for a Provision, "
    "2 Tools for Equipment. Your turn then goes on.")
DISPOSE_NEVER = source("dispose.never", "Skills and Injuries stay",
    "Skill cards and Injury cards cannot be disposed of.")
JUNK = source("dispose.junk", "Junk",
    "When you dispose of a card that is not single-use, Junk takes its place. "
    "Junk does nothing, and fills a place in your hand.")
JUNK_STAYS = ruling("dispose.junk-stays", "Junk lasts the mission",
    "Junk goes round with your deck and cannot be disposed of. After the mission you get back "
    "the card that it replaced, but not a single-use card that you spent.",
    reason="The source does not say how long Junk lasts.")

# Standard actions
LEAD = source("lead", "Choose the Lead", "One companion leads. Changing the Lead costs no AP.")
NEW_LEAD = ruling("lead.dies", "When the Lead dies", "If the Lead dies, pick a new one at once.",
    reason="The source does not say, and a squad always needs a Lead.")
SCOUT = source("scout", "Scouting", "Pay 1 AP to learn the type of one cell within range.")
SCOUT_RANGE = ruling("scout.range", "How far you can Scout",
    "You can Scout any cell that you could move to before paying for the Scouting.",
    reason="The source speaks of an action area without measuring it.")
SCOUT_PRIVATE = ruling("scout.private", "Scouting is private",
    "Rivals see which cell you scouted, but not what you found.",
    reason="The source does not say who sees the result.", option="shared_scouting",
    otherwise="Everyone sees what anyone finds by Scouting, or reveals with a card or an event.")
SORT = source("sort", "Sort gear",
    "Once a turn, pay 1 AP to discard your whole hand and draw 5 cards.")

# Cards
ACTIVATE = source("cards.activate", "Activating a card",
    "Pay a card's AP, and any Tools that it asks for, to use it. It is then discarded.")
PASSIVE = source("cards.passive", "Passive cards",
    "A passive card works for as long as you hold it. Some can be activated as well.")
TARGET = source("cards.target", "A card's target",
    "A card is used on one companion, on one cell, or on nothing in particular.")
SINGLE_USE = source("cards.single-use", "Single-use cards",
    "A single-use card leaves your deck when it is used.")
HARM = source("cards.rivals", "Cards against rivals", "Some cards set other players back.")
FOUND = source("cards.found", "Finding cards", "An event can give you a new action card.")
FOUND_WHERE = ruling("cards.found-where", "Where a found card goes",
    "A card from an event goes into your hand, or to your discards if your hand is full.",
    reason="The source says that events give cards, but not where they go.")
ONCE_A_TURN = ruling("cards.once", "A card works once a turn",
    "A card that comes back to your hand cannot be activated again in the same turn.",
    reason="Otherwise free cards could be played for ever.")

# Movement
REACH = source("move.reach", "How far you can move",
    "Pick a cell that your remaining AP can pay for. Each cell on the way costs AP by its "
    "terrain: Plain, Forest, Hills or Cliffs, Rivers or Ponds.")
LEAD_SPIRIT = source("move.spirit", "Leading is tiring", "A move costs the Lead 2 Spirit.")
MOVE_FROST = source("move.frost", "Frost on the trail",
    "Every companion gains Frost from the terrain of the cells that you pass.")
SUPPLIES = source("move.supplies", "Everyone eats",
    "When the move ends, pay 1 Supply for each companion, however far you went.")
SPIRIT_ONCE = ruling("move.spirit-once", "Spirit is paid once",
    "The Lead pays for the move as a whole, not for each cell.",
    reason="The source ties Frost to the cells passed, but Spirit only to moving.")
MOVE_ORDER = ruling("move.order", "Spirit, Frost, Supplies",
    "Pay for a move in that order. A Lead who dies on the way does not eat.",
    reason="It is the order in which the source names them.")
ONE_CHARGE = ruling("move.one-charge", "One meal a turn",
    "You pay Supplies once each turn, whether you move, Camp or stay put.",
    reason="The source charges Supplies each turn and after a move; we read these as one charge.")
STAY = ruling("move.stay", "Staying put",
    "You may end your turn where you are. You pay Supplies and take your cell's Frost, "
    "but lose no Spirit and activate nothing.",
    reason="The source does not cover a squad that cannot or will not move.")
FORCED_STOP = ruling("move.forced-stop", "A stop is forced",
    "When a cell stops you, your move ends there and you pay only for the cells entered. "
    "A Danger that you already know of does not stop you.",
    reason="The source says both that you can stop and that these cells stop you.")
ROUTE = practice("move.route", "The route",
    "Your squad takes the route that costs least AP, and then least Frost. It goes round any "
    "cell that you know would stop it. A cell always costs at least 1 AP.")

# Cells
HIDDEN = source("cell.hidden", "Terrain shows, type does not",
    "You see every cell's terrain, but only Sources and Settlements show their type. "
    "Stopping on a cell, Scouting it or certain cards reveal the rest.")
VISITED = source("cell.visited", "The first visitor gets the event",
    "Stopping on a cell activates it and marks it visited. It has an event only if no player has "
    "visited it before, except that a Source or a Settlement serves each player once.")
EMPTY = source("cell.empty", "Empty cells", "Nothing happens on an Empty cell.")
NORMAL = source("cell.normal", "Normal cells", "A Normal cell's event may be good or bad.")
DANGER = source("cell.danger", "Danger",
    "A Danger's event is always bad, though you can prevent the harm. "
    "An unrevealed Danger stops a squad that enters it.")
OBSTACLE = source("cell.obstacle", "Obstacles", "An Obstacle stops a squad that enters it.")
TRAP = source("cell.trap", "Traps",
    "A player can set a Trap for rivals. Some Traps stop a squad; others hurt it as it passes.")
SETTLEMENT = source("cell.settlement", "Settlements",
    "A Settlement has events and lets you trade resources. Each player can use it once.")
SOURCE = source("cell.source", "Sources",
    "A Source's event is always good, and gives Supplies. Each player can use it once.")
SPECIAL = source("cell.special", "Special Events",
    "What happens on a Special Event cell depends on the mission.")
EACH_ONCE = source("cell.each-once", "A turn for everyone",
    "A Source or Settlement serves you once even if a rival got there first.")
TRAP_ONCE = ruling("cell.trap-once", "A Trap fires once",
    "A Trap fires on the first rival to enter its cell, visited or not, and is then gone. "
    "It never fires on its owner.",
    reason="The source does not say how long a Trap lasts.")
TRAP_SITE = practice("cell.trap-site", "Where a Trap can go",
    "You cannot set a Trap in a Source or a Settlement, or where a rival stands.")
ON_ENTRY = ruling("cell.on-entry", "Leaving an Obstacle",
    "An Obstacle stops you each time you enter it, but never keeps you from leaving.",
    reason="Otherwise a squad could be stuck for good.")

# Events
EVENT = source("event", "Events",
    "An event is drawn at random to fit the cell's terrain and type, and the weather. "
    "You usually choose how to meet it.")
NEEDS = source("event.needs", "Choices with needs",
    "Some choices are open only if you spend a fitting card or Tools, "
    "or have the right companion.")
CHECK = source("event.check", "Checks", "When a choice is left to chance, a die decides it.")
CHECK_NUMBERS = practice("event.check-numbers", "Passing a check",
    "A check passes if the die, plus your bonuses, reaches the number shown. "
    "A 6 always passes and a 1 always fails.")

# Weather
WEATHER = source("weather", "Weather",
    "The weather changes what movement and actions cost. Examples are Fair, Snowstorm, "
    "Freezing Rain, Frost, Thaw and Mosquitoes.")
WEATHER_CHANGES = source("weather.changes", "The weather turns",
    "The weather can change during a mission. Each kind can have two stages, "
    "such as Frost and Extreme Frost.")
WEATHER_ODDS = practice("weather.odds", "When the weather turns",
    "We use six kinds of weather, and a mission starts Fair. Before each later round the weather "
    "holds, changes stage or gives way to another kind, each as likely as the others.")

# Companions
TRAITS = source("companion.traits", "Traits",
    "Each companion has a positive and a negative trait. Both are always at work on the squad.")
SPECIALIZATION = source("companion.specialization", "Specializations",
    "A companion's specialization gives a passive effect, and opens choices in events.")
SKILLS = source("companion.skills", "Skill cards",
    "Each companion in the squad adds two skill cards of their specialization to your deck.")
DEATH = source("companion.death", "Spirit 0 is death",
    "A companion whose Spirit falls to 0 dies. Their skill and Injury cards leave your deck.")
FROST = source("companion.frost", "Frost",
    "Frost runs from 1 to 10. As it climbs, it has bad effects.")
FROST_DRAIN = source("companion.frost-drain", "Frost 10 drains Spirit",
    "A companion at Frost 10 loses Spirit every turn.")
INJURY = source("companion.injury", "Injuries",
    "An event can injure a companion, which adds an Injury card to your deck. "
    "It hinders the squad while it is in your hand.")
DEAD_CARDS = ruling("companion.dead-cards", "A dead companion's cards",
    "They leave your hand and your discards too.",
    reason="The source says the deck; we take that to mean all of your cards.")
FROST_RANGE = ruling("companion.frost-range", "Frost stops at 1 and 10",
    "Frost that would go past 10, or below 1, is ignored.",
    reason="The source gives the range but not what happens beyond it.")
DRAIN_TIME = ruling("companion.drain-time", "When Frost drains",
    "Frost 10 drains Spirit as your turn ends, so a Camp can prevent it.",
    reason="The source says every turn, but not when.")
FROST_EFFECTS = practice("companion.frost-effects", "What Frost does",
    "If anyone is at Frost 5 or more, checks are 1 harder. At 8 or more you also get 1 AP less. "
    "Frost 10 drains 2 Spirit a turn.")

# The end of a mission
STARVED = source("fail.supplies", "Out of Supplies", "If your Supplies run out, the mission fails.")
WIPED_OUT = source("fail.squad", "A lost squad", "If all companions die, the mission fails.")
RUN_OUT = ruling("fail.run-out", "When Supplies have run out",
    "You fail if you have 0 Supplies once your cell is activated, or after a Camp or staying "
    "put. So a Source or the goal can still save you.",
    reason="The source does not say when to check.", option="run_out",
    otherwise="You fail only when you cannot pay for a meal in full, and then at once.")
MISSION_END = ruling("mission.end", "How a mission ends",
    "The first squad to meet the goal wins. A squad that fails leaves, and the others go on. "
    "When the last turn is over, all who are left fail.",
    reason="The source tells how to fail, but not how to win.")
GOAL = practice("mission.goal", "Flags and the goal",
    "Flags mark the cells where the mission's Special Events may be; some flags are false. "
    "Stop on enough true ones, and get home if the mission says so. Each counts for every squad.")
SCORE = practice("mission.score", "The score",
    "Winning is worth 20 points, each true flag 3, each living companion 2 and each gold 1.")

# The campaign
EXPERIENCE = source("campaign.experience", "Experience and levels",
    "Companions gain experience as they complete missions. With enough, they go up a level.")
LEVEL_SPIRIT = source("campaign.level-spirit", "Levels add Spirit",
    "Levels raise a companion's maximum Spirit.")
LEVEL_SKILLS = source("campaign.level-skills", "Levels let you swap skills",
    "A seasoned companion can swap skill cards, but always has two.")
LEVEL_TRAITS = source("campaign.level-traits", "Levels improve traits",
    "Levels make a companion's positive trait stronger, and the negative one weaker.")
SCHOOL = source("campaign.school", "The School",
    "The city's School can give a seasoned companion a second specialization.")
SHOP = source("campaign.shop", "The card shop", "You can buy action cards in the city.")
REPUTATION = source("campaign.reputation", "Losing a squad costs reputation",
    "If everyone dies, your reputation suffers, but the game goes on.")
RECRUITS = source("campaign.recruits", "Recruits",
    "If you lose your whole squad, you can recruit new companions.")
LEVELS = practice("campaign.levels", "The levels",
    "Survivors gain 2 experience for a win and 1 otherwise. Levels 2, 3 and 4 come at 2, 5 and "
    "8, and each adds 1 Spirit. Level 2 opens skill swaps and the School, 3 improves the "
    "positive trait and 4 the negative.")
PRICES = practice("campaign.prices", "Gold and reputation",
    "A win pays the mission's reward, plus your reputation if that is above 0, and then earns 2 "
    "reputation. A lost squad costs 3. The School costs 10 gold. Recruits wait in the city after "
    "every mission. One costs 8 less your reputation (at least 2), and nothing while you have "
    "fewer than 3 companions.")
RETIRE = practice("campaign.retire", "Retiring",
    "A campaign lasts until you retire. You score 5 for each win, plus your reputation and gold.")
# fmt: on
