package aimc.core.perception;

import aimc.core.geometry.Face;
import java.util.List;
import java.util.function.Supplier;

/**
 * Daylight's first step: from the cells under the open sky to those beside and below them. Most of these are the
 * ground, so a {@link Flood} that starts from the few that are open has little left to do.
 */
final class Sunlight {
    /** A cell over one that is under the open sky is under it too. */
    static final List<Face> SIDES = List.of(Face.UP, Face.NORTH, Face.SOUTH, Face.WEST, Face.EAST);

    private final long[][] arriving = new long[SIDES.size()][CellSet.WORDS];
    private final long[] own = new long[CellSet.WORDS];
    private final long[] next = new long[CellSet.WORDS];

    /**
     * {@code known} is null for a section that has not been read, and {@code read} is called only if light gets to it.
     * {@code neighbours} are in the order of {@link #SIDES}, with null for any that has no sky.
     */
    Section.Reach into(Section known, Supplier<Section> read, Section[] neighbours) {
        long any = 0;
        for (int side = 0; side < neighbours.length; side++) {
            Face through = SIDES.get(side);
            any |= arrive(through, leaving(known, through.opposite(), own),
                leaving(neighbours[side], through.opposite(), next), arriving[side]);
        }
        Section section = any == 0 ? null : read.get();
        if (section == null) {
            return Section.Reach.NONE;
        }
        long[] entered = new long[CellSet.WORDS];
        long[] shown = new long[CellSet.WORDS];
        long[] sky = section.sky();
        for (int side = 0; side < neighbours.length; side++) {
            long[] open = section.open(SIDES.get(side));
            long[] cells = arriving[side];
            for (int word = 0; word < CellSet.WORDS; word++) {
                shown[word] |= cells[word] & ~sky[word];
                entered[word] |= cells[word] & ~sky[word] & open[word];
            }
        }
        return new Section.Reach(CellSet.shared(entered), CellSet.shared(shown));
    }

    private static long[] leaving(Section section, Face way, long[] cells) {
        if (section == null || section.sky() == CellSet.NONE) {
            return CellSet.NONE;
        }
        long[] sky = section.sky();
        long[] open = section.open(way);
        for (int word = 0; word < CellSet.WORDS; word++) {
            cells[word] = sky[word] & open[word];
        }
        return cells;
    }

    /** Moves the cells one step, so that they come in through a face. It returns 0 if there are none. */
    private static long arrive(Face through, long[] own, long[] next, long[] to) {
        long any = 0;
        for (int word = 0; word < CellSet.WORDS; word++) {
            to[word] = switch (through) {
                case WEST -> (own[word] & ~CellSet.EAST_EDGE) << 1 | (next[word] & CellSet.EAST_EDGE) >>> 15;
                case EAST -> (own[word] & ~CellSet.WEST_EDGE) >>> 1 | (next[word] & CellSet.WEST_EDGE) << 15;
                case NORTH -> own[word] << 16 | ((word & 3) == 0 ? next[word + 3] : own[word - 1]) >>> 48;
                case SOUTH -> own[word] >>> 16 | ((word & 3) == 3 ? next[word - 3] : own[word + 1]) << 48;
                default -> word < CellSet.LAST_LAYER ? own[word + CellSet.LAYER_WORDS] : next[word & 3];
            };
            any |= to[word];
        }
        return any;
    }
}
