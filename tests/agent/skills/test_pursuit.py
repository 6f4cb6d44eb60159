"""Where a follower heads for."""

import pytest

from aimc.agent.skills.travel.pursuit import Track
from tests.support.scene import fill, open_world

FOLLOWER = (-5.5, 64, 0.5)


@pytest.fixture
def world(catalog):
    return open_world(catalog)


def track_of(world, *places):
    track = Track(world)
    for look, (x, y) in enumerate(places):
        track.note(5 * look, (x, y, 0.5))
    return track


def runner(world):
    return track_of(world, (-3.0, 64), (-1.25, 65.2), (0.5, 64.4))


def test_it_heads_for_the_ground_ahead_of_a_runner(world):
    x, y, z = runner(world).ahead(FOLLOWER)
    assert 3 < x < 12
    assert (y, z) == (64, 0.5)


@pytest.mark.parametrize(("low", "high", "block"), [(64, 66, "stone"), (55, 63, "air")])
def test_it_does_not_guess_past_a_wall_or_a_cliff(world, low, high, block):
    fill(world, (3, low, -2), (3, high, 2), block)
    assert runner(world).ahead(FOLLOWER) == (2.5, 64, 0.5)


@pytest.mark.parametrize("was", [0.5, -20.5])
def test_standing_and_teleporting_give_no_heading(world, was):
    assert track_of(world, (was, 64), (0.5, 64)).ahead(FOLLOWER) == (0.5, 64, 0.5)


def test_a_player_who_leaps_a_chasm_is_not_sought_on_its_floor(world):
    fill(world, (1, 55, -2), (3, 63, 2), "air")
    assert track_of(world, (0.5, 64), (2.2, 65.2)).ground == (0.5, 64, 0.5)


def test_a_player_who_stays_in_the_air_is_sought_on_the_ground_below(world):
    assert track_of(world, (0.5, 64), *[(3.5, 70)] * 7).ground == (3.5, 64, 0.5)
