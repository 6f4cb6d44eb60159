package aimc.sandbox.terminal;

import aimc.core.terminal.Grid;
import aimc.core.terminal.Layout;
import aimc.core.terminal.Terminal;
import aimc.core.terminal.TerminalLink;
import aimc.core.wire.Json;
import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Stands where the game's window does: it gives the core's terminal GLFW events, and reads its grid. It has a gateway
 * of its own, which no host is told of and the game does not have. Public for py4j's sake.
 */
public final class ScreenProbe {
    public static final Set<String> METHODS = Set.of("act", "await", "look", "picture");

    private static final Gson GSON = new Gson();

    /** Each type of event has only some of the fields. */
    private record Event(String type, int key, String name, int modifiers, String text, int x, int y, double amount,
        TerminalLink.Target target, Layout.Wish wish) { }

    private final TerminalLink link;
    private Terminal terminal;
    private String clipboard = "";

    public ScreenProbe(TerminalLink link) {
        this.link = link;
    }

    /** {@code events} is a JSON array. */
    public synchronized String act(String events) {
        try {
            List.of(GSON.fromJson(events, Event[].class)).forEach(this::act);
            return "{}";
        } catch (RuntimeException e) {
            return Json.object("error", e.toString()).toString();
        }
    }

    public String await(long seen, long timeoutMs) throws InterruptedException {
        return Json.object("changes", link.awaitChange(seen, timeoutMs)).toString();
    }

    /** Each cell is {@code [text, foreground, background, flags]}. */
    public synchronized String look() {
        Grid grid = link.grid();
        return Json.object("cells", IntStream.range(0, grid.rows()).mapToObj(row -> IntStream.range(0, grid.columns())
                .mapToObj(column -> grid.at(column, row))
                .map(cell -> List.of(cell.text(), cell.foreground(), cell.background(), cell.flags())).toList())
                .toList(),
            "cursor", grid.cursor(), "open", terminal != null, "clipboard", clipboard, "listing", link.listing(),
            "message", (terminal == null ? link.problem() : terminal.message()).orElse(null)).toString();
    }

    /** The screen as a PNG in base64. {@code font} is lines of a font in Unifont's hex format. */
    public synchronized String picture(String font) throws IOException {
        Picture picture = new Picture(font);
        terminal.draw(picture);
        return Json.object("png", picture.png()).toString();
    }

    private void act(Event event) {
        switch (event.type()) {
            case "list" -> link.refresh();
            case "kill" -> link.kill(event.name());
            case "clipboard" -> clipboard = event.text();
            case "open" -> terminal = new Terminal(link, event.target(), event.wish(), new Desk());
            case "fit" -> terminal.fit(event.x(), event.y());
            case "press" -> terminal.keyPressed(event.key(), event.name(), event.modifiers());
            case "release" -> terminal.keyReleased(event.key());
            case "char" -> event.text().chars().forEach(unit -> terminal.charTyped((char) unit, event.modifiers()));
            case "click" -> terminal.mousePressed(event.x(), event.y());
            case "drag" -> terminal.mouseDragged(event.x(), event.y());
            case "scroll" -> terminal.scrolled(event.x(), event.y(), event.amount(), event.modifiers() != 0);
            default -> throw new IllegalArgumentException("no event " + event.type());
        }
    }

    private final class Desk implements Terminal.Desk {
        @Override
        public boolean isMac() {
            return false;
        }

        @Override
        public String clipboard() {
            return clipboard;
        }

        @Override
        public void copy(String text) {
            clipboard = text;
        }

        @Override
        public void leave() {
            terminal.close();
            terminal = null;
        }
    }
}
