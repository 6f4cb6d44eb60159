package aimc.core.wire;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;

/** Writes JSON. Gson's writer, with its locks and layers, took a tenth of a working agent's time. */
public final class JsonText {
    private final StringBuilder text = new StringBuilder(1024);

    private JsonText() { }

    public static String of(JsonElement element) {
        JsonText writer = new JsonText();
        writer.write(element);
        return writer.text.toString();
    }

    private void write(JsonElement element) {
        if (element instanceof JsonPrimitive primitive) {
            writePrimitive(primitive);
        } else if (element instanceof JsonObject object) {
            char before = '{';
            for (Map.Entry<String, JsonElement> field : object.entrySet()) {
                text.append(before);
                quote(field.getKey());
                text.append(':');
                write(field.getValue());
                before = ',';
            }
            text.append(before == ',' ? "}" : "{}");
        } else if (element instanceof JsonArray array) {
            for (int i = 0; i < array.size(); i++) {
                text.append(i == 0 ? '[' : ',');
                write(array.get(i));
            }
            text.append(array.isEmpty() ? "[]" : "]");
        } else {
            text.append("null");
        }
    }

    private void writePrimitive(JsonPrimitive primitive) {
        if (primitive.isString()) {
            quote(primitive.getAsString());
        } else if (primitive.isBoolean()) {
            text.append(primitive.getAsBoolean());
        } else if (primitive.getAsNumber() instanceof Integer whole) {
            text.append(whole.intValue());
        } else {
            text.append(primitive.getAsNumber());
        }
    }

    private void quote(String string) {
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                text.append(new JsonPrimitive(string));
                return;
            }
        }
        text.append('"').append(string).append('"');
    }
}
