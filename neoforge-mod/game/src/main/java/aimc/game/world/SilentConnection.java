package aimc.game.world;

import io.netty.channel.embedded.EmbeddedChannel;
import java.util.Set;
import net.minecraft.network.Connection;
import net.minecraft.network.DisconnectionDetails;
import net.minecraft.network.PacketSendListener;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.protocol.PacketFlow;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.CommonListenerCookie;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.entity.RelativeMovement;

/**
 * The fake player's connection, which sends nothing. The one that NeoForge gives it has no channel, so a mod that
 * asks {@code hasChannel} before sending to a player would throw. This one answers false.
 */
final class SilentConnection extends ServerGamePacketListenerImpl {
    private static final class Wire extends Connection {
        Wire() {
            super(PacketFlow.SERVERBOUND);
            // Making the channel connects this to it.
            new EmbeddedChannel(this);
        }

        @Override
        public void send(Packet<?> packet, PacketSendListener listener, boolean flush) {
            // Nobody would read it.
        }
    }

    SilentConnection(ServerPlayer player) {
        super(player.server, new Wire(), player, CommonListenerCookie.createInitial(player.getGameProfile(), false));
    }

    @Override
    public void send(Packet<?> packet, PacketSendListener listener) {
        // The game would throw for a payload that has no channel.
    }

    @Override
    public void disconnect(DisconnectionDetails details) {
        // The game would log out a player with the owner's id.
    }

    @Override
    public void teleport(double x, double y, double z, float yaw, float pitch, Set<RelativeMovement> relative) {
        // It stands where the agent does.
    }
}
