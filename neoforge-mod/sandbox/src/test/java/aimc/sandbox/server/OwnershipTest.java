package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.world.Scene;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnershipTest {
    private final Rig rig = new Rig();
    private final Host alex = rig.join("Alex");

    private void sendAsIfSteve(String fields) {
        alex.send("{ref: 0, owner: '" + rig.steve.id + "', agent: '" + rig.bob.id() + "', " + fields + "}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"type: despawn, drop: true", "type: rename, name: Mine", "type: give", "type: halt",
        "type: hello", "type: task", "type: say, message: hi", "type: look, at: [9, 9, 9]", "type: teleport",
        "type: equip, item: 'minecraft:dirt', hand: off", "type: trust, player: Alex, on: true",
        "type: narrate, on: true", "type: batch, id: 9, steps: [{op: wait, ticks: 1}]"})
    void aSecondHostCannotTouchTheFirstsAgentWithOrWithoutOneOfItsOwn(String fields) {
        rig.rule("allowTeleport", true);
        rig.give(rig.bob, "dirt", 5);
        rig.steve.start("{op: wait, ticks: 5}");
        JsonElement before = rig.steve.last("status").get("agent");
        sendAsIfSteve(fields);
        alex.spawn("Eve");
        sendAsIfSteve(fields);
        rig.tick(6);
        assertEquals(List.of("1.0 ok"), rig.steve.outcomes());
        for (String field : List.of("id", "name", "x", "y", "z", "yaw", "pitch")) {
            assertEquals(before.getAsJsonObject().get(field).getAsString(), rig.steve.agent(field));
        }
        assertEquals(Scene.stack("dirt", 5), rig.bob.slots().orElseThrow().get(0));
        assertEquals(1, rig.steve.all("settings").size());
        assertTrue(rig.told.stream().noneMatch(line -> line.contains("Bob")), rig.told.toString());
    }

    @Test
    void aHostHearsNothingOfAnothersAgent() {
        rig.give(rig.bob, "dirt", 5);
        assertEquals("ok", rig.steve.run(Rig.place(1, 64, 0, "dirt")));
        assertEquals(Set.of("rules", "settings", "inventory", "status", "reply"),
            alex.heard.stream().map(message -> message.get("type").getAsString()).collect(Collectors.toSet()));
        assertFalse(alex.heard.toString().contains("dirt") || alex.heard.toString().contains("Bob"));
    }

    @Test
    void anotherAgentCanBeNeitherPickedUpNorBuiltInto() {
        Entity eve = alex.spawn("Eve");
        rig.world.teleport(eve, new Vec(1.5, 64, 0.5));
        rig.give(eve, "dirt", 1);
        assertEquals("out_of_reach", alex.run("{op: pickup, entity: '" + rig.bob.id() + "'}"));
        assertEquals("no_effect", alex.run(Rig.place(0, 64, 0, "dirt")));
    }

    @Test
    void oneHostsFloodDoesNotUseUpAnothersAllowance() {
        alex.send(String.join(",", Collections.nCopies(500, "{type: ping}")));
        assertEquals("too_fast", alex.ask("type: ping"));
        assertEquals("ok", rig.steve.ask("type: ping"));
    }

    @Test
    void aDistantPlayerAndTheirSurroundingsStayUnknown() {
        rig.rule("allowTeleport", true);
        rig.world.teleport(alex.player(), new Vec(500, 64, 0));
        JsonArray players = rig.steve.reply("type: players").getAsJsonObject("data").getAsJsonArray("players");
        assertTrue(players.get(0).getAsJsonObject().has("x"));
        assertEquals(Set.of("id", "name"), players.get(1).getAsJsonObject().keySet());
        assertEquals("too_far", rig.steve.ask("type: blocks, at: [500, 64, 0], radius: 1"));
        assertEquals("too_far", rig.steve.ask("type: teleport, player: Alex"));
    }

    @Test
    void anAgentCannotPassForAPlayer() {
        assertEquals("bad_name", rig.steve.ask("type: rename, name: alex"));
        assertEquals("bad_name", rig.steve.ask("type: rename, name: 'x> <Alex'"));
        rig.steve.ask("type: say, message: 'hi\\n§<Alex> bye'");
        assertEquals(List.of("Steve: <Bob> hi <Alex> bye"), rig.told);
    }
}
