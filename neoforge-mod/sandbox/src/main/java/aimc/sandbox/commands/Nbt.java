package aimc.sandbox.commands;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the game's text form of NBT, one level at a time: a nested value stays text until it is asked for. */
final class Nbt {
    private static final Pattern BARE = Pattern.compile("[\\w.+-]+");
    private static final Pattern WHOLE = Pattern.compile("[-+]?\\d{1,10}[bsl]?", Pattern.CASE_INSENSITIVE);

    private Nbt() { }

    /** A compound's entries. Keys outside {@code known} are refused, since the sandbox would have to ignore them. */
    static Map<String, String> compound(String text, List<String> known) {
        Map<String, String> entries = compound(text);
        for (String key : entries.keySet()) {
            if (!known.contains(key)) {
                throw CommandError.unsupported("the tag '" + key + "' here", String.join(", ", known));
            }
        }
        return entries;
    }

    static Map<String, String> compound(String text) {
        if (!text.startsWith("{")) {
            throw new CommandError("Expected '{' at the start of '" + text + "'");
        }
        Map<String, String> entries = new LinkedHashMap<>();
        for (String entry : Words.inside(text, '}')) {
            String[] pair = Words.pair(entry, ':');
            entries.put(string(pair[0]), pair[1]);
        }
        return entries;
    }

    static String required(Map<String, String> compound, String key, String example) {
        if (!compound.containsKey(key)) {
            throw new CommandError("Missing tag '" + key + "', as in " + example);
        }
        return compound.get(key);
    }

    static List<String> list(String text) {
        if (!text.startsWith("[")) {
            throw new CommandError("Expected '[' at the start of '" + text + "'");
        }
        return Words.inside(text, ']');
    }

    static int integer(String text) {
        if (!WHOLE.matcher(text).matches()) {
            throw new CommandError("Invalid integer '" + text + "'");
        }
        return Words.integer(text.replaceAll("[^-\\d]", ""));
    }

    static String string(String text) {
        if (BARE.matcher(text).matches()) {
            return text;
        }
        if (!text.startsWith("\"") && !text.startsWith("'")) {
            throw new CommandError("Expected a word or a quoted string, found '" + text + "'");
        }
        char quote = text.charAt(0);
        StringBuilder value = new StringBuilder();
        int i = 1;
        for (; i < text.length() - 1 && text.charAt(i) != quote; i++) {
            if (text.charAt(i) == '\\') {
                i++;
                if (text.charAt(i) != quote && text.charAt(i) != '\\') {
                    throw new CommandError("Invalid escape sequence '\\" + text.charAt(i) + "' in quoted string");
                }
            }
            value.append(text.charAt(i));
        }
        if (i != text.length() - 1 || text.charAt(i) != quote) {
            throw new CommandError("Expected one quoted string, found " + text);
        }
        return value.toString();
    }

    static String quoted(String value) {
        String quote = value.startsWith("\"") ? "'" : "\"";
        return quote + value.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;
    }

    /** The words of a name, which the game writes as a string that holds a JSON text component. */
    static String name(String text) {
        return words(string(text),
            new CommandError("Malformed name " + text + ": write '\"Name\"' or '{\"text\":\"Name\"}'"));
    }

    /** The words of a JSON text component. */
    static String words(String json, CommandError malformed) {
        List<JsonElement> parts = new ArrayList<>();
        try {
            JsonElement whole = JsonParser.parseString(json);
            parts.addAll(whole.isJsonArray() ? whole.getAsJsonArray().asList() : List.of(whole));
        } catch (JsonParseException e) {
            throw malformed;
        }
        parts.replaceAll(part ->
            part.isJsonObject() && !part.getAsJsonObject().has("extra") ? part.getAsJsonObject().get("text") : part);
        if (parts.stream().anyMatch(part -> part == null || !part.isJsonPrimitive())) {
            throw malformed;
        }
        return parts.stream().map(JsonElement::getAsString).collect(Collectors.joining());
    }
}
