package aimc.game.entity;

import aimc.core.port.Controls;
import java.util.UUID;
import net.minecraft.world.entity.player.Player;

/** The server's side of one agent: it hears what happens to the entity, and decides what players may do to it. */
public interface AgentHandler {
    void damaged(float amount, String cause);

    void died(String cause);

    /** Whether the player is to be shown its inventory. */
    boolean rightClicked(Player player, Controls.RightClick click);

    boolean mayOpen(Player player);

    boolean mayHurt(UUID player, Controls.Harm harm);
}
