"""Agreeing to a ballot before anyone signs it.

A signed yes freezes its voter, so people do their thinking first, with intents: the seats that each
wants replaced, tied to no head and free to be taken back. A node signs its yes only when it holds
every voter's intent and each has answered a fresh challenge. The table then stands for one round
trip.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from p2p_table.engine import Event
from p2p_table.table.events import BallotDeclined, BallotLapsed, BallotOpened
from p2p_table.table.notes import Intent
from p2p_table.table.peer import Peer
from p2p_table.table.voting import Motion
from protocol.seating import Tenure


class Proposal(NamedTuple):
    """Somebody's wish to replace seats."""

    person: Tenure
    tenures: tuple[Tenure, ...]


class Intents:
    """Whom this machine's player wants replaced, and what the other people have said of that."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._wanted: set[Tenure] = set()
        self._refused: set[Tenure] = set()
        self._seconded = self._as_minority = False
        self._others: Mapping[Tenure, Intent] = {}
        self._unconfirmed: Set[Tenure] = frozenset()
        self._announced: set[tuple[Tenure, ...]] = set()
        self._objections: set[Proposal] = set()

    def hear(self, others: Mapping[Tenure, Intent]) -> None:
        """Take the latest intent of each person in reach."""
        self._others = others

    def await_word_from(self, people: Set[Tenure]) -> None:
        """These have not answered our challenge, and may have gone or changed their minds."""
        self._unconfirmed = people

    def confirmed(self) -> tuple[Tenure, ...]:
        """The seats agreed on, if every other voter has answered, or has signed and gone."""
        if not (tenures := self.agreed()):
            return ()
        head, votes = self._peer.replica.head, self._peer.votes
        for voter in self._voters(set(tenures)):
            has_gone = voter not in self._others and votes.promise(head, {voter})
            if voter in self._unconfirmed and not has_gone:
                return ()
        return self._peer.replica.seating.motion_against(tenures)

    def want(self, tenures: Iterable[Tenure]) -> None:
        """If no majority would remain, the caller has made sure that the player means it."""
        tenures = set(self.motion_for(tenures))
        self._as_minority = not self.binds(tenures)
        self._seconded = any(tenures <= set(proposal.tenures) for proposal in self.proposals())
        self._wanted |= tenures
        self._refused -= tenures

    def refuse(self, tenures: Iterable[Tenure]) -> None:
        self._refused |= set(self.machines(tenures))
        self._wanted -= self._refused

    def withdraw(self, tenures: Iterable[Tenure]) -> None:
        self._wanted -= set(self.machines(tenures))

    def is_back(self, tenure: Tenure) -> None:
        """A wish against an absent seat lapses. One against a cheat does not."""
        if tenure not in self.machines(self._peer.replica.cheats):
            self.withdraw([tenure])

    @property
    def is_quiet(self) -> bool:
        """Whether nobody wants, refuses or has signed anything here, as is nearly always so."""
        if self._wanted or self._refused or self._peer.votes.on(self._peer.replica.head):
            return False
        return not any(other and (other.replace or other.keep) for other in self._others.values())

    @property
    def wanted(self) -> tuple[Tenure, ...]:
        return self.motion_for(()) if self._wanted or self._peer.promise else ()

    @property
    def refused(self) -> tuple[Tenure, ...]:
        return self.machines(self._refused)

    @property
    def seconded(self) -> bool:
        return self._seconded

    def motion_for(self, tenures: Iterable[Tenure]) -> tuple[Tenure, ...]:
        """Whom a ballot of ours would name, were these seats unwanted too."""
        promise = self._peer.promise
        named = {*tenures, *self._wanted, *(promise.tenures if promise else ())}
        return self.machines(named - self._peer.tenures)

    def binds(self, tenures: Iterable[Tenure]) -> bool:
        """Whether a majority would remain without these seats."""
        return self._peer.replica.seating.is_binding(tenures)

    def agreed(self) -> tuple[Tenure, ...]:
        """The most seats that we and every other voter want replaced."""
        tenures = set() if self._has_lost_its_majority() else set(self.wanted)
        while tenures:
            common = tenures.intersection(*(self._accepted_by(v) for v in self._voters(tenures)))
            if common == tenures:
                break
            tenures = common
        return tuple(sorted(tenures))

    def undecided(self) -> list[Tenure]:
        """The people whose agreement our wish still lacks."""
        if not (wanted := set(self.wanted)):
            return []
        lacking = [v for v in self._voters(wanted) if not wanted <= self._wanted_by(v)]
        unsigned = self._peer.votes.gone_past(self._peer.replica.head)
        if promise := self._peer.promise:
            unsigned |= self._peer.votes.tallies[promise].silent
        lacking += [voter for voter in self._voters(wanted) if voter in unsigned]
        return sorted(set(lacking))

    def objectors(self) -> list[Tenure]:
        """The people who have refused what we want."""
        if not (wanted := set(self.wanted)):
            return []
        return [voter for voter in self._voters(wanted) if wanted & self._kept_by(voter)]

    def proposals(self) -> list[Proposal]:
        """What the others want, the largest first, each under the name of whoever asked first."""
        if self.is_quiet:
            return []
        seating, found = self._peer.replica.seating, dict[tuple[Tenure, ...], Tenure]()
        people = [person for person in sorted(self._others) if person in seating.live]
        for person in sorted(people, key=self._has_seconded):
            # A newcomer is dropped without a question.
            tenures = self.machines(self._wanted_by(person) & seating.live)
            if tenures and person not in tenures:
                found.setdefault(tenures, person)
        proposals = [Proposal(person, tenures) for tenures, person in found.items()]
        return sorted(proposals, key=lambda proposal: -len(proposal.tenures))

    def first_hand(self) -> list[Proposal]:
        """The proposals of those who do not merely second another's."""
        return [each for each in self.proposals() if not self._has_seconded(each.person)]

    def asked(self) -> list[Proposal]:
        """The proposals that wait for our player's answer."""
        if not self._peer.live_tenures or self._peer.over:
            return []
        not_for_us = self._peer.tenures | self._refused
        return [
            proposal
            for proposal in self.proposals()
            if not_for_us.isdisjoint(proposal.tenures) and not {*proposal.tenures} <= {*self.wanted}
        ]

    def covers(self, motion: Motion) -> bool:
        """Whether we want all that it names replaced."""
        return set(motion.tenures) <= set(self._peer.replica.seating.motion_against(self.wanted))

    def is_turned_down(self, motion: Motion) -> bool:
        """Whether a yes that somebody has signed gets our no at once, to set its voter free."""
        promise = self._peer.promise
        if promise and promise.tenures == motion.tenures:
            # We have gone on to a later attempt, and the no that ended this one has been lost.
            return motion.attempt < promise.attempt
        backers = self._peer.votes.tallies[motion].yes
        is_regretted = any(self._kept_by(tenure).intersection(motion.tenures) for tenure in backers)
        return is_regretted or not self.covers(motion)

    def review(self, missing: Set[Tenure]) -> list[Event]:
        """Let answered and outdated wishes lapse. Returns what is new to the player."""
        if self.is_quiet and not (self._announced or self._objections or self._seconded):
            return []
        if not self._peer.live_tenures:
            self._wanted.clear()
            self._refused.clear()
        replica, proposals = self._peer.replica, self.proposals()
        self._wanted &= replica.seating.active
        if self._has_lost_its_majority():
            self._wanted.clear()
        promise = self._peer.promise
        in_question = {tenure for proposal in proposals for tenure in proposal.tenures}
        self._refused &= in_question.union(promise.tenures if promise else ())
        events = [*self._new_objections(), *self._new_proposals(proposals)]
        # A wish against somebody who is gone or has cheated outlasts an objection.
        faulty = self.machines({*missing, *replica.cheats, *self._peer.seceded})
        for objector in self.objectors():
            self.withdraw(self._kept_by(objector).difference(faulty))
        return events

    def _has_lost_its_majority(self) -> bool:
        """Whether others have gone since our wish was made, so that it would now not bind."""
        return bool(self._wanted) and not self._as_minority and not self.binds(self.wanted)

    def _new_proposals(self, proposals: Sequence[Proposal]) -> Iterator[Event]:
        asked_first = self.first_hand()
        self._seconded &= any(self._wanted <= set(p.tenures) for p in asked_first)
        seating = self._peer.replica.seating
        wanted = tuple(tenure for tenure in self.wanted if tenure in seating.live)
        if wanted and not self._seconded:
            asked_first.append(Proposal(self._person(), wanted))
        for person, tenures in asked_first:
            if tenures not in self._announced:
                self._announced.add(tenures)
                yield BallotOpened(seating.seats[person], seating.seats_of(tenures))
        open_now = {wanted, *(proposal.tenures for proposal in proposals)}
        for tenures in sorted(self._announced - open_now):
            self._announced.remove(tenures)
            is_included = any(set(tenures) < set(larger) for larger in open_now)
            if self._peer.replica.live.issuperset(tenures) and not is_included:
                yield BallotLapsed(seating.seats_of(tenures))

    def _new_objections(self) -> Iterator[Event]:
        seating = self._peer.replica.seating
        objections = {Proposal(p, self.machines(self._kept_by(p))) for p in self._others}
        if self._refused:
            objections.add(Proposal(self._person(), self.refused))
        for person, tenures in sorted(objections - self._objections):
            if person in seating.live and (seats := seating.live_seats_of(tenures)):
                yield BallotDeclined(seating.seats[person], seats)
        self._objections = objections

    def _person(self) -> Tenure:
        return max(s for s in self._peer.tenures if not self._peer.replica.seating.holders[s].bot)

    def machines(self, tenures: Iterable[Tenure]) -> tuple[Tenure, ...]:
        """These seats as far as they are live, with the others of their machines."""
        return self._peer.replica.seating.whole_machines(tenures)

    def _voters(self, tenures: Set[Tenure]) -> list[Tenure]:
        """The other people who would remain."""
        return sorted(self._peer.replica.seating.people - tenures - self._peer.tenures)

    def _wanted_by(self, person: Tenure) -> set[Tenure]:
        intent, peer = self._others.get(person), self._peer
        promise = peer.votes.promise(peer.replica.head, {person})
        return {*(intent.replace if intent else ()), *(promise.tenures if promise else ())}

    def _accepted_by(self, person: Tenure) -> set[Tenure]:
        intent = self._others.get(person)
        return set(self.machines(self._wanted_by(person))).difference(intent.keep if intent else ())

    def _kept_by(self, person: Tenure) -> set[Tenure]:
        if intent := self._others.get(person):
            return set(intent.keep)
        tallies = self._peer.votes.on(self._peer.replica.head).items()
        return {tenure for m, tally in tallies if person in tally.against for tenure in m.tenures}

    def _has_seconded(self, person: Tenure) -> bool:
        intent = self._others.get(person)
        return bool(intent and intent.seconded)
