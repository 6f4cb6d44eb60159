package aimc.core.perception;

import aimc.core.geometry.Pos;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** What a host was last told of a section, kept as runs of equal cells to save memory. */
final class SentSection {
    private static final ThreadLocal<char[]> ENDS = ThreadLocal.withInitial(() -> new char[CellSet.CELLS]);

    private final int[] runStates;
    private final char[] runEnds;
    /** Changes sent since the runs were made. */
    private Map<Integer, Integer> patches = Map.of();
    private long[] current;

    /** {@code current} has the cells that were in view as it was made. */
    SentSection(int[] states, long[] current) {
        this.current = current;
        // Most runs are short, so a loop without branches is quicker than a search for each one's end.
        char[] ends = ENDS.get();
        int runs = 0;
        for (int i = runEnd(states, 0); i < states.length; i++) {
            int difference = states[i] ^ states[i - 1];
            ends[runs] = (char) i;
            runs += (difference | -difference) >>> 31;
        }
        ends[runs++] = (char) states.length;
        runEnds = Arrays.copyOf(ends, runs);
        runStates = new int[runs];
        for (int run = 0; run < runs; run++) {
            runStates[run] = states[ends[run] - 1];
        }
    }

    /** One whose cells are all alike. */
    SentSection(int state, long[] current) {
        this.current = current;
        runStates = new int[] {state};
        runEnds = new char[] {CellSet.CELLS};
    }

    /** The index after the cells that are like the one at {@code start}. */
    private static int runEnd(int[] states, int start) {
        int alike = Arrays.mismatch(states, start, states.length - 1, states, start + 1, states.length);
        return alike < 0 ? states.length : start + alike + 1;
    }

    /** The cells that have been in view ever since the host was told of them. It must not be changed. */
    long[] current() {
        return current;
    }

    void setCurrent(long[] cells) {
        current = cells;
    }

    boolean isUniform() {
        return runEnds.length == 1;
    }

    int state(int index) {
        int found = Arrays.binarySearch(runEnds, (char) index);
        return patches.getOrDefault(index, runStates[found < 0 ? -found - 1 : found + 1]);
    }

    void put(int index, int state) {
        patches = patches.isEmpty() ? new HashMap<>() : patches;
        patches.put(index, state);
    }

    void copyTo(int[] states) {
        for (int run = 0; run < runEnds.length; run++) {
            Arrays.fill(states, run == 0 ? 0 : runEnds[run - 1], runEnds[run], runStates[run]);
        }
        patches.forEach((index, state) -> states[index] = state);
    }

    JsonObject message(Pos at) {
        int[] palette = new int[runEnds.length];
        int kinds = 0;
        ByteBuffer runs = ByteBuffer.allocate(runEnds.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        for (int run = 0; run < runEnds.length; run++) {
            // The commonest states come early, so this is quicker than a map.
            int index = 0;
            palette[kinds] = runStates[run];
            while (palette[index] != runStates[run]) {
                index++;
            }
            kinds = Math.max(kinds, index + 1);
            runs.putChar((char) index).putChar((char) (runEnds[run] - (run == 0 ? 0 : runEnds[run - 1])));
        }
        JsonObject message = Json.message("section", "at", Json.numbers(at.x(), at.y(), at.z()),
            "palette", Json.numbers(Arrays.copyOf(palette, kinds)));
        return isUniform() ? message : Json.with(message, "runs", Base64.getEncoder().encodeToString(runs.array()));
    }
}
