package aimc.game.world;

import aimc.core.port.Controls;
import aimc.core.port.Stack;
import aimc.core.steps.InventorySearch;
import aimc.game.entity.AgentHandler;
import java.util.List;
import java.util.UUID;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.player.Player;

/** Takes an entity's news and questions to the core. */
record LiveAgentHandler(LiveGame game, LiveBody body) implements AgentHandler {
    @Override
    public void damaged(float amount, String cause) {
        game.bodies().tell(hooks -> hooks.bodyDamaged(body, amount, cause));
    }

    @Override
    public void died(String cause) {
        List<Stack> drops = InventorySearch.all(body.inventory());
        game.bodies().tell(hooks -> hooks.bodyDied(body, cause, drops));
    }

    @Override
    public boolean rightClicked(Player player, Controls.RightClick click) {
        return isInPerson(player) && game.controls().rightClick(body, new LivePlayer(game, (ServerPlayer) player),
            click) == Controls.Response.OPEN_INVENTORY;
    }

    @Override
    public boolean mayOpen(Player player) {
        return isInPerson(player) && game.permissions().mayOpen(body, new LivePlayer(game, (ServerPlayer) player));
    }

    @Override
    public boolean mayHurt(UUID player, Controls.Harm harm) {
        return body.owner() == null || game.permissions().mayHurt(body, player, harm);
    }

    /** Machines of other mods also click with their owner's identity. */
    private boolean isInPerson(Player player) {
        return body.isPresent() && game.online(player.getUUID()) == player && !player.isSpectator();
    }
}
