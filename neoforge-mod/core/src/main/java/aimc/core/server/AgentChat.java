package aimc.core.server;

import aimc.core.port.Game;
import aimc.core.port.Player;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/** What an agent says, and whom its owner trusts to talk to it. */
record AgentChat(Game game, Roster roster) {
    private static final int MAX_TRUSTED = 64;
    /** Line breaks and formatting codes could dress a line up as someone else's. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069§]+");

    Reply say(Owner owner, String message) {
        String name = owner.requireAgent().name();
        String text = cleaned(message);
        for (Player player : game.rules().publicChat() ? game.players() : List.of(owner.player())) {
            player.tell("<" + name + "> " + text, false);
            Owner listener = roster.find(player.id()).orElse(null);
            if (listener != null && listener.outbox().isOpen()) {
                listener.outbox().add(Json.message("speech", "owner", owner.id(), "name", name, "text", text));
            }
        }
        return Reply.of("<" + name + "> " + text);
    }

    Reply notify(Owner owner, String message) {
        String speaker = owner.agent() == null ? "AIMC" : owner.agent().name();
        owner.player().tell("[" + speaker + "] " + cleaned(message), true);
        return Reply.OK;
    }

    Reply trust(Owner owner, String name, boolean on) {
        if (!on) {
            boolean was = owner.trusted().values().removeIf(name::equalsIgnoreCase);
            return Reply.of(name + (was ? " is no longer trusted" : " was not trusted"));
        }
        Player player = Queries.playerNamed(game, name);
        if (owner.trusted().size() >= MAX_TRUSTED) {
            throw new Refusal(Reason.TOO_LARGE, "at most " + MAX_TRUSTED + " players can be trusted");
        }
        owner.trusted().put(player.id(), player.name());
        return Reply.of(player.name() + " is trusted");
    }

    static String cleaned(String message) {
        String text = UNSAFE.matcher(message).replaceAll(" ").strip();
        if (text.isEmpty()) {
            throw new Refusal(Reason.MALFORMED, "`message` has nothing to show");
        }
        return text;
    }
}
