package aimc.game;

import aimc.game.common.Aimc;
import aimc.game.config.ServerSettings;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.ModEntities;
import aimc.game.net.FramePayload;
import aimc.game.world.LiveDimension;
import aimc.game.world.LiveGame;
import aimc.game.world.PlacedBlocks;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.common.Mod;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.world.chunk.RegisterTicketControllersEvent;
import net.neoforged.neoforge.event.entity.EntityAttributeCreationEvent;
import net.neoforged.neoforge.network.event.RegisterConfigurationTasksEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;

/** The mod's entry point on both sides. */
@Mod(Aimc.ID)
public final class AimcMod {
    public AimcMod(IEventBus modBus, ModContainer container) {
        ModEntities.ENTITY_TYPES.register(modBus);
        PlacedBlocks.TYPES.register(modBus);
        modBus.addListener(EntityAttributeCreationEvent.class,
            event -> event.put(ModEntities.AGENT.get(), AgentEntity.attributes()));
        modBus.addListener(RegisterTicketControllersEvent.class, event -> event.register(LiveDimension.SAVED_TICKETS));
        modBus.addListener(RegisterPayloadHandlersEvent.class, event -> FramePayload.register(event,
            (player, frame) -> LiveGame.running().ifPresent(game -> game.receive(player, frame))));
        modBus.addListener(RegisterConfigurationTasksEvent.class, FramePayload::requireOnClient);
        ServerSettings.register(modBus, container);
        ServerEvents.register(NeoForge.EVENT_BUS);
    }
}
