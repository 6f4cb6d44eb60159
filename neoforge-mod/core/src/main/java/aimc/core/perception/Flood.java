package aimc.core.perception;

import static aimc.core.perception.CellSet.EAST_EDGE;
import static aimc.core.perception.CellSet.LAST_LAYER;
import static aimc.core.perception.CellSet.WEST_EDGE;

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

    private static final int LAYER = CellSet.LAYER_WORDS;

    private final Sections sections;
    private final Map<Section, Part> parts = new LinkedHashMap<>();
    private List<Part> waiting = new ArrayList<>();
    private Part latest;
    private boolean isLastStep;
    private int words;

    Flood(Sections sections) {
        this.sections = sections;
    }

    void startAt(Section section, int word, long cells) {
        // A ray starts it at many cells of one section.
        latest = latest != null && latest.section == section ? latest : part(section);
        latest.shown[word] |= cells;
        latest.enter(word, cells);
    }

    /** Returns how many words it worked on. */
    int spread(int steps) {
        for (int step = 1; step <= steps && !waiting.isEmpty(); step++) {
            isLastStep = step == steps;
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
        private final long[] sky;
        /** The cells that leave each face uncovered. */
        private final long[] down;
        private final long[] up;
        private final long[] north;
        private final long[] south;
        private final long[] west;
        private final long[] east;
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
            sky = section.sky();
            down = section.open(Face.DOWN);
            up = section.open(Face.UP);
            north = section.open(Face.NORTH);
            south = section.open(Face.SOUTH);
            west = section.open(Face.WEST);
            east = section.open(Face.EAST);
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
            spreadWithin();
            for (long left = frontWords; left != 0; left &= left - 1) {
                int word = Long.numberOfTrailingZeros(left);
                spreadOut(word, front[word]);
                front[word] = 0;
            }
        }

        /** Each word beside the front gathers what comes to it from all six sides, which is most of a flood's work. */
        private void spreadWithin() {
            long[] cells = front;
            long near = frontWords | frontWords << 1 | frontWords >>> 1 | frontWords << LAYER | frontWords >>> LAYER;
            for (long left = near; left != 0; left &= left - 1) {
                int word = Long.numberOfTrailingZeros(left);
                long here = cells[word];
                long fromWest = (here & east[word] & ~EAST_EDGE) << 1;
                long fromEast = (here & west[word] & ~WEST_EDGE) >>> 1;
                long fromNorth = (here & south[word]) << 16
                    | ((word & 3) == 0 ? 0 : (cells[word - 1] & south[word - 1]) >>> 48);
                long fromSouth = (here & north[word]) >>> 16
                    | ((word & 3) == 3 ? 0 : (cells[word + 1] & north[word + 1]) << 48);
                long fromBelow = word < LAYER ? 0 : cells[word - LAYER] & up[word - LAYER];
                long fromAbove = word >= LAST_LAYER ? 0 : cells[word + LAYER] & down[word + LAYER];
                long fresh = ~(entered[word] | sky[word]);
                shown[word] |= fresh & (fromWest | fromEast | fromNorth | fromSouth | fromBelow | fromAbove);
                long through = fromWest & west[word] | fromEast & east[word] | fromNorth & north[word]
                    | fromSouth & south[word] | fromBelow & down[word] | fromAbove & up[word];
                enter(word, isLastStep ? 0 : fresh & through);
            }
        }

        private void spreadOut(int word, long cells) {
            cross(Face.EAST, word, (cells & east[word] & EAST_EDGE) >>> 15);
            cross(Face.WEST, word, (cells & west[word] & WEST_EDGE) << 15);
            if ((word & 3) == 3) {
                cross(Face.SOUTH, word - 3, (cells & south[word]) >>> 48);
            } else if ((word & 3) == 0) {
                cross(Face.NORTH, word + 3, (cells & north[word]) << 48);
            }
            if (word >= LAST_LAYER) {
                cross(Face.UP, word - LAST_LAYER, cells & up[word]);
            } else if (word < LAYER) {
                cross(Face.DOWN, word + LAST_LAYER, cells & down[word]);
            }
        }

        private void cross(Face way, int word, long cells) {
            if (cells == 0) {
                return;
            }
            if ((facesTried & way.bit()) == 0) {
                facesTried |= way.bit();
                Section beyond = sections.read(section.at().beyond(way));
                neighbours[way.ordinal()] = beyond == null || beyond.sky() == CellSet.ALL ? null : part(beyond);
            }
            if (neighbours[way.ordinal()] != null) {
                neighbours[way.ordinal()].arrive(way.opposite(), word, cells);
            }
        }

        private void arrive(Face through, int word, long cells) {
            long fresh = cells & ~(entered[word] | sky[word]);
            if (fresh != 0) {
                shown[word] |= fresh;
                enter(word, isLastStep ? 0 : fresh & section.open(through)[word]);
            }
        }
    }
}
