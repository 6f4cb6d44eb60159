package aimc.game.world;

import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.item.ItemEntity;
import net.neoforged.neoforge.event.entity.item.ItemTossEvent;
import net.neoforged.neoforge.event.entity.living.LivingDropsEvent;

/** Notes which player an item fell from. The game notes none at a death, and names a thrower only while online. */
public final class DroppedItems {
    private static final String KEY = "aimc:dropped_by";

    private DroppedItems() { }

    public static void tossed(ItemTossEvent event) {
        event.getEntity().getPersistentData().putUUID(KEY, event.getPlayer().getUUID());
    }

    public static void died(LivingDropsEvent event) {
        if (event.getEntity() instanceof ServerPlayer player) {
            event.getDrops().forEach(item -> item.getPersistentData().putUUID(KEY, player.getUUID()));
        }
    }

    static boolean isAnothers(ItemEntity item, UUID player) {
        return item.getPersistentData().hasUUID(KEY) && !item.getPersistentData().getUUID(KEY).equals(player);
    }
}
