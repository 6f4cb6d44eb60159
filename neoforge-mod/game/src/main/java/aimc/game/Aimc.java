package aimc.game;

import aimc.core.port.Body;
import aimc.game.entity.AgentEntity;
import aimc.game.net.FramePayload;
import aimc.game.world.LiveGame;
import aimc.game.world.LiveLevel;
import aimc.game.world.PlacedBlocks;
import net.minecraft.core.registries.Registries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.MobCategory;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.common.Mod;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.world.chunk.RegisterTicketControllersEvent;
import net.neoforged.neoforge.event.entity.EntityAttributeCreationEvent;
import net.neoforged.neoforge.network.event.RegisterConfigurationTasksEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.registries.DeferredHolder;
import net.neoforged.neoforge.registries.DeferredRegister;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mod's entry point on both sides. */
@Mod(Aimc.ID)
public final class Aimc {
    public static final String ID = "aimc";
    public static final Logger LOG = LoggerFactory.getLogger("AIMC");

    private static final DeferredRegister<EntityType<?>> ENTITY_TYPES =
        DeferredRegister.create(Registries.ENTITY_TYPE, ID);

    public static final DeferredHolder<EntityType<?>, EntityType<AgentEntity>> AGENT = ENTITY_TYPES.register("agent",
        () -> EntityType.Builder.of(AgentEntity::new, MobCategory.MISC).sized((float) Body.WIDTH, (float) Body.HEIGHT)
            .eyeHeight((float) Body.EYE_HEIGHT).clientTrackingRange(10).updateInterval(2).noSummon()
            .build(ID + ":agent"));

    public Aimc(IEventBus modBus, ModContainer container) {
        ENTITY_TYPES.register(modBus);
        PlacedBlocks.TYPES.register(modBus);
        modBus.addListener(EntityAttributeCreationEvent.class,
            event -> event.put(AGENT.get(), AgentEntity.attributes()));
        modBus.addListener(RegisterTicketControllersEvent.class, event -> event.register(LiveLevel.TICKETS));
        modBus.addListener(RegisterPayloadHandlersEvent.class, event -> FramePayload.register(event,
            (player, frame) -> LiveGame.running().ifPresent(game -> game.receive(player, frame))));
        modBus.addListener(RegisterConfigurationTasksEvent.class, FramePayload::requireOnClient);
        ServerSettings.register(modBus, container);
        ServerEvents.register(NeoForge.EVENT_BUS);
    }

    public static ResourceLocation id(String path) {
        return ResourceLocation.fromNamespaceAndPath(ID, path);
    }
}
