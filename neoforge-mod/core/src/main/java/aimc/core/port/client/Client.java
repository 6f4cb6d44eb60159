package aimc.core.port.client;

import java.util.concurrent.CompletableFuture;

/** A player's game client, as {@code ClientLink} sees it. Its methods may be called from any thread. */
public interface Client {
    /** Sends a frame to the server, which hands it to {@code Hooks.receive} with the connection's player. */
    void send(byte[] frame);

    /** Sends chat, or a command if it starts with a slash, as the player. */
    CompletableFuture<ChatResult> chat(String line);

    /** Whether callers without the token may run any slash command. True only for a world that is thrown away. */
    boolean openCommands();

    /** {@code output} is the command's feedback, where the client can tell. */
    record ChatResult(boolean ok, String output) { }
}
