package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimc.core.geometry.Pos;
import aimc.core.perception.HostCopy;
import aimc.core.perception.View;
import aimc.core.port.DimensionAccess;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a host knows of the world after reading these messages. */
final class HostView {
    /** Every state that a section, a change, a query's answer or a step's outcome named. */
    final Set<Integer> named = new HashSet<>();
    private final Map<Pos, int[]> sections = new HashMap<>();

    HostView(List<JsonObject> messages) {
        for (JsonObject message : messages) {
            switch (message.get("type").getAsString()) {
                case "level" -> sections.clear();
                case "section" -> readSection(message);
                case "cells" -> readCells(ints(message.get("cells")));
                default -> readData(message.getAsJsonObject("data"));
            }
        }
    }

    static int[] ints(JsonElement list) {
        return new Gson().fromJson(list, int[].class);
    }

    int at(int x, int y, int z) {
        int[] section = sections.get(new Pos(x >> 4, y >> 4, z >> 4));
        int state = section == null ? DimensionAccess.NOT_LOADED : section[index(x, y, z)];
        return state == HostCopy.COVERED ? View.HIDDEN : state;
    }

    private static int index(int x, int y, int z) {
        return (y & 15) << 8 | (z & 15) << 4 | x & 15;
    }

    private void readSection(JsonObject message) {
        int[] palette = ints(message.get("palette"));
        IntStream.of(palette).forEach(named::add);
        int[] states = new int[4096];
        Arrays.fill(states, palette[0]);
        if (message.has("runs")) {
            CharBuffer runs = ByteBuffer.wrap(Base64.getDecoder().decode(message.get("runs").getAsString()))
                .order(ByteOrder.LITTLE_ENDIAN).asCharBuffer();
            int end = 0;
            while (runs.hasRemaining()) {
                int state = palette[runs.get()];
                int start = end;
                end += runs.get();
                Arrays.fill(states, start, end, state);
            }
            assertEquals(states.length, end);
        }
        int[] at = ints(message.get("at"));
        sections.put(new Pos(at[0], at[1], at[2]), states);
    }

    private void readCells(int[] cells) {
        for (int i = 0; i < cells.length; i += 4) {
            int[] section = sections.get(new Pos(cells[i] >> 4, cells[i + 1] >> 4, cells[i + 2] >> 4));
            section[index(cells[i], cells[i + 1], cells[i + 2])] = cells[i + 3];
            named.add(cells[i + 3]);
        }
    }

    private void readData(JsonObject data) {
        if (data != null) {
            Stream.of("broken", "placed").filter(data::has).forEach(key -> named.add(data.get(key).getAsInt()));
            if (data.has("states")) {
                IntStream.of(ints(data.get("states"))).forEach(named::add);
            }
        }
    }
}
