"""The rules of the practice base."""

from snowtutor.engine import Rulebook

BOOK = Rulebook("snow-planner")
practice, ruling = BOOK.practice, BOOK.ruling

BASE = practice(
    "base",
    "A practice base game",
    "The expansions need a base game whose rules we do not have. We made a small one in its "
    "spirit, so your box will differ.",
)
OPENING = practice(
    "opening-guest",
    "Opening Guests",
    "Each Hotel starts with a numbered Opening Guest and the resources on that card. Number 1 "
    "goes first.",
)
WORKERS = practice(
    "workers",
    "Dice are workers",
    "You start with two dice, at 2 and 3. They are never rolled: a face is that worker's skill.",
)
PHASES = practice(
    "phases",
    "The seven phases",
    "A round goes through Announcement, Main, Resolution, Payment, Bonus, Check-out and Cleaning.",
)
ROUND_CARD = practice(
    "round-card",
    "The Round card",
    "Announcement reveals the Round card, and it pays everyone in Resolution. Low Season gives "
    "resources. High Season and Fiscal Year End give points.",
)
PLACE = practice(
    "place",
    "Place one die",
    "On your turn, put one of your dice on a free space and do its action. The die's value is its "
    "face plus the space's modifier. Turns go round until every die is placed.",
)
LEFTMOST = practice(
    "leftmost",
    "Leftmost space first",
    "In each area, your die must take the leftmost free space.",
)
BELOW_ONE = ruling(
    "below-one",
    "No value below 1",
    "A die cannot go on a space whose modifier would bring its value below 1.",
    reason="The Project die table starts at 1, and nothing says what a lower value would do.",
)
YIELDS = practice(
    "yields",
    "Snow, Restaurant and Promotion",
    "The Snow area gives snow, the Restaurant gives bread, and the Promotion area gives Promotion. "
    "You gain as much as your die's value.",
)
SCHOOL = practice(
    "school",
    "The Ski School",
    "Any number of dice can go to the Ski School. Each gives 1 Ticket and 1 Event, whatever its "
    "face.",
)
RESOURCES = practice(
    "resources",
    "Resources",
    "The resources are snow, bread and Tickets. A cost must be paid in full.",
)
FREE_ACTIONS = practice(
    "free-actions",
    "Free actions",
    "On your turn, before you place your die, you may take any number of free actions.",
)
TRAIN = practice(
    "train",
    "Tickets train workers",
    "As a free action, spend 1 Ticket to raise one of your unplaced dice by 1, up to 6. It keeps "
    "its new face.",
)
STATION = practice(
    "station",
    "Guests wait at the Station",
    "A die at the Station brings one Guest to a free room; you have three rooms. Its value is how "
    "far down the queue you can reach. The queue then moves up and refills to six.",
)
PAYMENT = practice(
    "payment",
    "Serve your Guests",
    "In Payment you may pay what each of your Guests wants, once each.",
)
BONUS = practice(
    "bonus",
    "Served Guests give a bonus",
    "In Bonus, each Guest that you served gives the bonus for their Day. Later Days give more.",
)
WINDOW_SETS = practice(
    "window-sets",
    "Sets of Windows",
    "In Bonus, your Hotel Bonus tile gives 1 point for each set of a blue, an orange and a green "
    "Window.",
)
CHECK_OUT = practice(
    "check-out",
    "Check-out",
    "A Guest leaves if you did not serve them, or after their last Day; the others stay another "
    "Day. A leaving Guest gives 1 point for each of your Windows in their colour.",
)
CLEANING = practice(
    "cleaning",
    "Cleaning",
    "Dice come home, and the first two Guests in the Station queue are discarded.",
)
TURN_ORDER = practice(
    "turn-order",
    "Turn order",
    "After Cleaning, the Hotel with the most Promotion goes first. Tied Hotels keep their order.",
)
THIRD_WORKER = practice(
    "third-worker",
    "The third worker",
    "In Cleaning, a Hotel with 8 points or more gains its third die, at 1.",
)
PROMOTION = practice(
    "promotion",
    "The Promotion track",
    "Promotion is never spent. You gain the reward of each mark that you reach or pass.",
)
VIP = practice(
    "vip",
    "VIPs",
    "When you gain a VIP, choose their colour and take their reward. A VIP needs no room.",
)
WINDOW = practice(
    "window",
    "The Window grid",
    "Put a new Window on a free space and take that space's reward. If you have no free space, or "
    "the supply has no such Window, you go without.",
)
EVENT = practice(
    "event",
    "Events",
    "As a free action, play an Event from your hand: pay its cost and take its reward. If a cost "
    "asks for Events, discard that many other cards from your hand.",
)
LASTING_EVENT = practice(
    "lasting-event",
    "Events that last",
    "A permanent Event pays each time your die goes to its area. An end-game Event gives its "
    "points when the game is scored.",
)
TALENT = practice(
    "talent",
    "Talents",
    "Your Talent pays each time your die goes to its area, after that area's action.",
)
GOAL = practice(
    "goal",
    "Goals",
    "As a free action, play a face-up Goal whose need you meet: pay any cost and take its reward.",
)
EMPTY_DECK = ruling(
    "empty-deck",
    "An empty deck",
    "When the Event or Guest deck runs out, shuffle its discards into a new deck.",
    reason="The rules do not say, and the game could not go on without cards.",
)
LIMITS = practice(
    "limits",
    "Limits on a reward",
    "One reward gives at most 999 of a resource, points or Promotion, and 20 of anything else. "
    "Choices are lost once 100 things wait. A Hotel holds at most 99 VIPs, and Events stop coming "
    "back to hands after 99 shuffles. Only an unusual pack gets this far.",
)
SCORE = practice(
    "score",
    "Points",
    "You keep the points that you gained in play. Every 4 snow and bread left at the end give 1 "
    "more.",
)
