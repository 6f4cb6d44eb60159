package aimc.game.client;

import aimc.core.client.Notice;
import net.minecraft.client.KeyMapping;
import net.neoforged.neoforge.client.event.RegisterKeyMappingsEvent;
import org.lwjgl.glfw.GLFW;

/** The key that runs {@code /agent stop}. It does not wait behind chat, and works with chat turned off. */
final class StopKey {
    private final GameClient client;
    private final Notices notices;
    private KeyMapping key;
    private boolean held;

    StopKey(GameClient client, Notices notices) {
        this.client = client;
        this.notices = notices;
    }

    void register(RegisterKeyMappingsEvent event) {
        // Not sooner: mods are constructed in parallel, and a mapping adds itself to unguarded tables.
        key = new KeyMapping("key.aimc.stop", GLFW.GLFW_KEY_END, "key.categories.aimc");
        event.register(key);
    }

    void tick() {
        boolean pressed = false;
        while (key.consumeClick()) {
            pressed = true;
        }
        // A key that is held repeats.
        if (pressed && !held) {
            stop();
        }
        held = key.isDown();
    }

    private void stop() {
        if (GameClient.serverHasMod()) {
            client.link().agentCommand("stop").thenAccept(result ->
                notices.accept(result.ok() ? Notice.info(result.output()) : Notice.problem(result.output())));
        } else {
            notices.accept(Notice.problem(GameClient.NO_MOD));
        }
    }
}
