package aimc.core.perception;

import aimc.core.geometry.Pos;
import aimc.core.port.DimensionAccess;
import aimc.core.wire.Json;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What a host has been told of the blocks. It writes the messages that tell it more, and only of cells in view. */
public final class HostCopy {
    /** In the place of a state: the cell changed as it went out of view, so the host should forget what it held. */
    public static final int COVERED = -3;

    /** More news than this in one section is cheaper to send whole. */
    private static final int MAX_CHANGES = 128;
    private static final int CHANGES_PER_WORK = 16;
    private static final ThreadLocal<int[][]> BUFFERS = ThreadLocal.withInitial(() -> new int[2][CellSet.CELLS]);

    private final DimensionAccess dimension;
    private final Consumer<JsonObject> out;
    private final Map<Pos, SentSection> sent = new HashMap<>();
    private JsonArray changes = new JsonArray();
    /** Which of the changes, counted from 0, are of blocks that someone placed. */
    private JsonArray placed = new JsonArray();

    HostCopy(DimensionAccess dimension, Consumer<JsonObject> out) {
        this.dimension = dimension;
        this.out = out;
    }

    boolean has(Pos section) {
        return sent.containsKey(section);
    }

    void forget(Predicate<Pos> sections) {
        sent.keySet().removeIf(sections);
    }

    /** Sends a loaded section for the first time, and returns the work that it took. */
    int send(Pos at, long[] shown) {
        SentSection section;
        int work = 1;
        if (Arrays.equals(shown, CellSet.NONE)) {
            section = new SentSection(View.HIDDEN, CellSet.NONE);
        } else if (shown == CellSet.ALL && at.y() * 16 >= dimension.airFrom(at.x(), at.z())) {
            section = new SentSection(dimension.state(CellSet.cell(at, 0)), shown);
        } else {
            int[] states = BUFFERS.get()[0];
            dimension.copySection(at.x(), at.y(), at.z(), states);
            hide(states, shown);
            section = new SentSection(states, shown);
            work = section.isUniform() ? 1 : 2 * Perception.SECTION_COST;
        }
        sent.put(at, section);
        out.accept(message(at));
        return work;
    }

    /** Tells of a cell that may have changed, if it was in view until now. */
    void checkCell(Pos pos, boolean shows) {
        SentSection section = sent.get(CellSet.sectionOf(pos));
        int index = CellSet.index(pos);
        if (section != null && CellSet.has(section.current(), index)) {
            int state = dimension.state(pos);
            if (state != DimensionAccess.NOT_LOADED && state != section.state(index)) {
                tell(section, pos, shows ? state : COVERED);
            }
        }
    }

    /** Compares all that is or was in view of a loaded section that it has sent, and returns the work that it took. */
    int checkSection(Pos at, long[] shown) {
        SentSection section = sent.get(at);
        if (Arrays.equals(shown, CellSet.NONE) && Arrays.equals(section.current(), CellSet.NONE)) {
            return 0;
        }
        int[] states = BUFFERS.get()[0];
        int[] told = BUFFERS.get()[1];
        dimension.copySection(at.x(), at.y(), at.z(), states);
        section.copyTo(told);
        int[] news = new int[MAX_CHANGES];
        int count = 0;
        for (int word = 0; word < CellSet.WORDS; word++) {
            for (long left = shown[word] | section.current()[word]; left != 0; left &= left - 1) {
                int index = word << 6 | Long.numberOfTrailingZeros(left);
                if (states[index] != told[index]) {
                    told[index] = CellSet.has(shown, index) ? states[index] : COVERED;
                    news[count++ % MAX_CHANGES] = index;
                }
            }
        }
        if (count > MAX_CHANGES) {
            // Earlier changes must not arrive after it.
            flush();
            sent.put(at, new SentSection(told, shown));
            out.accept(message(at));
            return 3 * Perception.SECTION_COST;
        }
        section.setCurrent(shown);
        for (int i = 0; i < count; i++) {
            tell(section, CellSet.cell(at, news[i]), told[news[i]]);
        }
        return Perception.SECTION_COST + count / CHANGES_PER_WORK;
    }

    /** Stops following what has gone out of view in a section that it has sent. Says whether any has come into view. */
    boolean narrow(Pos at, long[] shown) {
        SentSection section = sent.get(at);
        long[] both = new long[CellSet.WORDS];
        Arrays.setAll(both, word -> shown[word] & section.current()[word]);
        section.setCurrent(both);
        return !Arrays.equals(both, shown);
    }

    /** Tells of what has come into view in a loaded section that it has sent, and returns the work that it took. */
    int reveal(Pos at, long[] shown) {
        SentSection section = sent.get(at);
        long[] fresh = new long[CellSet.WORDS];
        int count = 0;
        for (int word = 0; word < CellSet.WORDS; word++) {
            fresh[word] = shown[word] & ~section.current()[word];
            count += Long.bitCount(fresh[word]);
        }
        if (count > MAX_CHANGES) {
            return checkSection(at, shown);
        }
        section.setCurrent(shown);
        for (int word = 0; word < CellSet.WORDS; word++) {
            for (long left = fresh[word]; left != 0; left &= left - 1) {
                checkCell(CellSet.cell(at, word << 6 | Long.numberOfTrailingZeros(left)), true);
            }
        }
        return 1 + count / CHANGES_PER_WORK;
    }

    /** Sends the changes that have gathered. */
    void flush() {
        if (!changes.isEmpty()) {
            out.accept(withPlaced(Json.message("cells", "cells", changes), placed));
            changes = new JsonArray();
            placed = new JsonArray();
        }
    }

    private JsonObject message(Pos at) {
        SentSection section = sent.get(at);
        JsonArray indexes = new JsonArray();
        if (!section.isUniform()) {
            dimension.placedIn(at.x(), at.y(), at.z()).stream().map(CellSet::index)
                .filter(index -> CellSet.has(section.current(), index)).forEach(indexes::add);
        }
        return withPlaced(section.message(at), indexes);
    }

    private static JsonObject withPlaced(JsonObject message, JsonArray indexes) {
        return indexes.isEmpty() ? message : Json.with(message, "placed", indexes);
    }

    private void tell(SentSection section, Pos pos, int state) {
        section.put(CellSet.index(pos), state);
        if (state >= 0 && dimension.wasPlaced(pos)) {
            placed.add(changes.size() / 4);
        }
        changes.add(pos.x());
        changes.add(pos.y());
        changes.add(pos.z());
        changes.add(state);
    }

    private static void hide(int[] states, long[] shown) {
        for (int word = 0; word < CellSet.WORDS; word++) {
            if (shown[word] == 0) {
                Arrays.fill(states, word << 6, word + 1 << 6, View.HIDDEN);
                continue;
            }
            for (long left = ~shown[word]; left != 0; left &= left - 1) {
                states[word << 6 | Long.numberOfTrailingZeros(left)] = View.HIDDEN;
            }
        }
    }
}
