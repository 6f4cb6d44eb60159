package aimc.core.perception;

import aimc.core.content.Content;
import aimc.core.content.StateFacts;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Sides;
import aimc.core.port.Level;
import java.util.Arrays;

/** Works out {@link Exposure#visible} for a whole section, with a bit for each cell of a row along x. */
final class SectionReader {
    private static final int ROWS = 256;
    private static final int WHOLE_ROW = 0xFFFF;
    private static final int FIRST = 1;
    private static final int LAST = 1 << 15;
    /** Set beside the faces that a state covers. */
    private static final int OPAQUE_SHIFT = 6;
    private static final int KNOWN_STATES = 256;

    private final int[] states = new int[Exposure.CELLS];
    private final int[] side = new int[Sides.CELLS];
    private final int[] opaque = new int[ROWS];
    /** For each face and row, the other cells that cover that face of their own. */
    private final int[] covering = new int[Face.ALL.size() * ROWS];
    private final int[] buried = new int[ROWS];
    private final int[] knownStates = new int[KNOWN_STATES];
    private final int[] knownCovers = new int[KNOWN_STATES];
    private Content content;

    /** Of a loaded section, whose neighbours are loaded but for {@code openSides}. The array is used again. */
    int[] read(Content facts, Level level, Pos section, int openSides) {
        level.copySection(section.x(), section.y(), section.z(), states);
        content = facts;
        // A reload of the data packs may have changed the facts.
        Arrays.fill(knownStates, Level.NOT_LOADED);
        if (SentSection.runEnd(states, 0) < Exposure.CELLS || covers(states[0]) >> OPAQUE_SHIFT != 0) {
            survey();
            buryWithin();
            for (Face face : Face.ALL) {
                if ((openSides & face.bit()) == 0 && isInDoubt(face)) {
                    uncover(level, section.beyond(face), face);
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
            int solid = 0;
            int partial = 0;
            for (int x = 0; x < 16; x++) {
                int covers = covers(states[row << 4 | x]);
                solid |= covers >> OPAQUE_SHIFT << x;
                partial |= covers & (covers >> OPAQUE_SHIFT) - 1;
            }
            opaque[row] = solid;
            if (partial != 0) {
                surveyPartial(row);
            }
        }
    }

    private void surveyPartial(int row) {
        for (int left = ~opaque[row] & WHOLE_ROW; left != 0; left &= left - 1) {
            int x = Integer.numberOfTrailingZeros(left);
            for (int faces = covers(states[row << 4 | x]); faces != 0; faces &= faces - 1) {
                covering[Integer.numberOfTrailingZeros(faces) * ROWS + row] |= 1 << x;
            }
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

    private void uncover(Level level, Pos neighbour, Face face) {
        int y = neighbour.y() * 16;
        if (face.dy() != 0 && (y < level.bounds().y0() || y >= level.bounds().y1())) {
            Arrays.fill(side, level.state(neighbour.x() * 16, face.dy() > 0 ? y : y + 15, neighbour.z() * 16));
        } else {
            level.copySide(neighbour.x(), neighbour.y(), neighbour.z(), face.opposite(), side);
        }
        int facing = face.opposite().ordinal();
        int[] cells = Sides.cells(face);
        for (int i = 0; i < cells.length; i++) {
            if ((covers(side[i]) >> facing & 1) == 0) {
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

    private int covers(int state) {
        int slot = state & KNOWN_STATES - 1;
        if (knownStates[slot] != state) {
            StateFacts facts = content.facts(state);
            knownStates[slot] = state;
            knownCovers[slot] = facts.covers() | (Exposure.isOpaque(facts) ? 1 << OPAQUE_SHIFT : 0);
        }
        return knownCovers[slot];
    }
}
