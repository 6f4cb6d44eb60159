package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
    private static final String FORMAT_1 = """
        {"version":1,"owners":[{"id":"%s","name":"Steve","narrate":true,\
        "trusted":{"00000000-0000-0000-0000-000000000007":"Alex"},"agent":{"id":"%s","name":"Bob",\
        "level":"minecraft:overworld","position":{"x":0.5,"y":64.0,"z":0.5},"health":20.0}}],\
        "retired":["00000000-0000-0000-0000-000000000009"]}""";

    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    private void moveSteve(double x) {
        rig.world.teleport(host.player(), new Vec(x, 64, -2.5));
        rig.tick(2);
    }

    private void restart(UnaryOperator<String> edit) {
        rig.give(rig.bob, "dirt", 5);
        rig.restart(edit.apply(rig.server.save()));
        host.ask("type: hello");
    }

    @Test
    void formatOneIsReadWholeAndWrittenBackTheSame() {
        String saved = FORMAT_1.formatted(host.id, rig.bob.id());
        restart(text -> saved);
        assertEquals(saved, rig.server.save());
        assertEquals(List.of("Bob", "unloaded"), List.of(host.agent("name"), host.agent("state")));
        assertTrue(host.last("settings").toString().matches(".*\"narrate\":true.*\"Alex\".*"));
    }

    @Test
    void aTaskLoadsAnAgentThatWasSavedFarAway() {
        moveSteve(1000);
        rig.restart(rig.server.save());
        host.ask("type: hello");
        host.ask("type: task, label: come");
        rig.tick(2);
        assertEquals("active", host.agent("state"));
    }

    @Test
    void anAgentReplacedBeforeARestartStillGoesEvenIfItsSuccessorHas() {
        rig.give(rig.bob, "dirt", 5);
        moveSteve(1000);
        host.spawn("Rob");
        host.ask("type: despawn");
        rig.restart(rig.server.save());
        moveSteve(20);
        assertEquals(List.of(), rig.agents());
        assertEquals(5, Rig.count("dirt", rig.world.entities()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "{\"version\":1}", "{\"version\":1,\"retired\":[],\"owners\":[{}]}",
        "{\"version\":2,\"more\":true}"})
    void aRosterThatCannotBeReadCostsNoAgentAndIsNotLost(String saved) {
        restart(text -> saved);
        rig.server.bodyLoaded(rig.body(rig.bob));
        assertEquals("ok", host.ask("type: give"));
        assertEquals(1, rig.logged.size());
        assertTrue(rig.server.save().equals(saved) || rig.logged.get(0).endsWith("It was: " + saved));
    }
}
