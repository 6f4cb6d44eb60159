package aimc.sandbox.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A command's arguments, taken one at a time. Spaces inside brackets or quotes do not end an argument. */
final class Words {
    private static final Pattern DECIMAL = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)");
    private static final Pattern INTEGER = Pattern.compile("-?\\d+");

    private String rest;

    Words(String line) {
        rest = line.strip();
    }

    boolean hasNext() {
        return !rest.isEmpty();
    }

    /** {@code wanted} describes the argument, for the error if there is none. */
    String next(String wanted) {
        if (!hasNext()) {
            throw new CommandError("Incomplete command: expected " + wanted);
        }
        int end = find(rest, ' ', 0);
        String word = rest.substring(0, end);
        rest = rest.substring(end).strip();
        return word;
    }

    String oneOf(String... choices) {
        String wanted = String.join(" or ", choices);
        String word = next(wanted);
        if (!List.of(choices).contains(word)) {
            throw new CommandError("Incorrect argument '" + word + "': expected " + wanted);
        }
        return word;
    }

    int nextInteger(int least, int most) {
        int value = integer(next("a number"));
        if (value < least) {
            throw new CommandError("Integer must not be less than " + least + ", found " + value);
        }
        if (value > most) {
            throw new CommandError("Integer must not be more than " + most + ", found " + value);
        }
        return value;
    }

    /** How many arguments are left. */
    int count() {
        return split(rest, ' ').stream().mapToInt(word -> word.isEmpty() ? 0 : 1).sum();
    }

    /** All that is left, as plain text. */
    String remainder() {
        String text = rest;
        rest = "";
        return text;
    }

    /** Every command calls this before it changes anything. */
    void end() {
        if (hasNext()) {
            throw new CommandError("Incorrect argument for command: did not expect '" + rest + "'");
        }
    }

    static int integer(String word) {
        if (!INTEGER.matcher(word).matches() || Double.parseDouble(word) != (int) Double.parseDouble(word)) {
            throw new CommandError("Invalid integer '" + word + "'");
        }
        return Integer.parseInt(word);
    }

    static double decimal(String word) {
        if (!DECIMAL.matcher(word).matches() || Double.isInfinite(Double.parseDouble(word))) {
            throw new CommandError("Invalid double '" + word + "'");
        }
        return Double.parseDouble(word);
    }

    /** The comma-separated parts between a text's opening bracket and {@code close}, which must end it. */
    static List<String> inside(String text, char close) {
        if (text.length() < 2 || text.charAt(text.length() - 1) != close) {
            throw new CommandError("Expected '" + close + "' at the end of '" + text + "'");
        }
        List<String> parts = split(text.substring(1, text.length() - 1), ',');
        return parts.get(parts.size() - 1).isEmpty() ? parts.subList(0, parts.size() - 1) : parts;
    }

    /** The key and value of text such as {@code limit=1}. */
    static String[] pair(String text, char separator) {
        int at = find(text, separator, 0);
        if (at == text.length()) {
            throw new CommandError("Expected '" + separator + "' and a value after '" + text + "'");
        }
        return new String[] {text.substring(0, at).strip(), text.substring(at + 1).strip()};
    }

    private static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        while (start <= text.length()) {
            int end = find(text, separator, start);
            parts.add(text.substring(start, end).strip());
            start = end + 1;
        }
        return parts;
    }

    /** The index of the first {@code wanted} outside brackets and quotes, or the text's length. */
    static int find(String text, char wanted, int start) {
        int depth = 0;
        char quote = 0;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                i += c == '\\' ? 1 : 0;
                quote = c == quote ? 0 : quote;
            } else if (c == wanted && depth == 0) {
                return i;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == '[' || c == '{') {
                depth++;
            } else if (c == ']' || c == '}') {
                depth--;
            }
        }
        if (quote != 0) {
            throw new CommandError("Unclosed quoted string in '" + text.substring(start) + "'");
        }
        return text.length();
    }
}
