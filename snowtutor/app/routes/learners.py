"""Who is learning on this device, and changing over."""

from contextlib import suppress
from typing import TypedDict

import msgspec

from ...engine import Error
from ...engine.start import convert
from ...widgets.page import Action, LivePage
from ..rooms.client import Rooms
from ..rooms.protocol import clean_name
from ..store.device import Device, Sharer
from .page import HOME, Learner, Shown


class Naming(msgspec.Struct):
    name: str


class LearnerEntry(TypedDict):
    number: int
    name: str


class LearnersDrawn(TypedDict):
    learners: list[LearnerEntry]
    current: int
    name: str


def learners_page(learner: Learner, _: list[str]) -> Shown:
    device = device_of(learner)

    def draw() -> LearnersDrawn:
        learners = [
            LearnerEntry(number=one.number, name=shown_name(one)) for one in device.learners
        ]
        current = device.current
        return {"learners": learners, "current": current.number, "name": current.name}

    def choose(number: object) -> None:
        change_over(device, device.find(number))
        page.go("#/")

    actions: dict[str, Action] = {
        "choose": choose,
        "add": lambda data: choose(device.add(_name(data)).number),
        "rename": lambda data: device.rename(device.current, _name(data)),
        "remove": lambda number: device.remove(device.find(number)),
    }
    page = LivePage("app", "learners.js", draw, actions)
    return Shown("live", "Who is learning?", up=HOME, widget=page)


def device_of(learner: Learner) -> Device:
    if learner.device is None:
        raise Error("Here, progress follows your account. Log out to let someone else log in.")
    return learner.device


def change_over(device: Device, to: Sharer) -> None:
    """Anyone at the device can change back, so a teacher does not stay signed in."""
    last = device.current
    if last.key != to.key:
        with suppress(Error):  # with no room service, there are no teachers
            Rooms(last.key).call("sign_out")
        device.change_to(to)


def shown_name(learner: Sharer) -> str:
    return learner.name or "First learner"


def _name(data: object) -> str:
    return clean_name(convert(data, Naming, "field").name)


JS_TYPES = {"app/types": [LearnersDrawn]}
