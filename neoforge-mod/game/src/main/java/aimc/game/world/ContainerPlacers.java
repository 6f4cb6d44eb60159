package aimc.game.world;

import java.util.Optional;
import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.neoforged.neoforge.event.level.BlockEvent;

/** Who placed a container. That is kept in its block entity, and so goes when the block does. */
public final class ContainerPlacers {
    private static final String KEY = "aimc:placer";

    private ContainerPlacers() { }

    /** An agent places as a fake player with its owner's identity. */
    public static void placed(BlockEvent.EntityPlaceEvent event) {
        BlockEntity entity = event.getLevel().getBlockEntity(event.getPos());
        // The event also comes when an item only changes a block, as a wrench does.
        boolean isNew = !event.getBlockSnapshot().getState().is(event.getPlacedBlock().getBlock());
        if (entity != null && isNew && event.getEntity() instanceof ServerPlayer player) {
            entity.getPersistentData().putUUID(KEY, player.getUUID());
            entity.setChanged();
        }
    }

    static Optional<UUID> of(BlockEntity entity) {
        return Optional.ofNullable(entity).map(BlockEntity::getPersistentData).filter(data -> data.hasUUID(KEY))
            .map(data -> data.getUUID(KEY));
    }
}
