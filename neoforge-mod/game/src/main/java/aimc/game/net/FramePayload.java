package aimc.game.net;

import aimc.core.wire.Frames;
import aimc.game.common.Aimc;
import io.netty.buffer.ByteBuf;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import net.minecraft.network.chat.Component;
import net.minecraft.network.codec.ByteBufCodecs;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.neoforged.neoforge.network.event.RegisterConfigurationTasksEvent;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;

/** One frame on its way between client and server. Each direction has a type, so that each has its own size limit. */
public record FramePayload(Type<FramePayload> type, byte[] frame) implements CustomPacketPayload {
    public static final Type<FramePayload> TO_SERVER = new Type<>(Aimc.id("to_server"));
    public static final Type<FramePayload> TO_CLIENT = new Type<>(Aimc.id("to_client"));

    /** Of this wrapping only. A frame has a version of its own, and a clearer message for a mismatch. */
    private static final String VERSION = "1";

    private static volatile Consumer<byte[]> clientReceiver =
        frame -> Aimc.LOG.warn("A frame came from the server before the client was ready for one");

    public static FramePayload toServer(byte[] frame) {
        return new FramePayload(TO_SERVER, frame);
    }

    public static FramePayload toClient(byte[] frame) {
        return new FramePayload(TO_CLIENT, frame);
    }

    /** The receiver is called on the client's main thread. */
    public static void receiveOnClient(Consumer<byte[]> receiver) {
        clientReceiver = receiver;
    }

    /**
     * {@code serverReceiver} is called on the server's thread, with the connection's player. Both types are optional,
     * so that a client can join a server without the mod. One is also common, for {@link #requireOnClient} to see.
     */
    public static void register(RegisterPayloadHandlersEvent event, BiConsumer<UUID, byte[]> serverReceiver) {
        event.registrar(VERSION).optional()
            .playToServer(TO_SERVER, codec(TO_SERVER, Frames.FROM_HOST),
                (payload, context) -> serverReceiver.accept(context.player().getUUID(), payload.frame()))
            .commonToClient(TO_CLIENT, codec(TO_CLIENT, Frames.FROM_SERVER),
                (payload, context) -> clientReceiver.accept(payload.frame()));
    }

    /** A client without the mod would otherwise get in, and fail on the first agent that it was sent. */
    public static void requireOnClient(RegisterConfigurationTasksEvent event) {
        if (!event.getListener().hasChannel(TO_CLIENT)) {
            event.getListener().disconnect(Component.literal("This server needs the mod AIMC, on NeoForge."));
        }
    }

    private static StreamCodec<ByteBuf, FramePayload> codec(Type<FramePayload> type, Frames.Limit limit) {
        return ByteBufCodecs.byteArray(limit.packed()).map(frame -> new FramePayload(type, frame), FramePayload::frame);
    }
}
