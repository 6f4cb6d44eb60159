package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class MissingBodyTest {
    private final Rig rig = new Rig();
    private final Body bob = rig.body(rig.bob);

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            rig.steve.send("{type: ping}");
            rig.tick(1);
        }
    }

    private boolean hasAgent() {
        return rig.steve.last("status").get("agent") instanceof JsonObject;
    }

    /** What the game reports when another mod discards the entity. */
    private void discard() {
        bob.remove();
        rig.server.bodyUnloaded(bob);
    }

    @Test
    void oneThatAModRemovedIsGivenUpAndCanBeReplaced() {
        rig.steve.ask("type: task, label: goto");
        discard();
        run(90);
        assertEquals("unloaded", rig.steve.agent("state"));
        run(20);
        assertFalse(hasAgent());
        assertEquals("despawned", rig.steve.last("event").get("event").getAsString());
        assertEquals(List.of("Steve: Bob is no longer at 0 64 0, where it was last seen; another mod may have "
            + "removed it"), rig.told);
        assertEquals("Ann is here", rig.steve.reply("type: spawn, name: Ann").get("message").getAsString());
    }

    @Test
    void oneThatTurnsUpLaterIsTakenBack() {
        discard();
        run(110);
        rig.server.bodyLoaded(rig.world.overworld().spawn(bob.id(), rig.steve.id, "Bob", new Vec(5.5, 64, 0.5)));
        run(30);
        assertEquals("active", rig.steve.agent("state"));
    }

    @Test
    void oneInAnUnloadedChunkIsWaitedFor() {
        rig.world.teleport(rig.bob, new Vec(900.5, 64, 0.5));
        run(300);
        assertEquals("unloaded", rig.steve.agent("state"));
    }

    @Test
    void oneThatStandsThereUnreadIsNotMissing() {
        rig.server.bodyUnloaded(bob);
        run(300);
        assertTrue(hasAgent());
    }
}
