package aimc.sandbox.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.server.AgentServer;
import com.google.gson.JsonObject;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LootTest {
    private final Rig rig = new Rig();

    private JsonObject page(int number) {
        return rig.steve.reply("type: loot, page: " + number).getAsJsonObject("data");
    }

    @Test
    void askingOftenGetsTheTableNoSoonerThanTicksDo() {
        // Each block takes a tenth of a millisecond.
        AtomicLong nanos = new AtomicLong();
        rig.server = new AgentServer(rig.world, () -> nanos.addAndGet(100_000));
        rig.world.attach(rig.server);
        for (int i = 0; i < 20; i++) {
            assertEquals(100, page(0).get("done").getAsInt());
        }
        rig.tick(11);
        int pages = page(0).get("pages").getAsInt();
        assertTrue(page(pages - 1).toString().length() < 40_000);
        assertFalse(page(pages).get("page").isJsonObject());
    }
}
