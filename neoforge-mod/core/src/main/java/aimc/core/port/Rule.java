package aimc.core.port;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Each server setting's name, default and range. */
public enum Rule {
    ALLOW_AGENTS("allowAgents", true),
    ALLOW_MINING("allowMining", true),
    ALLOW_PLACING("allowPlacing", true),
    ALLOW_ATTACKING("allowAttacking", true),
    ALLOW_TELEPORT("allowTeleport", false),
    PUBLIC_CHAT("publicChat", false),
    INVULNERABLE("invulnerable", false),
    KEEP_LOADED("keepLoaded", true),
    REACH("reach", 4.5, 2, 8),
    MOVE_SPEED("moveSpeed", 1.0, 0.25, 3),
    MINE_SPEED_MULTIPLIER("mineSpeedMultiplier", 1.0, 0.1, 100),
    STATUS_INTERVAL_TICKS("statusIntervalTicks", 20, 1, 1200),
    MAX_QUEUED_TASKS("maxQueuedTasks", 64, 0, 4096);

    private final String key;
    private final Object fallback;
    private final double min;
    private final double max;

    Rule(String key, boolean fallback) {
        this(key, fallback, 0, 1);
    }

    Rule(String key, Object fallback, double min, double max) {
        this.key = key;
        this.fallback = fallback;
        this.min = min;
        this.max = max;
    }

    public String key() {
        return key;
    }

    /** A Boolean, an Integer or a Double. */
    public Object fallback() {
        return fallback;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    static Rule named(String name) {
        List<String> keys = Stream.of(values()).map(Rule::key).toList();
        return Stream.of(values()).filter(rule -> rule.key.equalsIgnoreCase(name.strip())).findFirst().orElseThrow(
            () -> new IllegalArgumentException("no rule `" + name + "`; the rules are " + String.join(", ", keys)));
    }

    /** The value of a setting's text, or of the default for null. True and false are 1 and 0. */
    double parse(String text) {
        String value = (text == null ? fallback.toString() : text).strip().toLowerCase(Locale.ROOT);
        if (fallback instanceof Boolean) {
            if (!value.equals("true") && !value.equals("false")) {
                throw new IllegalArgumentException(key + " must be true or false, not `" + text + "`");
            }
            return value.equals("true") ? 1 : 0;
        }
        boolean whole = fallback instanceof Integer;
        double number = value.matches(whole ? "\\d+" : "\\d*\\.?\\d+") ? Double.parseDouble(value) : Double.NaN;
        if (number >= min && number <= max) {
            return number;
        }
        String range = whole ? "a whole number from " + (int) min + " to " + (int) max
            : "a number from " + min + " to " + max;
        throw new IllegalArgumentException(key + " must be " + range + ", not `" + text + "`");
    }
}
