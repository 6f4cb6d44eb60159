"""Pictures of cells: isometric, and from above."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count

import numpy as np

from aimc.agent.building.cells.drawing import Ints, Mask, box_of, size_of
from aimc.agent.building.cells.turning import Transform
from aimc.agent.building.render import png, sprites
from aimc.agent.building.render.rulers import Ruler, with_rulers
from aimc.agent.building.render.sprites import CUBE, EDGE, LEFT, RIGHT, TOP, Appearance, Boxes

CORNERS = {"southeast": 0, "northeast": 1, "northwest": 2, "southwest": 3}
"""The quarter turns that bring each to the front."""
MOST_CHARACTERS = 30_000

_SLANTED_PIXELS, _OVERHEAD_PIXELS = 720, 480
_SCALES = (32, 24, 16, 12, 8, 6, 4, 3, 2, 1)
_LEAST_CHARACTERS = 6000
_MARGIN = 8
_BACKGROUND = 0xF4F1EA
_SHADES = len(sprites.BRIGHTNESS)
_MOST_COLOURS = 256 // _SHADES - 1
_MOST_STROKES = 6_000_000


def draw(
    at: Ints, kinds: Ints, looks: Sequence[Appearance], corner: str = "southeast", room: int = MOST_CHARACTERS
) -> list[str]:
    """From that corner, and from above: PNG files in base64, of `room` characters in all. There must be a cell."""
    turn = CORNERS[corner]
    slanted = _Scene(Transform(turn).offsets(at) if turn else at, kinds, [look.turned(turn) for look in looks], turn)
    overhead = _Scene(at, kinds, looks) if turn else slanted
    wide, high, deep = slanted.size
    room = min(max(room, _LEAST_CHARACTERS), MOST_CHARACTERS)
    second = overhead.fitted(overhead.overhead, _OVERHEAD_PIXELS / max(wide, deep), room // 3)
    scale = _SLANTED_PIXELS / max(wide + deep, (wide + deep) / 2 + high)
    return [slanted.fitted(slanted.slanted, scale, room - len(second)), second]


def _zooms(most: float) -> Iterator[tuple[int, int]]:
    """Pixels to a block and blocks to a pixel, from the closest that fits outwards."""
    yield from ((scale, 1) for scale in _SCALES if scale <= most)
    yield from ((1, step) for step in count(max(2, int(np.ceil(1 / most)))))


class _Scene:
    """A picture is painted as numbers, each a depth and a colour in one, so that the greatest is what shows."""

    def __init__(self, at: Ints, kinds: Ints, looks: Sequence[Appearance], turn: int = 0) -> None:
        box = box_of(at)
        self._scales = []
        """For each of its own axes, the world's axis and the coordinates along it."""
        for along, low, high in zip(
            Transform(turn).offsets(np.eye(3, dtype=np.int64)).T, box[:3], box[3:], strict=True
        ):
            sign = int(along.sum())
            self._scales.append(("xyz"[int(np.abs(along).argmax())], range(sign * low, sign * (high + 1), sign)))
        self.size = size_of(box)
        self._axes = [axis - low for axis, low in zip(at.T, box[:3], strict=True)]
        colours = list(dict.fromkeys(look.colour for look in looks))
        self._forms = list(dict.fromkeys([CUBE, *(look.boxes for look in looks)]))
        self._form = np.array([self._forms.index(look.boxes) for look in looks])[kinds]
        self._ink = np.array([(colours.index(look.colour) % _MOST_COLOURS + 1) * _SHADES for look in looks])[kinds]
        rgb = np.array([_BACKGROUND, *colours[:_MOST_COLOURS]])[:, None, None] >> np.array((16, 8, 0)) & 255
        self._palette = (rgb * np.reshape(sprites.BRIGHTNESS, (-1, 1))).astype(np.uint8)

    def fitted(self, paint: Callable[[int, int], tuple[Ints, list[Ruler]]], most_scale: float, characters: int) -> str:
        """As large as a model's reply has room for."""
        paintings = (paint(*zoom) for zoom in _zooms(most_scale))
        ruled = (with_rulers(pixels.astype(np.uint8), rulers, EDGE) for pixels, rulers in paintings)
        files = (png.encode(np.pad(pixels, _MARGIN), self._palette) for pixels in ruled)
        return next(file for file in files if len(file) <= characters)

    def slanted(self, scale: int, step: int) -> tuple[Ints, list[Ruler]]:
        x, y, z = (axis // step for axis in self._axes) if step > 1 else self._axes
        across, down = x - z + z.max(), x + z + 2 * (y.max() - y)
        # The lower left corner of its box, from which two of the rulers start.
        left = ((z.max() + 1 + 2 * (y.max() + 1) - down.min()) * scale / 2, -across.min() * scale)
        down -= down.min()
        across -= across.min()
        painted = self._paint(across, down, x + y + z, (scale, scale / 2), lambda form: sprites.slanted(form, scale), 1)
        unit, (wide, _, deep) = scale / step, self.size
        right = left[0] + (wide - deep) * unit / 2, left[1] + (wide + deep) * unit
        return painted & 255, [
            Ruler(*self._scales[0], left, (unit / 2, unit), (0.7, -0.7)),
            Ruler(*self._scales[1], left, (-unit, 0), (0, -1)),
            Ruler(*self._scales[2], right, (unit / 2, -unit), (0.7, 0.7)),
        ]

    def overhead(self, scale: int, step: int) -> tuple[Ints, list[Ruler]]:
        x, y, z = (axis // step for axis in self._axes) if step > 1 else self._axes
        depth = y * sprites.HEIGHT_STEPS
        painted = self._paint(x, z, depth, (scale, scale), lambda form: sprites.overhead(form, scale), 256)
        heights = painted >> 8
        if scale >= sprites.OUTLINED_FROM:
            shades = np.full(painted.shape, TOP)
            shades[::scale], shades[:, ::scale] = LEFT, LEFT
            shades[(np.diff(heights, axis=0, prepend=0) != 0) | (np.diff(heights, axis=1, prepend=0) != 0)] = EDGE
        else:
            # As on the game's maps, a slope is lit by whether it rises from the north.
            shades = np.array([RIGHT, LEFT, TOP])[np.sign(heights - np.roll(heights, scale, axis=0)) + 1]
        return np.where(painted > 0, (painted & 255) + shades, 0), [
            Ruler(*self._scales[0], (-1, 0), (0, scale / step), (-1, 0)),
            Ruler(*self._scales[2], (0, -1), (scale / step, 0), (0, -1)),
        ]

    def _paint(
        self,
        across: Ints,
        down: Ints,
        depth: Ints,
        pitch: tuple[int, float],
        sprite: Callable[[Boxes], Ints],
        unit: int,
    ) -> Ints:
        """Cells with the same `across` and `down` are behind one another. A sprite's values count in `unit`."""
        side = len(sprite(CUBE))
        sights = down * (across.max() + 1) + across
        form = self._form
        shown = _in_front(sights, depth, form == 0)
        if len(shown) * side * side > _MOST_STROKES:
            form = np.zeros_like(form)
            shown = _in_front(sights, depth, form == 0)
        wide, high = across.max() * pitch[0] + side, int(down.max() * pitch[1]) + side
        starts = (down[shown] * pitch[1]).astype(np.int64) * wide + across[shown] * pitch[0]
        values, form = depth[shown] * 256 + self._ink[shown], form[shown]
        canvas = np.zeros(high * wide, np.int64)
        for index in np.unique(form).tolist():
            pixels, these = sprite(self._forms[index]), form == index
            rows, columns = np.nonzero(pixels >= 0)
            places = starts[these, None] + rows * wide + columns
            np.maximum.at(canvas, places.ravel(), (values[these, None] + pixels[rows, columns] * unit).ravel())
        return canvas.reshape(high, wide)


def _in_front(sights: Ints, depth: Ints, is_cube: Mask) -> Ints:
    """The cells that no cube wholly hides."""
    nearest = np.zeros(sights.max() + 1, np.int64)
    np.maximum.at(nearest, sights, depth * is_cube)
    return np.flatnonzero(depth >= nearest[sights])
