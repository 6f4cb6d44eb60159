package aimc.core.wire;

import aimc.core.geometry.Vec;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.UUID;

/** Builds messages from alternating names and values. */
public final class Json {
    private static final Gson GSON = new Gson();

    private Json() { }

    public static JsonObject message(String type, Object... fields) {
        return with(object("type", type), fields);
    }

    public static JsonObject object(Object... fields) {
        return with(new JsonObject(), fields);
    }

    public static JsonObject with(JsonObject object, Object... fields) {
        for (int i = 0; i < fields.length; i += 2) {
            object.add((String) fields[i], value(fields[i + 1]));
        }
        return object;
    }

    public static JsonObject at(JsonObject object, Vec point) {
        return with(object, "x", rounded(point.x()), "y", rounded(point.y()), "z", rounded(point.z()));
    }

    public static JsonArray numbers(int... values) {
        JsonArray array = new JsonArray(values.length);
        for (int value : values) {
            array.add(value);
        }
        return array;
    }

    public static double rounded(double value) {
        return Math.round(value * 1e4) / 1e4;
    }

    private static JsonElement value(Object value) {
        if (value == null) {
            return JsonNull.INSTANCE;
        } else if (value instanceof JsonElement element) {
            return element;
        } else if (value instanceof Number number) {
            return new JsonPrimitive(number);
        } else if (value instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        } else if (value instanceof String || value instanceof UUID) {
            return new JsonPrimitive(value.toString());
        }
        return GSON.toJsonTree(value);
    }
}
