package aimc.core.perception;

import aimc.core.geometry.Pos;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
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
        for (int i = 1; i <= states.length; i++) {
            if (i == states.length || states[i] != states[i - 1]) {
                if (runs == runEnds.length) {
                    resize(runs * 2);
                }
                runStates[runs] = states[i - 1];
                runEnds[runs++] = (char) i;
            }
        }
        resize(runs);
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

    void copyTo(int[] states) {
        for (int run = 0; run < runEnds.length; run++) {
            Arrays.fill(states, run == 0 ? 0 : runEnds[run - 1], runEnds[run], runStates[run]);
        }
        patches.forEach((index, state) -> states[index] = state);
    }

    JsonObject message(Pos at) {
        Map<Integer, Integer> palette = new LinkedHashMap<>();
        ByteBuffer runs = ByteBuffer.allocate(runEnds.length * 4).order(ByteOrder.LITTLE_ENDIAN);
        for (int run = 0; run < runEnds.length; run++) {
            int index = palette.computeIfAbsent(runStates[run], state -> palette.size());
            runs.putChar((char) index).putChar((char) (runEnds[run] - (run == 0 ? 0 : runEnds[run - 1])));
        }
        JsonObject message = Json.message("section", "at", List.of(at.x(), at.y(), at.z()),
            "palette", palette.keySet());
        return isUniform() ? message : Json.with(message, "runs", Base64.getEncoder().encodeToString(runs.array()));
    }
}
