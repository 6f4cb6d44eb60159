package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Controls;
import aimc.core.port.Controls.Harm;
import aimc.core.port.Controls.RightClick;
import aimc.core.port.Player;
import aimc.sandbox.entity.Entity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerInteractionsTest {
    private final Rig rig = new Rig();
    private final Controls controls = rig.server.controls();
    private final Body bob = rig.body(rig.bob);

    private Controls.Response click(Host host, boolean holding, boolean sneaking) {
        rig.tick(10);
        return press(host, new RightClick(holding, false, sneaking));
    }

    private Controls.Response press(Host host, RightClick click) {
        return controls.rightClick(bob, rig.world.player(host.id).orElseThrow(), click);
    }

    private int dirt(Entity entity) {
        return Rig.count("dirt", List.of(entity));
    }

    @Test
    void theOwnerOpensItHandsThingsOverAndTakesThemBack() {
        assertEquals(Controls.Response.OPEN_INVENTORY, click(rig.steve, false, false));
        rig.give(rig.bob, "stone", 26 * 64);
        rig.give(rig.bob, "dirt", 60);
        rig.give(rig.steve.player(), "dirt", 10);
        assertEquals(Controls.Response.NOTHING, click(rig.steve, true, false));
        assertEquals(List.of(64, 6), List.of(dirt(rig.bob), dirt(rig.steve.player())));
        click(rig.steve, true, true);
        assertEquals("Steve: [Bob] its inventory is full", rig.told.get(1));
        click(rig.steve, false, true);
        assertEquals(List.of(0, 70), List.of(dirt(rig.bob), dirt(rig.steve.player())));
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "false, true"})
    void nobodyElseDoes(boolean holding, boolean sneaking) {
        Host alex = rig.join("Alex");
        alex.spawn("Ann");
        rig.give(rig.bob, "dirt", 5);
        rig.give(alex.player(), "dirt", 7);
        assertEquals(Controls.Response.NOTHING, click(alex, holding, sneaking));
        assertEquals(List.of(5, 7), List.of(dirt(rig.bob), dirt(alex.player())));
        assertEquals(List.of(true, false),
            List.of(controls.mayHurt(bob, rig.steve.id, Harm.DIRECT), controls.mayHurt(bob, alex.id, Harm.DIRECT)));
    }

    @Test
    void itsInventoryShutsBeyondEightBlocksAndWhenItIsGone() {
        Player steve = rig.world.player(rig.steve.id).orElseThrow();
        rig.world.teleport(rig.steve.player(), new Vec(8.6, 64, 0.5));
        assertFalse(controls.mayOpen(bob, steve));
        rig.world.teleport(rig.steve.player(), new Vec(8.4, 64, 0.5));
        assertTrue(controls.mayOpen(bob, steve));
        rig.world.kill(rig.bob);
        assertFalse(controls.mayOpen(bob, steve));
    }

    @ParameterizedTest
    @CsvSource({"4, 50", "7, 50", "1, 1500"})
    void aHeldButtonTakesEverythingAndHandsNothingBack(int ticksApart, long tickMillis) {
        rig.tickMillis = tickMillis;
        rig.give(rig.bob, "dirt", 5);
        press(rig.steve, new RightClick(false, false, true));
        for (int repeat = 0; repeat < 10; repeat++) {
            rig.tick(ticksApart);
            press(rig.steve, new RightClick(true, false, true));
        }
        assertEquals(List.of("Steve: [Bob] gave you 5 minecraft:dirt"), rig.told);
        click(rig.steve, true, false);
        assertEquals(5, dirt(rig.bob));
    }

    @Test
    void aStrangersHeldButtonIsAnsweredOnceAndDoesNotHinderTheOwner() {
        Host alex = rig.join("Alex");
        press(alex, new RightClick(false, false, false));
        press(alex, new RightClick(false, false, false));
        assertEquals(List.of("Alex: Bob answers only to its owner"), rig.told);
        assertEquals(Controls.Response.OPEN_INVENTORY, press(rig.steve, new RightClick(false, false, false)));
    }

    @ParameterizedTest
    @CsvSource({"true, false, NOTHING, 0", "true, true, NOTHING, 1", "false, false, OPEN_INVENTORY, 0"})
    void raisingAShieldGivesNoSwordAway(boolean holding, boolean sneaking, Controls.Response response, int given) {
        rig.give(rig.steve.player(), "iron_sword", 1);
        assertEquals(response, press(rig.steve, new RightClick(holding, true, sneaking)));
        assertEquals(given, Rig.count("iron_sword", List.of(rig.bob)));
    }

    @Test
    void notEvenItsOwnersSweepOrPetHurtsIt() {
        assertFalse(controls.mayHurt(bob, rig.steve.id, Harm.SWEEP));
        assertFalse(controls.mayHurt(bob, rig.steve.id, Harm.PET));
    }
}
