"""The learners who share one browser. Its own key is the first one's; the others' stay here."""

import secrets

import msgspec

from ...engine import Error
from ...engine.names import name_key
from .choices import Setting, Stored
from .database import Database

MOST_LEARNERS = 40


class Sharer(msgspec.Struct, frozen=True):
    number: int  # how a page speaks of them, as it is given no key
    key: str
    name: str = ""


class _Sharing(Stored, frozen=True):
    learners: tuple[Sharer, ...] = ()
    current: int = 0
    added: int = 0
    adapter: str = ""


class Device:
    def __init__(self, database: Database, key: str) -> None:
        self._first = Sharer(0, key)
        # Not under the first learner's key, or their export would carry everyone's keys away.
        self._stored = Setting(database, f"device:{key}", "device", _Sharing)

    @property
    def learners(self) -> tuple[Sharer, ...]:
        return self._stored.get().learners or (self._first,)

    @property
    def current(self) -> Sharer:
        return self.find(self._stored.get().current)

    @property
    def adapter(self) -> str:
        """The network whose address this device's QR codes give; "" for the likeliest."""
        return self._stored.get().adapter

    def choose_adapter(self, adapter: str) -> None:
        self._stored.change("", adapter=adapter)

    def find(self, number: object) -> Sharer:
        for learner in self.learners:
            if learner.number == number:
                return learner
        raise Error("That learner is not on this device.")

    def called(self, name: str) -> Sharer | None:
        return next((one for one in self.learners if name_key(one.name) == name_key(name)), None)

    def add(self, name: str) -> Sharer:
        self._check_free(name)
        return self.adopt(secrets.token_hex(16), name)

    def adopt(self, key: str, name: str) -> Sharer:
        """Take in a learner who already has a record."""
        learners = self.learners
        if known := next((one for one in learners if one.key == key), None):
            return known
        if len(learners) >= MOST_LEARNERS:
            raise Error(f"A device holds {MOST_LEARNERS} learners. Take one off it first.")
        if namesake := self.called(name):
            self._name(namesake, f"{name} (earlier)")
        new = Sharer(self._stored.get().added + 1, key, name)
        self._stored.change("", learners=(*self.learners, new), added=new.number)
        return new

    def change_to(self, learner: Sharer) -> None:
        self._stored.change("", current=learner.number)

    def rename(self, learner: Sharer, name: str) -> None:
        self._check_free(name, learner)
        self._name(learner, name)

    def remove(self, learner: Sharer) -> None:
        """Their record stays, so that a teacher can still reconnect them to it."""
        if learner == self.current:
            raise Error("Change to another learner first.")
        self._stored.change("", learners=tuple(one for one in self.learners if one != learner))

    def _name(self, learner: Sharer, name: str) -> None:
        named = msgspec.structs.replace(learner, name=name)
        learners = tuple(named if one == learner else one for one in self.learners)
        self._stored.change("", learners=learners)

    def _check_free(self, name: str, learner: Sharer | None = None) -> None:
        if self.called(name) not in (None, learner):
            raise Error(f"Someone on this device is already called {name}. Add an initial.")
