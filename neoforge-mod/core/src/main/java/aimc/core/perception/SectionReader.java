package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Sides;
import aimc.core.port.DimensionAccess;
import java.util.Arrays;

/** Works out {@link Exposure#visible} for a whole section, with a bit for each cell of a row along x. */
final class SectionReader {
    private static final int ROWS = 256;
    private static final int WHOLE_ROW = 0xFFFF;
    private static final int FIRST = 1;
    private static final int LAST = 1 << 15;
    /** Shifted by x and joined, a row's kinds give its opaque cells in one half and its clear ones in the other. */
    private static final int OPAQUE = 1;
    private static final int CLEAR = 1 << 16;

    private final int[] states = new int[Exposure.CELLS];
    private final int[] side = new int[Sides.CELLS];
    private final int[] opaque = new int[ROWS];
    /** For each face and row, the other cells that cover that face of their own. */
    private final int[] covering = new int[Face.ALL.size() * ROWS];
    private final int[] buried = new int[ROWS];
    /** By state. It is 0 for one that covers only in part, or has not been met in this reading. */
    private int[] kinds = new int[0];
    private int[] met = new int[64];
    private int metCount;
    private Content content;

    /** Of a loaded section, whose neighbours are loaded but for {@code openSides}. The array is used again. */
    int[] read(Content facts, DimensionAccess dimension, Pos section, int openSides) {
        dimension.copySection(section.x(), section.y(), section.z(), states);
        content = facts;
        // A reload of the data packs may have changed the facts.
        while (metCount > 0) {
            kinds[met[--metCount]] = 0;
        }
        if (SentSection.runEnd(states, 0) < Exposure.CELLS || Exposure.isOpaque(facts.facts(states[0]))) {
            survey();
            buryWithin();
            for (Face face : Face.ALL) {
                if ((openSides & face.bit()) == 0 && isInDoubt(face)) {
                    uncover(dimension, section.beyond(face), face);
                }
            }
            hide();
        }
        content = null;
        return states;
    }

    private void survey() {
        Arrays.fill(covering, 0);
        for (int row = 0; row < ROWS; row++) {
            int joined = 0;
            for (int cell = row * 16 + 15; cell >= row * 16; cell--) {
                joined = joined << 1 | kind(states[cell]);
            }
            opaque[row] = joined & WHOLE_ROW;
            for (int left = ~(joined | joined >>> 16) & WHOLE_ROW; left != 0; left &= left - 1) {
                surveyCell(row, Integer.numberOfTrailingZeros(left));
            }
        }
    }

    private void surveyCell(int row, int x) {
        StateFacts facts = meet(states[row << 4 | x]);
        if (Exposure.isOpaque(facts)) {
            opaque[row] |= 1 << x;
            return;
        }
        for (int faces = facts.covers(); faces != 0; faces &= faces - 1) {
            covering[Integer.numberOfTrailingZeros(faces) * ROWS + row] |= 1 << x;
        }
    }

    /** As if the sections around covered everything. */
    private void buryWithin() {
        for (int row = 0; row < ROWS; row++) {
            int y = row >> 4;
            int z = row & 15;
            int cells = opaque[row] & (covering(row, Face.EAST) << 1 | FIRST) & (covering(row, Face.WEST) >> 1 | LAST);
            cells &= y == 0 ? cells : covering(row - 16, Face.UP);
            cells &= y == 15 ? cells : covering(row + 16, Face.DOWN);
            cells &= z == 0 ? cells : covering(row - 1, Face.SOUTH);
            buried[row] = z == 15 ? cells : cells & covering(row + 1, Face.NORTH);
        }
    }

    private int covering(int row, Face face) {
        return opaque[row] | covering[face.ordinal() * ROWS + row];
    }

    private boolean isInDoubt(Face face) {
        for (int cell : Sides.cells(face)) {
            if ((buried[cell >> 4] >> (cell & 15) & 1) != 0) {
                return true;
            }
        }
        return false;
    }

    private void uncover(DimensionAccess dimension, Pos neighbour, Face face) {
        int y = neighbour.y() * 16;
        if (face.dy() != 0 && (y < dimension.bounds().y0() || y >= dimension.bounds().y1())) {
            Arrays.fill(side, dimension.state(neighbour.x() * 16, face.dy() > 0 ? y : y + 15, neighbour.z() * 16));
        } else {
            dimension.copySide(neighbour.x(), neighbour.y(), neighbour.z(), face.opposite(), side);
        }
        int facing = face.opposite().bit();
        int[] cells = Sides.cells(face);
        for (int i = 0; i < cells.length; i++) {
            int kind = kind(side[i]);
            if (kind == CLEAR || kind == 0 && (meet(side[i]).covers() & facing) == 0) {
                buried[cells[i] >> 4] &= ~(1 << (cells[i] & 15));
            }
        }
    }

    private void hide() {
        for (int row = 0; row < ROWS; row++) {
            int cells = buried[row];
            if (cells == WHOLE_ROW) {
                Arrays.fill(states, row << 4, row + 1 << 4, Exposure.HIDDEN);
                continue;
            }
            for (; cells != 0; cells &= cells - 1) {
                states[row << 4 | Integer.numberOfTrailingZeros(cells)] = Exposure.HIDDEN;
            }
        }
    }

    private int kind(int state) {
        return state < kinds.length ? kinds[state] : 0;
    }

    private StateFacts meet(int state) {
        StateFacts facts = content.facts(state);
        int kind = Exposure.isOpaque(facts) ? OPAQUE : facts.covers() == 0 ? CLEAR : 0;
        if (kind != kind(state)) {
            kinds = state < kinds.length ? kinds : Arrays.copyOf(kinds, state + (state >> 2) + 1);
            met = metCount < met.length ? met : Arrays.copyOf(met, metCount * 2);
            kinds[state] = kind;
            met[metCount++] = state;
        }
        return facts;
    }
}
