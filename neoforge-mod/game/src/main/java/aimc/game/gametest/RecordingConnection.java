package aimc.game.gametest;

import aimc.game.net.FramePayload;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.network.Connection;
import net.minecraft.network.PacketSendListener;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.protocol.PacketFlow;
import net.minecraft.network.protocol.common.ClientboundCustomPayloadPacket;
import net.minecraft.network.protocol.game.ClientboundSystemChatPacket;
import net.neoforged.neoforge.network.registration.NetworkRegistry;

/** The connection of a player who has the mod but no client. It keeps the chat and the frames that they are sent. */
final class RecordingConnection extends Connection {
    final List<String> chat = new ArrayList<>();
    final List<byte[]> frames = new ArrayList<>();

    RecordingConnection() {
        super(PacketFlow.SERVERBOUND);
        // Making the channel connects this to it.
        new EmbeddedChannel(this);
        NetworkRegistry.configureMockConnection(this);
    }

    @Override
    public void send(Packet<?> packet, PacketSendListener listener, boolean flush) {
        if (packet instanceof ClientboundSystemChatPacket line) {
            chat.add(line.content().getString());
        } else if (packet instanceof ClientboundCustomPayloadPacket custom
            && custom.payload() instanceof FramePayload payload) {
            frames.add(payload.frame());
        }
    }
}
