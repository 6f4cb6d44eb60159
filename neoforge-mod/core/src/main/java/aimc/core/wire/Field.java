package aimc.core.wire;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;

/** A part of a host's message. Reading it as the wrong kind of thing is refused by name. */
public record Field(String name, JsonElement json) {
    private static final int WORLD_EDGE = 30_000_000;
    private static final int MAX_TEXT = 256;
    private static final int MAX_DIGITS = 32;

    public boolean isPresent() {
        return json != null && !json.isJsonNull();
    }

    public Field get(String key) {
        if (json == null || !json.isJsonObject()) {
            throw mustBe("an object");
        }
        return new Field(key, json.getAsJsonObject().get(key));
    }

    /** Null if the field is absent. */
    public <T> T optional(Function<Field, T> read) {
        return isPresent() ? read.apply(this) : null;
    }

    public List<Field> list(int min, int max) {
        if (json == null || !json.isJsonArray() || json.getAsJsonArray().size() < min) {
            throw mustBe("a list of " + min + " to " + max + " entries");
        }
        if (json.getAsJsonArray().size() > max) {
            throw new Refusal(Reason.TOO_LARGE, "`" + name + "` may have at most " + max + " entries");
        }
        return json.getAsJsonArray().asList().stream().map(entry -> new Field(name, entry)).toList();
    }

    /** False if the field is absent. */
    public boolean flag() {
        if (isPresent() && !(json instanceof JsonPrimitive value && value.isBoolean())) {
            throw mustBe("true or false");
        }
        return isPresent() && json.getAsBoolean();
    }

    public String text() {
        return text(MAX_TEXT);
    }

    public String text(int most) {
        if (json instanceof JsonPrimitive value && value.isString() && value.getAsString().length() <= most) {
            return value.getAsString();
        }
        throw mustBe("text of at most " + most + " characters");
    }

    public double number(long min, long max) {
        if (json instanceof JsonPrimitive value && value.isNumber() && value.getAsString().length() <= MAX_DIGITS
            && value.getAsDouble() >= min && value.getAsDouble() <= max) {
            return value.getAsDouble();
        }
        throw mustBe("a number from " + min + " to " + max);
    }

    public int whole(int min, int max) {
        double value = number(min, max);
        if (value != Math.rint(value)) {
            throw mustBe("a whole number");
        }
        return (int) value;
    }

    public int natural() {
        return whole(0, Integer.MAX_VALUE);
    }

    public double coordinate() {
        return number(-WORLD_EDGE, WORLD_EDGE);
    }

    public Vec point() {
        List<Field> parts = list(3, 3);
        return new Vec(parts.get(0).coordinate(), parts.get(1).coordinate(), parts.get(2).coordinate());
    }

    public Pos cell() {
        return point().cell();
    }

    public UUID id() {
        try {
            return UUID.fromString(text());
        } catch (IllegalArgumentException e) {
            throw mustBe("a UUID");
        }
    }

    public <E extends Enum<E>> E choice(Class<E> choices) {
        List<E> all = List.of(choices.getEnumConstants());
        String given = text();
        return all.stream().filter(choice -> choice.name().equalsIgnoreCase(given)).findFirst()
            .orElseThrow(() -> mustBe("one of " + all.toString().toLowerCase(Locale.ROOT)));
    }

    private Refusal mustBe(String what) {
        return new Refusal(Reason.MALFORMED, "`" + name + "` must be " + what);
    }
}
