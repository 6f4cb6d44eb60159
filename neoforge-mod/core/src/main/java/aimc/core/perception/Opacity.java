package aimc.core.perception;

import aimc.core.content.BlockType;
import aimc.core.content.Content;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;
import java.util.Arrays;

/** Reads sections, and finds the faces of their cells that sight can pass. */
final class Opacity {
    /** Shifted by x and joined, a row's kinds give its opaque cells in one half and its clear ones in the other. */
    private static final int OPAQUE = 1;
    private static final int CLEAR = 1 << 16;
    private static final int WHOLE_ROW = 0xFFFF;
    /** One for all agents, so that its arrays stay in the processor's cache. */
    private static final ThreadLocal<Opacity> SHARED = new ThreadLocal<>();

    private final Content content;
    private final int[] states = new int[CellSet.CELLS];
    /** By state. It is 0 for one that covers only some faces, or has not been met. */
    private final int[] kinds;

    private Opacity(Content content) {
        this.content = content;
        BlockType last = content.blocks().get(content.blocks().size() - 1);
        kinds = new int[last.firstState() + last.stateCount()];
    }

    static Opacity of(Content content) {
        if (SHARED.get() == null || SHARED.get().content != content) {
            SHARED.set(new Opacity(content));
        }
        return SHARED.get();
    }

    /** For each face, the cells that leave it uncovered. The six are one array if no block covers only some. */
    long[][] read(DimensionAccess dimension, Pos section) {
        dimension.copySection(section.x(), section.y(), section.z(), states);
        long[] clear = new long[CellSet.WORDS];
        long[] others = new long[CellSet.WORDS];
        for (int row = 0; row < CellSet.CELLS / 16; row++) {
            int joined = 0;
            for (int cell = row * 16 + 15; cell >= row * 16; cell--) {
                joined = joined << 1 | kinds[states[cell]];
            }
            clear[row >> 2] |= (long) (joined >>> 16) << row * 16;
            others[row >> 2] |= (long) (~(joined | joined >>> 16) & WHOLE_ROW) << row * 16;
        }
        long[][] open = new long[Face.ALL.size()][];
        Arrays.setAll(open, face -> Arrays.equals(others, CellSet.NONE) ? clear : clear.clone());
        for (int word = 0; word < CellSet.WORDS; word++) {
            for (long left = others[word]; left != 0; left &= left - 1) {
                int covers = meet(states[word << 6 | Long.numberOfTrailingZeros(left)]);
                for (int faces = ~covers & StateFacts.ALL_FACES; faces != 0; faces &= faces - 1) {
                    open[Integer.numberOfTrailingZeros(faces)][word] |= Long.lowestOneBit(left);
                }
            }
        }
        return open;
    }

    private int meet(int state) {
        int covers = content.facts(state).covers();
        kinds[state] = covers == StateFacts.ALL_FACES ? OPAQUE : covers == 0 ? CLEAR : 0;
        return covers;
    }
}
