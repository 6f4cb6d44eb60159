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
    private int[] runStates;
    private char[] runEnds;
    /** Changes sent since the runs were made. */
    private final Map<Integer, Integer> patches = new HashMap<>();
    private final int openSides;
    private boolean stale;

    /** {@code openSides} are those on which the next chunk was not loaded, so that faces there counted as covered. */
    SentSection(int[] states, int openSides) {
        this.openSides = openSides;
        runStates = new int[64];
        runEnds = new char[64];
        int runs = 0;
        for (int start = 0; start < states.length; start = runEnds[runs++]) {
            if (runs == runEnds.length) {
                resize(runs * 4);
            }
            runStates[runs] = states[start];
            runEnds[runs] = (char) runEnd(states, start);
        }
        resize(runs);
    }

    /** The index after the cells that are like the one at {@code start}. */
    static int runEnd(int[] states, int start) {
        int alike = Arrays.mismatch(states, start, states.length - 1, states, start + 1, states.length);
        return alike < 0 ? states.length : start + alike + 1;
    }

    private void resize(int runs) {
        runStates = Arrays.copyOf(runStates, runs);
        runEnds = Arrays.copyOf(runEnds, runs);
    }

    int openSides() {
        return openSides;
    }

    boolean isStale() {
        return stale;
    }

    void markStale() {
        stale = true;
    }

    boolean isUniform() {
        return runEnds.length == 1;
    }

    /** Records a cell, and says whether that is news. */
    boolean update(int index, int state) {
        int found = Arrays.binarySearch(runEnds, (char) index);
        int before = patches.getOrDefault(index, runStates[found < 0 ? -found - 1 : found + 1]);
        if (before != state) {
            patches.put(index, state);
        }
        return before != state;
    }

    /** A quick test, which may miss that they are the same. */
    boolean isPlainlyLike(SentSection other) {
        return patches.isEmpty() && other.patches.isEmpty() && Arrays.equals(runEnds, other.runEnds)
            && Arrays.equals(runStates, other.runStates);
    }

    int[] states() {
        int[] states = new int[Exposure.CELLS];
        for (int run = 0; run < runEnds.length; run++) {
            Arrays.fill(states, run == 0 ? 0 : runEnds[run - 1], runEnds[run], runStates[run]);
        }
        patches.forEach((index, state) -> states[index] = state);
        return states;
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
