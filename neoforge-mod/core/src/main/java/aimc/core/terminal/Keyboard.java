package aimc.core.terminal;

import java.util.function.Consumer;

/**
 * Turns GLFW's events into terminal input.
 *
 * <p>GLFW reports a key and then, if the layout makes one of it, a character. Only that shows whether Ctrl+Alt was
 * AltGr, as it is on Windows. So what such a key would send waits for the next event or frame, and a character
 * replaces it.
 */
final class Keyboard {
    private final boolean mac;
    private final Consumer<String> output;
    private String waiting = "";
    private int lastKey;
    private boolean answered;
    private boolean rightAlt;
    private char highSurrogate;

    Keyboard(boolean mac, Consumer<String> output) {
        this.mac = mac;
        this.output = output;
    }

    /** A key's unshifted character. {@code name} is GLFW's for it in the player's layout, or null. */
    static int character(int key, String name) {
        if (key < ' ' || key > Keys.LAST_PRINTABLE) {
            return 0;
        }
        // With a layout that is not Latin, shortcuts go by the key's place.
        boolean named = name != null && !name.isEmpty() && (name.charAt(0) < 0x80 || key >= 0x80);
        return named ? name.codePointAt(0) : key < 0x80 ? Character.toLowerCase(key) : 0;
    }

    void pressed(int key, int character, int modifiers, boolean applicationCursor) {
        settle();
        lastKey = character;
        boolean control = (modifiers & Keys.CONTROL) != 0;
        boolean alt = (modifiers & Keys.ALT) != 0;
        rightAlt = key == Keys.RIGHT_ALT || rightAlt && alt;
        if ((modifiers & Keys.SUPER) != 0) {
            ignoreCharacter();
        } else if (character == 0) {
            send(Keys.sequence(key, modifiers, applicationCursor));
            // Alt and the keypad spell a character on Windows.
            waiting = alt ? "" : Keys.sequence(Keys.unlocked(key), modifiers, applicationCursor);
        } else if (control && !alt) {
            answered = !Keys.control(character).isEmpty();
            send(Keys.control(character));
        } else if (control) {
            // AltGr on a dead key makes no character yet, and is no shortcut either.
            waiting = rightAlt && !mac || Keys.control(character).isEmpty() ? "" : "\033" + Keys.control(character);
        } else if (alt && !mac) {
            waiting = meta(modifiers);
        }
    }

    void released(int key) {
        settle();
        rightAlt &= key != Keys.RIGHT_ALT;
    }

    /** The game passes a character beyond 16 bits as two. */
    void typed(char unit, int modifiers) {
        if (Character.isHighSurrogate(unit)) {
            highSurrogate = unit;
            return;
        }
        String text = Character.isLowSurrogate(unit) ? "" + highSurrogate + unit : String.valueOf(unit);
        waiting = "";
        if (answered || Character.isISOControl(unit)) {
            return;
        }
        if ((modifiers & (Keys.ALT | Keys.CONTROL)) != Keys.ALT) {
            output.accept(text);
        } else if (!mac) {
            output.accept("\033" + text);
        } else {
            // Many Mac layouts need Option for @, brackets and such. The left one is Meta where it makes no ASCII.
            output.accept(rightAlt || unit < 0x80 || lastKey == 0 ? text : meta(modifiers));
        }
    }

    /** For a key that the screen has used itself. */
    void ignoreCharacter() {
        settle();
        answered = true;
    }

    /** No character follows for the last key. */
    void settle() {
        send(waiting);
        waiting = "";
        answered = false;
    }

    private String meta(int modifiers) {
        return "\033" + Character.toString((modifiers & Keys.SHIFT) != 0 ? Character.toUpperCase(lastKey) : lastKey);
    }

    private void send(String text) {
        if (!text.isEmpty()) {
            output.accept(text);
        }
    }
}
