"""A World for each dimension that the agent has been in, so that going through a portal forgets and mixes nothing."""

from collections.abc import Sequence

from aimc.game.world.content.catalog import Catalog
from aimc.game.world.terrain.model import World
from aimc.game.world.terrain.storage import SectionStorage


class Worlds:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._storage = SectionStorage(catalog)
        self._worlds: dict[str, World] = {}
        self.watched = World(catalog, self._storage)
        """The one whose blocks the server is sending."""

    def of(self, dimension: str) -> World:
        """It is empty if nothing of that dimension has been seen."""
        if dimension not in self._worlds:
            # A mod may make any number of dimensions, so those of which nothing is known any more are let go.
            self._worlds = {
                name: world for name, world in self._worlds.items() if world is self.watched or not world.is_empty
            }
            self._worlds[dimension] = World(self._catalog, self._storage)
        return self._worlds[dimension]

    def watch(self, dimension: str, bounds: Sequence[float]) -> None:
        """The server will send this dimension's blocks from now on. What is known of it is kept."""
        world = self.of(dimension)
        world.set_bounds(dimension, bounds)
        self.watched = world
