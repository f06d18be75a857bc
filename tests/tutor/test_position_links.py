"""A position's link holds data only, within limits, and opens for ever."""

import base64
import json
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from snowtutor import Error
from snowtutor.tutor.editor.editor import Editor
from snowtutor.tutor.editor.links import LARGEST_UNPACKED, LONGEST_LINK, unpack
from snowtutor.tutor.sessions.exercises import exercise_for
from snowtutor.tutor.sessions.frames import frame_of
from tests.spoiling import seeded, spoiled

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/position-links-v1.json").read_text())


def link_of(data):
    text = data if isinstance(data, bytes) else json.dumps(data).encode()
    return "1." + base64.urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")


def open_everywhere(link):
    draft = unpack(link)
    frame_of(exercise_for(draft.task()))
    editor = Editor([link], keep=lambda _: None)
    for editor.seat in range(draft.players):
        assert [field.shown() for part in editor.parts() for field in part.fields]
    editor.frame()
    return draft


@pytest.mark.parametrize("stored", FIXTURE, ids=lambda stored: stored["data"]["ruleset"])
def test_a_version_1_link_still_opens(stored):
    draft = open_everywhere(stored["link"])
    assert (draft.position, draft.wording()) == (stored["data"]["position"], stored["goal"])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (FIXTURE[0]["link"][:-3], "damaged or cut short"),
        (FIXTURE[0]["link"] + "AAAA", "damaged"),
        ("1." + "A" * LONGEST_LINK, "too long"),
        ("2." + FIXTURE[0]["link"][2:], "newer Snowtutor"),
        (link_of(b" " * (LARGEST_UNPACKED + 1)), "unpacks to more than"),
        (link_of(b"[" * 7 + b"]" * 7), "nested more than 6"),
        (link_of(b"[" * 7000 + b"]" * 7000), "nested more than 6"),
        (link_of(FIXTURE[0]["data"] | {"goal": "lambda scene: 1"}), "There is no goal"),
        (link_of(FIXTURE[0]["data"] | {"position": {"setup": True}}), "cannot set"),
        (link_of(FIXTURE[-1]["data"] | {"options": {"campaign": True}}), "cannot set"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_is_refused_with_its_cause(link, message):
    with pytest.raises(Error, match=message):
        unpack(link)


def test_a_solution_that_no_longer_works_is_dropped():
    draft = unpack(link_of(FIXTURE[0]["data"] | {"solution": "rest"}))
    assert (draft.solution, draft.goal) == ("", FIXTURE[0]["data"]["goal"])


@seeded(300)
@given(st.sampled_from(FIXTURE).flatmap(lambda stored: spoiled(stored["data"])))
def test_spoiled_data_opens_or_is_refused(data):
    link = link_of(data)
    try:
        unpack(link)
    except Error as fault:
        assert "link" in str(fault) and len(str(fault)) < 900
    else:
        open_everywhere(link)


@seeded(150)
@given(st.sampled_from(FIXTURE), st.integers(0, 150), st.text(min_size=1, max_size=2))
def test_a_mistyped_link_never_opens_another_position(stored, place, typed):
    link = stored["link"]
    with suppress(Error):
        assert unpack(link[:place] + typed + link[place + 1 :]) == unpack(link)
