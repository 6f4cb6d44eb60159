package aimc.game.world;

import java.lang.reflect.Method;
import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.entity.Entity;
import net.neoforged.fml.ModList;

/**
 * Asks FTB Chunks whether the owner could do something in person. A team that admits fake players admits all of them,
 * so the fake player's own events would let in any stranger's agent. Those events cannot be posted again for the
 * real owner, as other mods would act on them. Open Parties and Claims goes by the id, and needs nothing.
 */
final class OwnersClaims {
    /** The names of the mod's own constants. */
    enum Protection { EDIT_BLOCK, INTERACT_BLOCK, INTERACT_ENTITY }

    private static final String API = "dev.ftb.mods.ftbchunks.api.";

    private OwnersClaims() { }

    /** It throws if the mod is there but cannot be asked, so that the step fails. {@code target} may be null. */
    static boolean allow(ServerPlayer owner, Protection protection, ServerLevel level, BlockPos pos, Entity target) {
        if (!ModList.get().isLoaded("ftbchunks")) {
            return true;
        }
        ServerLevel ownersLevel = owner.serverLevel();
        try {
            // The mod takes the dimension from the player. This only sets a field, and moves nobody.
            owner.setServerLevel(level);
            Object api = Class.forName(API + "FTBChunksAPI").getMethod("api").invoke(null);
            Object manager = Class.forName(API + "FTBChunksAPI$API").getMethod("getManager").invoke(api);
            Class<?> protections = Class.forName(API + "Protection");
            Method prevents = Class.forName(API + "ClaimedChunkManager").getMethod("shouldPreventInteraction",
                Entity.class, InteractionHand.class, BlockPos.class, protections, Entity.class);
            return !(Boolean) prevents.invoke(manager, owner, InteractionHand.MAIN_HAND, pos,
                protections.getField(protection.name()).get(null), target);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("FTB Chunks would not say what the owner may do", e);
        } finally {
            owner.setServerLevel(ownersLevel);
        }
    }
}
