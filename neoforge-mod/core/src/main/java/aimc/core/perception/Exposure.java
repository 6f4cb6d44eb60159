package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Level;
import java.util.Arrays;

/** Decides what a host may know of a cell: all but opaque cubes that are covered on every side. */
public final class Exposure {
    public static final int HIDDEN = -2;
    public static final int CELLS = 4096;

    private static final int ROWS = 256;
    private static final int FIRST = 1;
    private static final int LAST = 1 << 15;

    private final Content content;
    /** For each row along x, a bit for each of its cells that is opaque. */
    private final int[] opaque = new int[ROWS];
    /** For each face and row, a bit for each of the other cells that covers that face of its own. */
    private final int[] covering = new int[Face.ALL.size() * ROWS];
    private int lastState;
    private StateFacts lastFacts;

    public Exposure(Content content) {
        this.content = content;
    }

    /** The state at a cell, or {@link #HIDDEN}, or {@code Level.NOT_LOADED}. */
    public static int visible(Content content, Level level, Pos pos) {
        int state = level.state(pos);
        if (state == Level.NOT_LOADED || !isOpaque(content.facts(state))) {
            return state;
        }
        return hasOpenSide(content, level, pos) ? state : HIDDEN;
    }

    public static boolean hasOpenSide(Content content, Level level, Pos pos) {
        for (Face face : Face.ALL) {
            if (!isCovered(content, level.state(pos.beyond(face)), face)) {
                return true;
            }
        }
        return false;
    }

    /** Fills {@code states} with what {@link #visible} gives for each cell of a loaded section, a row at a time. */
    void section(Level level, Pos section, int[] states) {
        level.copySection(section.x(), section.y(), section.z(), states);
        survey(states);
        for (int row = 0; row < ROWS; row++) {
            int buried = opaque[row] == 0 ? 0 : buried(level, section, row);
            for (; buried != 0; buried &= buried - 1) {
                states[row << 4 | Integer.numberOfTrailingZeros(buried)] = HIDDEN;
            }
        }
    }

    private void survey(int[] states) {
        // A reload of the data packs may have changed the facts.
        lastState = Level.NOT_LOADED;
        Arrays.fill(opaque, 0);
        Arrays.fill(covering, 0);
        for (int start = 0, end = 1; start < CELLS; start = end++) {
            int state = states[start];
            while ((end & 15) != 0 && states[end] == state) {
                end++;
            }
            int run = (1 << end - start) - 1 << (start & 15);
            StateFacts facts = facts(state);
            if (isOpaque(facts)) {
                opaque[start >> 4] |= run;
            } else {
                for (int sides = facts.covers(); sides != 0; sides &= sides - 1) {
                    covering[Integer.numberOfTrailingZeros(sides) * ROWS + (start >> 4)] |= run;
                }
            }
        }
    }

    /** Other sections are read last, and only for the cells that are still in doubt. */
    private int buried(Level level, Pos section, int row) {
        int y = row >> 4;
        int z = row & 15;
        int cells = opaque[row] & (covering(row, Face.EAST) << 1 | FIRST) & (covering(row, Face.WEST) >> 1 | LAST);
        cells &= (y == 0 ? cells : covering(row - 16, Face.UP)) & (y == 15 ? cells : covering(row + 16, Face.DOWN));
        cells &= (z == 0 ? cells : covering(row - 1, Face.SOUTH)) & (z == 15 ? cells : covering(row + 1, Face.NORTH));
        Pos start = new Pos(section.x() * 16, section.y() * 16 + y, section.z() * 16 + z);
        cells &= ~open(level, start, cells & FIRST, Face.WEST) & ~open(level, start, cells & LAST, Face.EAST);
        if (y == 0 || y == 15) {
            cells &= ~open(level, start, cells, y == 0 ? Face.DOWN : Face.UP);
        }
        return z == 0 || z == 15 ? cells & ~open(level, start, cells, z == 0 ? Face.NORTH : Face.SOUTH) : cells;
    }

    private int covering(int row, Face face) {
        return opaque[row] | covering[face.ordinal() * ROWS + row];
    }

    /** Those of the cells, in the row from {@code start}, that are not covered on that face. */
    private int open(Level level, Pos start, int cells, Face face) {
        int facing = face.opposite().bit();
        int open = 0;
        for (int left = cells; left != 0; left &= left - 1) {
            int x = Integer.numberOfTrailingZeros(left);
            int neighbour = level.state(start.x() + x + face.dx(), start.y() + face.dy(), start.z() + face.dz());
            if (neighbour != Level.NOT_LOADED && (facts(neighbour).covers() & facing) == 0) {
                open |= 1 << x;
            }
        }
        return open;
    }

    private StateFacts facts(int state) {
        if (state != lastState) {
            lastState = state;
            lastFacts = content.facts(state);
        }
        return lastFacts;
    }

    private static boolean isCovered(Content content, int neighbour, Face face) {
        return neighbour == Level.NOT_LOADED || (content.facts(neighbour).covers() & face.opposite().bit()) != 0;
    }

    /** Lava hides what it touches, but is never hidden itself: a miner must know of it. */
    private static boolean isOpaque(StateFacts facts) {
        return facts.covers() == StateFacts.ALL_FACES && facts.fluid() == Fluid.NONE;
    }
}
