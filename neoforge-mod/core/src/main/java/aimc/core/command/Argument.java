package aimc.core.command;

import java.util.List;

/**
 * One part of a typed command.
 *
 * @param word the field that it fills, such as {@code radius}, or {@code x y z} for those three
 * @param choices all that a choice may be. For other kinds, words to offer besides the usual ones
 * @param orFlag for a position, a word that may be typed instead and sets the field of that name; or null
 */
record Argument(String word, boolean optional, Kind kind, List<String> choices, String orFlag) {
    enum Kind { POSITION, NUMBER, ITEM, CARRIED, BLOCK, PLAYER, SWITCH, HAND, FLAG, TEXT, WORD, CHOICE }

    static final String AXES = "x y z";

    /** From {@code <word>} or {@code [word]} in one of the server's own forms. */
    static Argument of(String usage) {
        String word = usage.substring(1, usage.length() - 1);
        return new Argument(word, usage.startsWith("["), kindOf(word), List.of(), null);
    }

    private static Kind kindOf(String word) {
        return switch (word) {
            case AXES -> Kind.POSITION;
            case "count" -> Kind.NUMBER;
            case "item" -> Kind.CARRIED;
            case "player" -> Kind.PLAYER;
            case "on|off" -> Kind.SWITCH;
            case "main|off" -> Kind.HAND;
            case "drop" -> Kind.FLAG;
            case "name", "message", "command" -> Kind.TEXT;
            default -> throw new IllegalStateException("the grammar has no argument `" + word + "`");
        };
    }

    /** As the help shows it. */
    String usage() {
        String shown = word + (kind == Kind.CHOICE ? "=" + String.join("|", choices) : "")
            + (orFlag == null ? "" : "|" + orFlag);
        return optional ? "[" + shown + "]" : "<" + shown + ">";
    }

    /** How many words it takes, when {@code first} is the first of them. */
    int width(String first) {
        return switch (kind()) {
            // Its flag, or the name of a place, which only the host can look up.
            case POSITION -> !first.isEmpty() && Character.isLetter(first.codePointAt(0)) ? 1 : 3;
            case TEXT -> Integer.MAX_VALUE;
            default -> 1;
        };
    }
}
