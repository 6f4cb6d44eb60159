package aimc.core.terminal;

import aimc.core.terminal.Grid.Spot;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The cells from one to another in reading order, both included. Either may come first. */
record Selection(Spot anchor, Spot end) {
    /** The run of cells without a space around that one. */
    static Selection word(Grid grid, Spot spot) {
        int first = spot.column();
        int last = spot.column();
        while (!grid.at(first - 1, spot.row()).text().equals(" ")) {
            first--;
        }
        while (!grid.at(last + 1, spot.row()).text().equals(" ")) {
            last++;
        }
        return new Selection(new Spot(first, spot.row()), new Spot(last, spot.row()));
    }

    /** A wide character is selected whole if either half is. */
    boolean covers(Grid grid, int column, int row) {
        return includes(column, row) || grid.at(column, row).text().isEmpty() && includes(column - 1, row)
            || grid.at(column + 1, row).text().isEmpty() && includes(column + 1, row);
    }

    String text(Grid grid) {
        return IntStream.rangeClosed(Math.min(anchor.row(), end.row()), Math.max(anchor.row(), end.row()))
            .mapToObj(row -> IntStream.range(0, grid.columns()).filter(column -> covers(grid, column, row))
                .mapToObj(column -> grid.at(column, row).text()).collect(Collectors.joining()).stripTrailing())
            .collect(Collectors.joining("\n"));
    }

    private boolean includes(int column, int row) {
        return Integer.signum(order(anchor, column, row)) * Integer.signum(order(end, column, row)) <= 0;
    }

    private static int order(Spot spot, int column, int row) {
        return spot.row() == row ? spot.column() - column : spot.row() - row;
    }
}
