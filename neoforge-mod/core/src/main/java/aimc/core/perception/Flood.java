package aimc.core.perception;

import aimc.core.geometry.Face;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Spreads sight from some cells through uncovered faces, a word of cells at a time. It does not go on through cells
 * under the open sky, since daylight starts afresh from each of those.
 */
final class Flood {
    /** No more than a section's width, so that a change matters only to the chunks next to its own. */
    static final int STEPS = 16;

    private static final long WEST_EDGE = 0x0001_0001_0001_0001L;
    private static final long EAST_EDGE = WEST_EDGE << 15;
    private static final int LAST_LAYER = CellSet.WORDS - CellSet.LAYER_WORDS;

    private final Sections sections;
    private final Map<Section, Part> parts = new LinkedHashMap<>();
    private List<Part> waiting = new ArrayList<>();
    private boolean isLastStep;
    private int words;

    Flood(Sections sections) {
        this.sections = sections;
    }

    void startAt(Section section, int word, long cells) {
        Part part = part(section);
        part.shown[word] |= cells;
        part.enter(word, cells);
    }

    void startAtSky(Section section) {
        Part part = part(section);
        for (int word = 0; word < CellSet.WORDS; word++) {
            part.enter(word, section.sky()[word]);
        }
    }

    /** For a section at the build limit, which has no sky above it to start from. */
    void comeFromAbove(Section section) {
        for (int word = LAST_LAYER; word < CellSet.WORDS; word++) {
            part(section).arrive(Face.UP, word, -1);
        }
    }

    /** Returns how many words it worked on. */
    int spread() {
        for (int step = 1; step <= STEPS && !waiting.isEmpty(); step++) {
            isLastStep = step == STEPS;
            List<Part> moving = waiting;
            waiting = new ArrayList<>();
            moving.forEach(Part::turn);
            moving.forEach(Part::advance);
        }
        return words;
    }

    Set<Section> reached() {
        return parts.keySet();
    }

    Section.Reach reach(Section section) {
        Part part = parts.get(section);
        return part == null ? Section.Reach.NONE : new Section.Reach(part.entered, part.shown);
    }

    private Part part(Section section) {
        return parts.computeIfAbsent(section, Part::new);
    }

    /** The flood within one section. */
    private final class Part {
        private final Section section;
        private final long[] entered = new long[CellSet.WORDS];
        private final long[] shown = new long[CellSet.WORDS];
        private final Part[] neighbours = new Part[Face.ALL.size()];
        private int facesTried;
        /** The cells that move on in this step and in the next, each with a bit for each word that has any. */
        private long[] front = new long[CellSet.WORDS];
        private long[] next = new long[CellSet.WORDS];
        private long frontWords;
        private long nextWords;

        Part(Section section) {
            this.section = section;
        }

        void enter(int word, long cells) {
            if (cells == 0) {
                return;
            }
            if (nextWords == 0) {
                waiting.add(this);
            }
            entered[word] |= cells;
            next[word] |= cells;
            nextWords |= 1L << word;
        }

        void turn() {
            long[] spent = front;
            front = next;
            frontWords = nextWords;
            next = spent;
            nextWords = 0;
        }

        void advance() {
            words += Long.bitCount(frontWords);
            for (long left = frontWords; left != 0; left &= left - 1) {
                int word = Long.numberOfTrailingZeros(left);
                advance(word, front[word]);
                front[word] = 0;
            }
        }

        private void advance(int word, long cells) {
            long east = cells & section.open(Face.EAST)[word];
            arrive(Face.WEST, word, (east & ~EAST_EDGE) << 1);
            cross(Face.EAST, word, (east & EAST_EDGE) >>> 15);
            long west = cells & section.open(Face.WEST)[word];
            arrive(Face.EAST, word, (west & ~WEST_EDGE) >>> 1);
            cross(Face.WEST, word, (west & WEST_EDGE) << 15);
            long south = cells & section.open(Face.SOUTH)[word];
            arrive(Face.NORTH, word, south << 16);
            move(Face.SOUTH, (word & 3) == 3, word & ~3 | word + 1 & 3, south >>> 48);
            long north = cells & section.open(Face.NORTH)[word];
            arrive(Face.SOUTH, word, north >>> 16);
            move(Face.NORTH, (word & 3) == 0, word & ~3 | word - 1 & 3, north << 48);
            move(Face.UP, word >= LAST_LAYER, (word + CellSet.LAYER_WORDS) % CellSet.WORDS,
                cells & section.open(Face.UP)[word]);
            move(Face.DOWN, word < CellSet.LAYER_WORDS, (word + LAST_LAYER) % CellSet.WORDS,
                cells & section.open(Face.DOWN)[word]);
        }

        private void move(Face way, boolean leaves, int word, long cells) {
            if (leaves) {
                cross(way, word, cells);
            } else {
                arrive(way.opposite(), word, cells);
            }
        }

        private void cross(Face way, int word, long cells) {
            if (cells != 0 && (facesTried & way.bit()) == 0) {
                facesTried |= way.bit();
                Section beyond = sections.read(section.at().beyond(way));
                neighbours[way.ordinal()] = beyond == null || beyond.sky() == CellSet.ALL ? null : part(beyond);
            }
            if (neighbours[way.ordinal()] != null) {
                neighbours[way.ordinal()].arrive(way.opposite(), word, cells);
            }
        }

        private void arrive(Face through, int word, long cells) {
            long fresh = cells & ~(entered[word] | section.sky()[word]);
            if (fresh != 0) {
                shown[word] |= fresh;
                enter(word, isLastStep ? 0 : fresh & section.open(through)[word]);
            }
        }
    }
}
