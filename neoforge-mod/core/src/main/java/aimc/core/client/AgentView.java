package aimc.core.client;

import aimc.core.geometry.Vec;
import aimc.core.wire.Field;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.StringJoiner;

/** What the player is shown of their agent. {@code task} and {@code progress} may be null. */
public record AgentView(String name, boolean loaded, String dimension, Vec position, double health, String task,
    String progress) {
    /** Clockwise from straight ahead. */
    private static final String ARROWS = "↑↗→↘↓↙←↖";
    private static final int MAX_PART = 32;
    private static final int NOTABLE_HEIGHT = 4;
    private static final double BESIDE = 1.5;

    /** Empty if there is no agent. A status that cannot be read counts as none, as it must not crash the game. */
    public static Optional<AgentView> of(JsonObject status) {
        try {
            return Optional.ofNullable(new Field("status", status).get("agent").optional(agent -> new AgentView(
                agent.get("name").text(), agent.get("state").text().equals("active"), agent.get("level").text(),
                new Vec(agent.get("x").coordinate(), agent.get("y").coordinate(), agent.get("z").coordinate()),
                agent.get("health").number(0, Integer.MAX_VALUE), agent.get("task").optional(Field::text),
                agent.get("progress").optional(Field::text))));
        } catch (Refusal unreadable) {
            return Optional.empty();
        }
    }

    public boolean hasTask() {
        return task != null;
    }

    /** The HUD's line for a player who is in that level and place, and faces that way. */
    public String line(String playerDimension, Vec player, float yaw) {
        StringJoiner line = new StringJoiner(" | ");
        line.add(brief(name) + " ❤" + (int) Math.ceil(health));
        line.add((dimension.equals(playerDimension) ? bearing(position.minus(player), yaw)
            : "in " + brief(dimension.replace("minecraft:", "").replace('_', ' '))) + (loaded ? "" : " (unloaded)"));
        line.add(task == null ? "idle" : brief(task) + (progress == null ? "" : ": " + brief(progress)));
        return line.toString();
    }

    private static String bearing(Vec offset, float yaw) {
        if (offset.length() < BESIDE) {
            return "here";
        }
        long height = Math.round(Math.abs(offset.y()));
        String climb = height + (offset.y() > 0 ? " m up" : " m down");
        if (offset.flat().length() < BESIDE) {
            return climb;
        }
        char arrow = ARROWS.charAt(Math.floorMod(Math.round((offset.yaw() - yaw) / 45), ARROWS.length()));
        return arrow + " " + Math.round(offset.flat().length()) + " m" + (height < NOTABLE_HEIGHT ? "" : ", " + climb);
    }

    /** The end is kept, as that is where a count is. */
    private static String brief(String text) {
        String clean = ChatText.cleaned(text);
        return clean.codePointCount(0, clean.length()) <= MAX_PART ? clean
            : clean.substring(0, clean.offsetByCodePoints(0, MAX_PART / 2)) + "…"
                + clean.substring(clean.offsetByCodePoints(clean.length(), 1 - MAX_PART / 2));
    }
}
