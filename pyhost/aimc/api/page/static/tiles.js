// The squares of the map that have been fetched, as pictures.
import { ask } from "./host.js";

export const SIDE = 64;
const MOST_KEPT = 400;
// The server sends changes only this near the agent.
const LIVE_BLOCKS = 96;
const PLAIN = { hidden: 0x2a2438, air: 0xbcd8ee };
const tiles = new Map();

const bytes = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const keyOf = (x, z) => `${Math.floor(x / SIDE)} ${Math.floor(z / SIDE)}`;

export const tileAt = (x, z) => tiles.get(keyOf(x, z));
export const forget = () => tiles.clear();

export function cellAt(x, z) {
  const tile = tileAt(x, z), index = (z & SIDE - 1) * SIDE + (x & SIDE - 1);
  return tile ? { ...tile.kinds[tile.cells[index]], y: tile.heights[index] } : { name: "not loaded" };
}

// `y` is the height of the slice, or null from above.
export async function refresh(corners, y, revision, centre) {
  const isNear = ([x, z]) =>
    Math.max(Math.abs(x + SIDE / 2 - centre.x), Math.abs(z + SIDE / 2 - centre.z)) < LIVE_BLOCKS + SIDE / 2;
  for (const tile of tiles.values()) tile.stale ||= tile.revision !== revision && isNear(tile.corner);
  for (const [x, z] of corners) {
    const old = tileAt(x, z);
    if (old && old.y === y && !old.stale) continue;
    const answer = await ask(`/ui/tile?x=${x}&z=${z}&y=${y ?? ""}`);
    if (!answer.ok) continue;
    const tile = { corner: [x, z], y, revision, kinds: answer.kinds, cells: bytes(answer.cells) };
    tile.heights = new Int16Array(bytes(answer.heights).buffer);
    tiles.delete(keyOf(x, z));
    tiles.set(keyOf(x, z), { ...tile, picture: paint(tile) });
    if (tiles.size > MOST_KEPT) tiles.delete(tiles.keys().next().value);
  }
}

function paint({ kinds, cells, heights, y }) {
  const image = new ImageData(SIDE, SIDE);
  cells.forEach((cell, index) => {
    const kind = kinds[cell], colour = kind.colour ?? PLAIN[kind.name];
    if (colour === undefined) return;
    // From above, slopes are lit from the north. In a slice, walls are dark, and floors darken with depth.
    const rise = Math.sign(heights[index] - (heights[index - SIDE] ?? heights[index])), depth = y - heights[index];
    const sliced = depth === 0 && kind.solid ? 0.62 : 1.08 - 0.04 * depth;
    const light = kind.colour === undefined ? 1 : y === null ? 0.86 + 0.14 * rise : sliced;
    image.data.set([(colour >> 16) * light, (colour >> 8 & 255) * light, (colour & 255) * light, 255], index * 4);
  });
  const picture = new OffscreenCanvas(SIDE, SIDE);
  picture.getContext("2d").putImageData(image, 0, 0);
  return picture;
}
