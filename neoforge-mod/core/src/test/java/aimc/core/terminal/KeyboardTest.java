package aimc.core.terminal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyboardTest {
    /** An event is {@code KEY[=NAME]/MODIFIERS}, or {@code :TEXT/MODIFIERS} for a character. Ctrl is shown as ^. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        a letter                         | false | 65/1 :A/1                  | A
        Ctrl+C                           | false | 67=c/2                     | ^C
        Ctrl+Z on a German keyboard      | false | 89=z/2                     | ^Z
        Ctrl+A on a French one           | false | 81=a/2                     | ^A
        Ctrl+C on a Russian one          | false | 67=с/2                     | ^C
        Ctrl+Space, which X11 also types | false | 32/2 :_/2                  | ^@
        Ctrl+] and Ctrl+-                | false | 93=]/2 45=-/2              | ^]^_
        Alt+B with its character         | false | 66=b/4 :b/4                | ^[b
        Alt+B without                    | false | 66=b/4                     | ^[b
        Alt+Shift+. on a US keyboard     | false | 46=./5 :>/5                | ^[>
        AltGr+Q on Windows               | false | 346/6 81=q/6 :@/6          | @
        Ctrl+Alt+Q, which Windows types  | false | 342/6 81=q/6 :@/6          | @
        AltGr+Q on X11                   | false | 346/0 81/0 :@/0            | @
        AltGr on a dead key              | false | 346/6 50=2/6 65/0 :ã/0     | ã
        Ctrl+Alt+F after AltGr           | false | 346/6 341/2 342/6 70=f/6   | ^[^F
        a character beyond 16 bits       | false | :😀/0                       | 😀
        Option+L on a German Mac         | true  | 342/4 76=l/4 :@/4          | @
        left Option+B                    | true  | 342/4 66=b/4 :∫/4          | ^[b
        right Option+A on a Polish Mac   | true  | 346/4 65=a/4 :ą/4          | ą
        Option on a dead key             | true  | 342/4 78=n/4 32/0 :~/0     | ~
        Cmd+K                            | true  | 75=k/8 :k/8                | ''
        Esc, Enter and Backspace         | false | 256/0 257/0 335/1 259/4    | ^[^M^J^[^?
        arrows                           | false | 265/0 263/2 262/5          | ^[[A^[[1;5D^[[1;4C
        function keys                    | false | 290/0 294/0 301/2 299/1    | ^[OP^[[15~^[[24;5~^[[21;2~
        Delete, Page Up and Home         | false | 261/0 266/0 268/0          | ^[[3~^[[5~^[[H
        the keypad, locked and not       | false | 328/0 :8/0 328/0           | 8^[[A
        """)
    void eventsBecomeInput(String about, boolean mac, String events, String expected) {
        StringBuilder sent = new StringBuilder();
        Keyboard keyboard = new Keyboard(mac, text -> text.chars().forEach(
            unit -> sent.append(Character.isISOControl(unit) ? "^" + (char) (unit ^ 0x40) : "" + (char) unit)));
        for (String event : events.split(" ")) {
            String[] parts = event.split("[=/]");
            int modifiers = Integer.parseInt(parts[parts.length - 1]);
            if (event.startsWith(":")) {
                parts[0].substring(1).chars().forEach(unit -> keyboard.typed((char) unit, modifiers));
            } else {
                int key = Integer.parseInt(parts[0]);
                keyboard.pressed(key, Keyboard.character(key, parts.length > 2 ? parts[1] : null), modifiers, false);
            }
        }
        keyboard.settle();
        assertEquals(expected, sent.toString());
    }
}
