import re

import pytest

from snowtutor.games.expedition.teaching.drills import KINDS

DRILLS = {kind.id: kind for kind in KINDS}


def stated(drill):
    return drill.text.partition("Practice values: ")[2]


@pytest.mark.parametrize("seed", range(12))
def test_a_routes_cost_can_be_worked_out_from_the_question(seed):
    drill, case = DRILLS["route"].drill(seed), DRILLS["route"].case(seed)
    if case not in ("ap", "frost"):
        assert not stated(drill)
        return
    costs = {name[0]: int(n) for name, n in re.findall(r"([A-Z][a-z]+) (\d)", stated(drill))}
    state = drill.opening.state
    cells = [state.grid.index[name] for name in re.findall(r"\b[a-d]\d\b", drill.text)]
    assert drill.right == str(sum(costs[state.land.terrain[cell]] for cell in cells))


@pytest.mark.parametrize("seed", range(12))
def test_the_other_drills_state_our_values_too(seed):
    reach = DRILLS["reach"]
    values = stated(reach.drill(seed))
    assert "Plain 1, Forest 2, Hills 4 and River 3" in values
    assert ("+1 AP to enter" in values) == (reach.case(seed) == "weather")
    assert "a Camp here needs 1 Tool" in stated(DRILLS["camp"].drill(seed))
    dispose = DRILLS["dispose"].drill(seed)
    assert all(f"{piece.label} is " in stated(dispose) for piece in dispose.pieces)
