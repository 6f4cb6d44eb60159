package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;

/** Decides what a host may know of a cell: all but opaque cubes that are covered on every side. */
public final class Exposure {
    public static final int HIDDEN = -2;
    public static final int CELLS = 4096;

    private Exposure() { }

    /** The state at a cell, or {@link #HIDDEN}, or {@code DimensionAccess.NOT_LOADED}. */
    public static int visible(Content content, DimensionAccess dimension, Pos pos) {
        int state = dimension.state(pos);
        if (state == DimensionAccess.NOT_LOADED || !isOpaque(content.facts(state))) {
            return state;
        }
        return hasOpenSide(content, dimension, pos) ? state : HIDDEN;
    }

    public static boolean hasOpenSide(Content content, DimensionAccess dimension, Pos pos) {
        for (Face face : Face.ALL) {
            if (!isCovered(content, dimension.state(pos.beyond(face)), face)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isCovered(Content content, int neighbour, Face face) {
        return neighbour == DimensionAccess.NOT_LOADED
            || (content.facts(neighbour).covers() & face.opposite().bit()) != 0;
    }

    /** Lava hides what it touches, but is never hidden itself: a miner must know of it. */
    static boolean isOpaque(StateFacts facts) {
        return facts.covers() == StateFacts.ALL_FACES && facts.fluid() == Fluid.NONE;
    }
}
