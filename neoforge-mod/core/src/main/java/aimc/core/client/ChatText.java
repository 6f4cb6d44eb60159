package aimc.core.client;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes text fit for the game's chat. */
public final class ChatText {
    private static final int MAX_LINE = 256;
    /** A server disconnects a player who sends a control character or a formatting code. */
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}§]+");

    private ChatText() { }

    public static String cleaned(String text) {
        return UNSAFE.matcher(text).replaceAll(" ").strip();
    }

    /** Clean lines that the server accepts, broken between words where there are any. */
    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\\R")) {
            String rest = cleaned(line);
            while (!rest.isEmpty()) {
                int end = rest.length() <= MAX_LINE ? rest.length() : rest.lastIndexOf(' ', MAX_LINE);
                if (end < 0) {
                    end = Character.isHighSurrogate(rest.charAt(MAX_LINE - 1)) ? MAX_LINE - 1 : MAX_LINE;
                }
                lines.add(rest.substring(0, end).strip());
                rest = rest.substring(end).strip();
            }
        }
        return lines;
    }
}
