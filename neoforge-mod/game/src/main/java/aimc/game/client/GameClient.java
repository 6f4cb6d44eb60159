package aimc.game.client;

import aimc.core.client.ChatSender;
import aimc.core.client.ClientLink;
import aimc.core.port.client.Client;
import aimc.game.net.FramePayload;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minecraft.ChatFormatting;
import net.minecraft.client.Minecraft;
import net.minecraft.client.multiplayer.ClientPacketListener;
import net.minecraft.client.multiplayer.PlayerInfo;
import net.minecraft.network.chat.Component;
import net.minecraft.network.chat.PlayerChatMessage;
import net.minecraft.network.chat.TextColor;
import net.minecraft.network.chat.contents.TranslatableContents;
import net.neoforged.neoforge.client.event.ClientChatReceivedEvent;

/** The player's connection, for frames and for chat. */
final class GameClient implements Client {
    static final String NO_MOD = "This server does not have AIMC, so you cannot have an agent here.";

    private final ClientLink link = new ClientLink(this, () -> { });
    private final ChatSender sender = new ChatSender(link, new PlayerMouth());

    static boolean serverHasMod() {
        ClientPacketListener connection = Minecraft.getInstance().getConnection();
        return connection != null && connection.hasChannel(FramePayload.TO_SERVER);
    }

    ClientLink link() {
        return link;
    }

    @Override
    public void send(byte[] frame) {
        // Only on the game's thread is it certain that the connection is still in a world.
        Minecraft.getInstance().execute(() -> {
            if (serverHasMod()) {
                Minecraft.getInstance().getConnection().send(FramePayload.toServer(frame));
            }
        });
    }

    @Override
    public CompletableFuture<ChatResult> chat(String line) {
        return sender.submit(line);
    }

    @Override
    public boolean openCommands() {
        return false;
    }

    void tick() {
        Minecraft game = Minecraft.getInstance();
        sender.tick(game.hasSingleplayerServer(), game.player != null && game.player.hasPermissions(1));
    }

    void leave() {
        sender.leave();
    }

    void heard(ClientChatReceivedEvent.Player event) {
        ClientPacketListener connection = Minecraft.getInstance().getConnection();
        PlayerChatMessage message = event.getPlayerChatMessage();
        String text = message.filterMask().apply(message.signedContent());
        if (text != null && serverHasMod()) {
            // Chat can be delayed until after its sender has left.
            PlayerInfo info = connection.getPlayerInfo(event.getSender());
            link.chatHeard(event.getSender(), info == null ? "" : info.getProfile().getName(), text);
        }
    }

    /** A failure is red and the game's own feedback has a known key. Other lines may be strangers' words. */
    void heardFromServer(ClientChatReceivedEvent.System event) {
        Component message = event.getMessage();
        boolean failure = TextColor.fromLegacyFormat(ChatFormatting.RED).equals(message.getStyle().getColor());
        boolean success = message.getContents() instanceof TranslatableContents text
            && text.getKey().startsWith("commands.");
        if (!event.isOverlay() && (failure || success)) {
            sender.feedback(message.getString(), failure);
        }
    }

    private static final class PlayerMouth implements ChatSender.Mouth {
        @Override
        public Optional<String> obstacle() {
            Minecraft game = Minecraft.getInstance();
            Minecraft.ChatStatus status = game.getChatStatus();
            return status.isChatAllowed(game.isLocalServer()) ? Optional.empty()
                : Optional.of(status.getMessage().getString());
        }

        @Override
        public void chat(String line) {
            Minecraft.getInstance().getConnection().sendChat(line);
        }

        @Override
        public void command(String line) {
            Minecraft.getInstance().getConnection().sendCommand(line);
        }
    }
}
