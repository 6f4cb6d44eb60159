package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Level;

/** Decides what a host may know of a cell: all but opaque cubes that are covered on every side. */
public final class Exposure {
    public static final int HIDDEN = -2;
    public static final int CELLS = 4096;

    private final Content content;
    private final int[] covers = new int[CELLS];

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

    /** Fills {@code states} with what {@link #visible} gives for each cell of a loaded section, but faster. */
    void section(Level level, Pos section, int[] states) {
        level.copySection(section.x(), section.y(), section.z(), states);
        int previous = Level.NOT_LOADED;
        int sides = 0;
        for (int i = 0; i < CELLS; i++) {
            if (states[i] != previous) {
                previous = states[i];
                sides = content.facts(previous).covers();
            }
            covers[i] = sides;
        }
        for (int i = 0; i < CELLS; i++) {
            if (covers[i] == StateFacts.ALL_FACES && isBuried(level, section, i)
                && isOpaque(content.facts(states[i]))) {
                states[i] = HIDDEN;
            }
        }
    }

    private boolean isBuried(Level level, Pos section, int index) {
        for (int side = 0; side < 6; side++) {
            Face face = Face.ALL.get(side);
            int x = (index & 15) + face.dx();
            int y = (index >> 8) + face.dy();
            int z = (index >> 4 & 15) + face.dz();
            boolean covered = ((x | y | z) & ~15) == 0
                ? (covers[y << 8 | z << 4 | x] & 1 << (side ^ 1)) != 0
                : isCovered(content, level.state(section.x() * 16 + x, section.y() * 16 + y, section.z() * 16 + z),
                    face);
            if (!covered) {
                return false;
            }
        }
        return true;
    }

    private static boolean isCovered(Content content, int neighbour, Face face) {
        return neighbour == Level.NOT_LOADED || (content.facts(neighbour).covers() & face.opposite().bit()) != 0;
    }

    /** Lava hides what it touches, but is never hidden itself: a miner must know of it. */
    private static boolean isOpaque(StateFacts facts) {
        return facts.covers() == StateFacts.ALL_FACES && facts.fluid() == Fluid.NONE;
    }
}
