package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerRulesTest {
    private final Rig rig = new Rig();
    private final Host host = rig.steve;

    @ParameterizedTest
    @ValueSource(strings = {"type: spawn", "type: task, label: work", "type: say, message: hi", "type: teleport",
        "type: look, at: [0, 0, 0]", "type: equip, item: 'minecraft:dirt'", "type: rename, name: Rob"})
    void withoutAllowAgentsNoAgentComesOrActs(String fields) {
        rig.rule("allowAgents", false);
        JsonObject reply = host.reply(fields);
        assertEquals("not_allowed", Host.verdict(reply));
        assertEquals("the server's rule allowAgents is off", reply.get("message").getAsString());
    }

    @Test
    void turningAllowAgentsOffHaltsAnAgentButLetsItsOwnerHaveTheItems() {
        rig.give(rig.bob, "dirt", 5);
        host.start("{op: wait, ticks: 50}");
        rig.rule("allowAgents", false);
        rig.tick(1);
        host.start(Rig.walk(1));
        assertEquals(List.of("1.0 not_allowed", "2.0 not_allowed"), host.outcomes());
        assertFalse(host.last("rules").getAsJsonObject("rules").get("allowAgents").getAsBoolean());
        assertEquals("ok", host.ask("type: give, count: 1"));
        assertEquals("ok", host.ask("type: despawn"));
        assertEquals(5, Rig.count("dirt", List.of(host.player())));
    }

    @ParameterizedTest
    @CsvSource({"allowMining, not_allowed, ok", "allowPlacing, ok, not_allowed"})
    void miningAndPlacingCanEachBeForbidden(String rule, String digging, String placing) {
        rig.rule(rule, false);
        rig.set(1, 64, 0, "dirt");
        rig.give(rig.bob, "dirt", 1);
        assertEquals(digging, host.run(Rig.dig(1, 64, 0, "dirt")));
        assertEquals(placing, host.run(Rig.place(-1, 64, 0, "dirt")));
        assertEquals(rig.block(1, 64, 0), rig.block(-1, 64, 0));
    }

    @ParameterizedTest
    @CsvSource({"false, not_allowed", "true, ok"})
    void teleportingNeedsAllowTeleport(boolean allowed, String verdict) {
        rig.rule("allowTeleport", allowed);
        assertEquals(verdict, host.ask("type: teleport"));
        assertEquals(allowed, rig.bob.position().distance(host.player().position()) < 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void othersHearAnAgentOnlyWithPublicChat(boolean open) {
        rig.rule("publicChat", open);
        Host alex = rig.join("Alex");
        host.ask("type: say, message: hi");
        rig.tick(1);
        assertTrue(rig.told.contains("Steve: <Bob> hi"));
        assertEquals(open, rig.told.contains("Alex: <Bob> hi"));
        assertEquals(open ? 1 : 0, alex.all("speech").size());
    }

    @ParameterizedTest
    @CsvSource({"false, 17", "true, 20"})
    void anInvulnerableAgentIsNotHurt(boolean invulnerable, float health) {
        rig.rule("invulnerable", invulnerable);
        rig.tick(1);
        rig.bob.hurt(3, "minecraft:fall");
        assertEquals(health, rig.bob.health());
    }

    @ParameterizedTest
    @CsvSource({"2, 2, ok", "2, 3, out_of_reach", "4.5, 5, ok", "4.5, 6, out_of_reach", "8, 8, ok"})
    void reachIsMeasuredFromTheEyes(double reach, int x, String verdict) {
        rig.rule("reach", reach);
        rig.set(x, 65, 0, "dirt");
        assertEquals(verdict, host.run(Rig.dig(x, 65, 0, "dirt")));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 5.612", "1, 7.127", "2, 5.612"})
    void moveSpeedScalesASprintAndItJumpsOnlyIfThatGains(double speed, double pace) {
        rig.rule("moveSpeed", speed);
        host.start(Rig.walk(IntStream.range(1, 60).toArray()));
        rig.tick(40);
        double from = rig.bob.position().x();
        rig.tick(24);
        assertEquals(pace * speed, (rig.bob.position().x() - from) / 1.2, 0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 30", "3, 5", "100, 1"})
    void mineSpeedMultiplierScalesADig(double multiplier, int ticks) {
        rig.rule("mineSpeedMultiplier", multiplier);
        rig.set(1, 64, 0, "dirt");
        assertEquals(ticks, host.time(Rig.dig(1, 64, 0, "dirt")));
    }

    @ParameterizedTest
    @CsvSource({"1, 40", "8, 5", "40, 1"})
    void anIdleHostGetsAStatusAtTheSetInterval(int interval, int statuses) {
        rig.rule("statusIntervalTicks", interval);
        rig.tick(10);
        host.heard.clear();
        rig.tick(40);
        assertEquals(statuses, host.all("status").size());
    }
}
