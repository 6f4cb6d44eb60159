package aimc.sandbox.data;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The parts of text such as {@code oak_log[axis=x]}, not yet checked against any block.
 *
 * @param id the full id of a block, or of a tag after {@code #}
 */
public record StateText(String id, Map<String, String> properties) {
    /** Throws {@link IllegalArgumentException} for broken syntax. */
    public static StateText parse(String text) {
        int open = text.indexOf('[');
        Map<String, String> properties = new LinkedHashMap<>();
        if (open < 0) {
            return new StateText(Ids.full(text), properties);
        }
        if (!text.endsWith("]")) {
            throw new IllegalArgumentException("Expected closing ] for block state properties in '" + text + "'");
        }
        String list = text.substring(open + 1, text.length() - 1).strip();
        for (String pair : list.isEmpty() ? new String[0] : list.split(",")) {
            String[] parts = pair.split("=", 2);
            String name = unquoted(parts[0]);
            if (parts.length < 2) {
                throw new IllegalArgumentException("Expected value for property '" + name + "' in '" + text + "'");
            }
            if (properties.put(name, unquoted(parts[1])) != null) {
                throw new IllegalArgumentException("Property '" + name + "' can only be set once in '" + text + "'");
            }
        }
        return new StateText(Ids.full(text.substring(0, open)), properties);
    }

    private static String unquoted(String word) {
        String bare = word.strip();
        boolean quoted = bare.length() >= 2 && (bare.startsWith("\"") && bare.endsWith("\"")
            || bare.startsWith("'") && bare.endsWith("'"));
        return quoted ? bare.substring(1, bare.length() - 1) : bare;
    }
}
