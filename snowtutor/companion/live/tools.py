"""The tools that each game's table offers."""

from typing import NamedTuple


class Tool(NamedTuple):
    id: str
    tab: str
    title: str
    blurb: str
    icon: str


_TEACH = Tool("teach", "Teach", "Teach my table", "From setup through your first rounds", "hint")
_SCORE = Tool("score", "Score", "Score pad", "Step by step, with tie-breaks", "crown")
_RESORT = (
    Tool("round", "Round", "Round guide", "Phases, turn order and the Snowman", "sp-slope"),
    Tool("die", "Die", "Project die", "Which Projects can it take?", "sp-pip"),
    Tool("tracks", "Tracks", "Score Tracks", "Guests and House icons", "sp-track-step"),
    Tool("works", "Works", "Public Works", "Ranks and Bonus tiles", "sp-works"),
    Tool("goals", "Goals", "Goals", "Three for the whole table", "sp-goal"),
)

TOOLS = {
    "snowcrest": (
        _TEACH,
        Tool("village", "Rest", "Must I Rest?", "And what it gives", "sc-rest"),
        Tool("meditation", "Bids", "Meditation", "Who wins the bid?", "sc-meditate"),
        Tool(
            "forest", "Forest", "Forest and Guardians", "Juniper, and who is cursed", "sc-juniper"
        ),
        Tool("omens", "Omens", "Omens", "Markers and black Omens", "sc-omen"),
        Tool("scrolls", "Scrolls", "Scroll pool", "When is the last round?", "sc-scroll"),
        _SCORE,
    ),
    "new-season": (_TEACH, *_RESORT, _SCORE),
    "new-challenge": (
        _TEACH,
        *_RESORT,
        Tool("events", "Events", "Shared Events", "Cubes, Card tokens and costs", "sp-event"),
        Tool("pyramid", "Pyramid", "Pyramid checker", "Where can it be built?", "sp-pyramid"),
        Tool("sleds", "Sleds", "Dog Sleds", "Who can still send?", "sp-sled"),
        Tool("score", "Victory", "Victory check", "Score, then the three tests", "crown"),
    ),
    "expedition": (
        _TEACH,
        Tool("deck", "Deck", "Deck checker", "May it set out?", "list"),
        Tool("squad", "Squad", "Squad sheet", "Spirit, Frost and stores", "ex-spirit"),
        Tool("die", "AP", "AP die", "Roll, reroll and move", "ex-ap"),
        Tool("camp", "Camp", "Camp and Dispose", "What it costs and gives", "ex-camp"),
    ),
}
