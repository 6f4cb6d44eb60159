package aimc.sandbox.entity;

import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.sandbox.commands.ChatCommands;
import aimc.sandbox.world.Scene;
import java.util.List;
import java.util.function.BooleanSupplier;

/** An agent that does nothing, at 0 64 0 and facing east, at midnight on flat ground. */
abstract class Arena {
    final Scene scene = new Scene();
    final Body body = scene.stand(0, 64, 0);
    final Agent agent = (Agent) scene.entity(body.id());
    final ChatCommands commands = new ChatCommands(scene.world, text -> { });

    Arena() {
        scene.world.teleport(scene.entity(scene.player.id()), new Vec(0.5, 64, -20.5));
        scene.world.setDayTime(18_000);
        scene.tick(1).events.clear();
    }

    void run(String command) {
        var result = commands.run(null, "/" + command.replace("AGENT", "@e[type=aimc:agent]"));
        assertTrue(result.ok(), result::toString);
    }

    /** {@code what} is a type, and may go on with NBT. */
    Monster summon(String what, double x) {
        String[] parts = (what + " ").split(" ", 2);
        run("summon " + parts[0] + " " + x + " 64 0.5 " + parts[1]);
        List<Entity> all = scene.world.entities();
        return (Monster) all.get(all.size() - 1);
    }

    int ticksUntil(BooleanSupplier done) {
        int ticks = 0;
        for (; !done.getAsBoolean(); ticks++) {
            assertTrue(ticks < 1000, () -> "it never happens: " + scene.events);
            scene.tick(1);
        }
        return ticks;
    }

    /** The damage of the next hit. */
    float nextWound() {
        float before = agent.health();
        ticksUntil(() -> agent.health() < before);
        return before - agent.health();
    }
}
