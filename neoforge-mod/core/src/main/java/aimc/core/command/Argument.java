package aimc.core.command;

import java.util.List;

/** One part of a typed command. {@code word} is as it appears in the usage, such as {@code radius} or {@code drop}. */
record Argument(String word, boolean optional, Kind kind, List<String> choices) {
    enum Kind { POSITION, POSITION_OR_CLEAR, NUMBER, ITEM, BLOCK, PLAYER, SWITCH, HAND, FLAG, TEXT, WORD, CHOICE }

    /** From {@code <word>} or {@code [word]}. */
    static Argument of(String usage) {
        String word = usage.substring(1, usage.length() - 1);
        return new Argument(word, usage.startsWith("["), kindOf(word), List.of());
    }

    private static Kind kindOf(String word) {
        return switch (word) {
            case "x y z", "from", "to" -> Kind.POSITION;
            case "x y z|clear" -> Kind.POSITION_OR_CLEAR;
            case "count", "radius" -> Kind.NUMBER;
            case "item" -> Kind.ITEM;
            case "block", "crop", "what" -> Kind.BLOCK;
            case "player" -> Kind.PLAYER;
            case "on|off" -> Kind.SWITCH;
            case "main|off" -> Kind.HAND;
            case "deliver", "dig", "drop", "force", "use" -> Kind.FLAG;
            case "label" -> Kind.WORD;
            case "name", "note", "message", "command", "shapes" -> Kind.TEXT;
            default -> throw new IllegalStateException("the grammar has no argument `" + word + "`");
        };
    }

    /** How many words it takes, when {@code first} is the first of them. */
    int width(String first) {
        return switch (kind()) {
            // `clear`, or the name of a place, which only the host can look up.
            case POSITION, POSITION_OR_CLEAR -> !first.isEmpty() && Character.isLetter(first.codePointAt(0)) ? 1 : 3;
            case TEXT -> Integer.MAX_VALUE;
            default -> 1;
        };
    }
}
