"""Sums up the measurements."""

from collections.abc import Iterator, Sequence
from statistics import mean, median

from bench.mining import Dig
from bench.peer import PeerPlan
from bench.planning import Plan
from bench.walking import Walk


def planning(ours: Sequence[Plan], theirs: Sequence[PeerPlan]) -> Iterator[str]:
    planned = [plan for plan in ours if plan.ticks is not None]
    solved = [(plan, peer) for plan, peer in zip(ours, theirs, strict=True) if peer.solved]
    yield f"planned: {len(planned)} of {len(ours)}; the peer: {len(solved)}"
    times = [plan.ms for plan in ours]
    yield f"time over all routes: median {median(times):.1f} ms, most {max(times):.0f} ms"
    if solved:
        mine, peers = median(plan.ms for plan, _ in solved), median(peer.ms for _, peer in solved)
        ratio = median(peer.ms / plan.ms for plan, peer in solved)
        yield f"on the peer's solved routes: median {mine:.2f} ms against {peers:.0f} ms, {peers / mine:.0f}x"
        yield f"median of the routes' own ratios: {ratio:.0f}x"
    if excess := [plan.ticks / plan.best_ticks - 1 for plan in ours if plan.ticks and plan.best_ticks]:
        yield f"cost over the optimum, for {len(excess)} routes: mean {mean(excess):.1%}, most {max(excess):.1%}"


def walking(walks: Sequence[Walk]) -> Iterator[str]:
    arrived = sum(walk.arrived for walk in walks)
    ticks, waited = sum(walk.ticks for walk in walks), sum(walk.waited for walk in walks)
    yield f"arrived: {arrived} of {len(walks)} ({arrived / len(walks):.1%})"
    yield f"died: {sum(walk.died for walk in walks)}; hurt: {sum(walk.damage > 0 for walk in walks)}"
    yield f"waiting for the host: {waited} of {ticks} ticks ({waited / max(ticks, 1):.1%})"


def mining(digs: Sequence[Dig]) -> Iterator[str]:
    ticks = [dig.ticks for dig in digs]
    yield f"came back with the diamonds: {sum(dig.succeeded for dig in digs)} of {len(digs)}"
    yield f"died: {sum(dig.died for dig in digs)}; hurt: {sum(dig.damage > 0 for dig in digs)}"
    yield f"ticks there and back: median {median(ticks):.0f}, most {max(ticks)}"
