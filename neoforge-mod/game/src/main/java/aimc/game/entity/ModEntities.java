package aimc.game.entity;

import aimc.core.port.Body;
import aimc.game.common.Aimc;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.MobCategory;
import net.neoforged.neoforge.registries.DeferredHolder;
import net.neoforged.neoforge.registries.DeferredRegister;

/** The entity types that the mod registers. */
public final class ModEntities {
    public static final DeferredRegister<EntityType<?>> ENTITY_TYPES =
        DeferredRegister.create(Registries.ENTITY_TYPE, Aimc.ID);

    public static final DeferredHolder<EntityType<?>, EntityType<AgentEntity>> AGENT = ENTITY_TYPES.register("agent",
        () -> EntityType.Builder.of(AgentEntity::new, MobCategory.MISC).sized((float) Body.WIDTH, (float) Body.HEIGHT)
            .eyeHeight((float) Body.EYE_HEIGHT).clientTrackingRange(10).updateInterval(2).noSummon()
            .build(Aimc.ID + ":agent"));

    private ModEntities() { }
}
