package aimc.core.terminal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The screen at one moment. It never changes, so it is drawn without a lock. {@code cursor} is null while hidden. */
public record Grid(int columns, List<List<Cell>> lines, Spot cursor, boolean applicationCursor) {
    public static final int MOST_CELLS_ACROSS = 1000;
    public static final Grid EMPTY = new Grid(0, List.of(), null, false);

    /** A cell's place, from 0 at the top left. */
    public record Spot(int column, int row) { }

    public int rows() {
        return lines.size();
    }

    /** Blank outside the grid. */
    public Cell at(int column, int row) {
        boolean held = row >= 0 && row < rows() && column >= 0 && column < lines.get(row).size();
        return held ? lines.get(row).get(column) : Cell.BLANK;
    }

    /** The grid after a host's {@code frame}. A malformed one throws a RuntimeException. */
    Grid after(JsonObject frame) {
        int width = extent(frame, "columns");
        int height = extent(frame, "rows");
        List<List<Cell>> next =
            new ArrayList<>(width == columns && height == rows() ? lines : Collections.nCopies(height, List.of()));
        for (JsonElement line : frame.getAsJsonArray("lines")) {
            JsonArray parts = line.getAsJsonArray();
            next.set(parts.get(0).getAsInt(), cells(parts.get(1).getAsJsonArray(), width));
        }
        Spot spot = frame.get("cursor") instanceof JsonArray at
            ? new Spot(at.get(0).getAsInt(), at.get(1).getAsInt()) : null;
        return new Grid(width, List.copyOf(next), spot, frame.get("applicationCursor").getAsBoolean());
    }

    private static int extent(JsonObject frame, String name) {
        int extent = frame.get(name).getAsInt();
        if (extent < 1 || extent > MOST_CELLS_ACROSS) {
            throw new IllegalArgumentException("a frame cannot have " + extent + " " + name);
        }
        return extent;
    }

    private static List<Cell> cells(JsonArray runs, int width) {
        List<Cell> cells = new ArrayList<>();
        for (JsonElement element : runs) {
            JsonArray run = element.getAsJsonArray();
            List<String> texts = run.get(3) instanceof JsonArray each
                ? each.asList().stream().map(JsonElement::getAsString).toList()
                : run.get(3).getAsString().chars().mapToObj(Character::toString).toList();
            int foreground = run.get(0).getAsInt();
            int background = run.get(1).getAsInt();
            int flags = run.get(2).getAsInt();
            texts.forEach(text -> cells.add(new Cell(text, foreground, background, flags)));
        }
        return List.copyOf(cells.subList(0, Math.min(width, cells.size())));
    }
}
