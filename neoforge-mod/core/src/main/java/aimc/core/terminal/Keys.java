package aimc.core.terminal;

import java.util.Map;

/** GLFW's codes for keys and modifiers, and what an xterm sends for the keys that type no character. */
final class Keys {
    static final int SHIFT = 1;
    static final int CONTROL = 2;
    static final int ALT = 4;
    static final int SUPER = 8;

    static final int LAST_PRINTABLE = 162;
    static final int INSERT = 260;
    static final int F10 = 299;
    static final int RIGHT_ALT = 346;

    private static final int ESCAPE = 256;
    private static final int ENTER = 257;
    private static final int TAB = 258;
    private static final int BACKSPACE = 259;
    private static final int F1 = 290;
    private static final int KEYPAD_0 = 320;
    private static final int KEYPAD_ENTER = 335;
    private static final Map<Integer, Character> LETTERED = Map.of(
        262, 'C', 263, 'D', 264, 'B', 265, 'A', 268, 'H', 269, 'F', F1, 'P', 291, 'Q', 292, 'R', 293, 'S');
    private static final Map<Integer, Integer> NUMBERED = Map.of(INSERT, 2, 261, 3, 266, 5, 267, 6);
    private static final int[] F5_ONWARDS = {15, 17, 18, 19, 20, 21, 23, 24};
    /** What the keypad's digits and point stand for without Num Lock. */
    private static final int[] UNLOCKED = {INSERT, 269, 264, 267, 263, 0, 262, 268, 265, 266, 261};

    private Keys() { }

    /** Empty for any other key. */
    static String sequence(int key, int modifiers, boolean applicationCursor) {
        boolean shift = (modifiers & SHIFT) != 0;
        boolean control = (modifiers & CONTROL) != 0;
        String meta = (modifiers & ALT) != 0 ? "\033" : "";
        int held = 1 + (shift ? 1 : 0) + (meta.isEmpty() ? 0 : 2) + (control ? 4 : 0);
        int fromF5 = key - F1 - 4;
        if (LETTERED.containsKey(key)) {
            String lead = held > 1 ? "[1;" + held : applicationCursor || key >= F1 ? "O" : "[";
            return "\033" + lead + LETTERED.get(key);
        } else if (NUMBERED.containsKey(key) || fromF5 >= 0 && fromF5 < F5_ONWARDS.length) {
            return "\033[" + (key > F1 ? F5_ONWARDS[fromF5] : NUMBERED.get(key)) + (held > 1 ? ";" + held : "") + "~";
        }
        return switch (key) {
            case ESCAPE -> meta + "\033";
            // A line feed is a new line in Claude Code's prompt, and Enter to a shell.
            case ENTER, KEYPAD_ENTER -> meta + (shift ? "\n" : "\r");
            case TAB -> meta + (shift ? "\033[Z" : "\t");
            case BACKSPACE -> meta + (control ? "\b" : "\177");
            default -> "";
        };
    }

    /** The key that one on the keypad is without Num Lock, or 0. */
    static int unlocked(int key) {
        return key >= KEYPAD_0 && key < KEYPAD_0 + UNLOCKED.length ? UNLOCKED[key - KEYPAD_0] : 0;
    }

    /** What Ctrl makes of a character, or empty if nothing. */
    static String control(int character) {
        if (character >= '@' && character <= '_' || character >= 'a' && character <= 'z') {
            return Character.toString(character & 0x1F);
        }
        return switch (character) {
            case ' ', '2' -> "\0";
            case '3', '4', '5', '6', '7' -> Character.toString(character - '3' + 0x1B);
            case '-', '/' -> "\037";
            case '8' -> "\177";
            default -> "";
        };
    }
}
