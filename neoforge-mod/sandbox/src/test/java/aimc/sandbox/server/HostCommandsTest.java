package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Caller;
import com.google.gson.JsonParser;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HostCommandsTest {
    private static final String FENCE = "{name: corner, kind: position}, {name: with, kind: item},"
        + " {name: side, kind: choice, choices: [north, south]}, {name: high, kind: word, optional: true},"
        + " {name: note, kind: text, optional: true}";

    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private String add(String name, String arguments) {
        return host.ask("type: addCommand, name: '" + name + "', about: 'put§ up', arguments: [" + arguments + "]");
    }

    private List<String> options(Host who, String line) {
        return rig.server.controls().complete(new Caller(who.id, false, Vec.ZERO, null), line).options();
    }

    @Test
    void anAddedCommandIsParsedCompletedAndListed() {
        assertEquals("ok", add("fence", FENCE));
        assertEquals(List.of("fence"), options(host, "fen"));
        assertEquals(List.of("~ ~ ~"), options(host, "fence "));
        assertEquals(List.of("oak_fence", "oak_fence_gate"), options(host, "fence 1 2 3 oak_fen").stream().sorted()
            .toList());
        assertEquals(List.of("north", "south"), options(host, "fence 1 2 3 dirt "));
        rig.type(host, false, "fence ~1 2 3 dirt SOUTH -2 for the sheep");
        assertEquals(JsonParser.parseString(
                "{type: fence, corner: [1, 2, 3], with: dirt, side: south, high: '-2', note: 'for the sheep'}"),
            JsonParser.parseString(host.last("command").get("command").getAsString()));
        String usage = "/agent fence <corner> <with> <side=north|south> [high] [note]";
        assertEquals(List.of("!expected north or south, not `up`; use " + usage),
            rig.type(host, false, "fence 1 2 3 dirt up"));
        assertTrue(rig.type(host, false, "help").get(0).endsWith(usage + ": put  up"));
    }

    @Test
    void removingACommandRemovesEachOfItsForms() {
        SampleCommands.sendFrom(host);
        assertEquals("ok", host.ask("type: removeCommand, name: remember"));
        assertEquals(List.of(), options(host, "rem"));
    }

    @Test
    void itIsItsOwnersAloneAndGoesWithItsHost() {
        Host alex = rig.join("Alex");
        add("fence", "");
        assertEquals(List.of(), options(alex, "fen"));
        assertTrue(rig.type(alex, false, "fence").get(0).startsWith("!there is no /agent fence"));
        assertFalse(rig.type(null, true, "help").get(0).contains("/agent fence"));
        for (Runnable end : List.<Runnable>of(() -> host.ask("type: removeCommand, name: fence"),
            () -> host.ask("type: hello"), () -> rig.server.playerLeft(host.id))) {
            add("fence", "");
            assertEquals(List.of("fence"), options(host, "fen"));
            end.run();
            assertEquals(List.of(), options(host, "fen"));
        }
    }

    @Test
    void whatCouldPassForAnotherCommandIsRefused() {
        for (String name : List.of("stop", "admin", "json", "help")) {
            assertEquals("not_allowed", add(name, ""), name);
        }
        Map.of("admin list", "", "Goto", "", "x".repeat(33), "", "a", "{name: type, kind: text}",
            "b", "{name: 'a> <b', kind: word}", "c", "{name: on, kind: switch}", "d", "{name: e, kind: choice}",
            "f", "{name: g, kind: choice, choices: ['§k']}", "h", "7", "i", "{name: 'x y z', kind: word}")
            .forEach((name, arguments) -> assertEquals("malformed", add(name, arguments), name));
        assertEquals("malformed", add("j", "{name: at, kind: position, orFlag: type}"));
        assertEquals("malformed", host.ask("type: addCommand, name: k, keyword: 'a b', about: a, arguments: []"));
    }

    @Test
    void theirNumberAndSizeAreBounded() {
        assertEquals("too_large", add("wide", String.join(",", Collections.nCopies(13, "{name: a, kind: word}"))));
        for (int i = 0; i < 256; i++) {
            assertEquals("ok", add("extra" + i, ""));
        }
        assertEquals("too_large", add("more", ""));
        assertEquals("ok", add("extra0", FENCE));
    }

    @Test
    void aHostGetsAStatusAtTheTicksThatItAsksFor() {
        rig.rule("statusIntervalTicks", 100);
        rig.tick(68);
        assertEquals("too_large", host.ask("type: pace, every: " + Collections.nCopies(65, 1)));
        assertEquals("malformed", host.ask("type: pace, every: [0]"));
        assertEquals("ok", host.ask("type: pace, every: [7, 10], at: 73"));
        host.heard.clear();
        rig.tick(15);
        assertEquals(List.of(73, 77, 80, 84),
            host.all("status").stream().map(status -> status.get("tick").getAsInt()).toList());
    }
}
