package aimc.core.command;

import aimc.core.geometry.Vec;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one line's arguments into a command. Wrong ones give an {@link IllegalArgumentException}. */
final class Reading {
    private static final Pattern COORDINATE = Pattern.compile("~|~?[-+]?(\\d{1,8}(\\.\\d*)?|\\.\\d+)");

    private final Form form;
    private final Vec origin;
    private final JsonObject command;
    private String rest;

    Reading(Form form, String line, Vec origin) {
        this.form = form;
        this.origin = origin;
        command = Json.message(form.isAdmin() ? String.join(" ", form.words()) : form.name());
        rest = line;
        form.words().forEach(this::next);
    }

    JsonObject command() {
        for (Argument argument : form.arguments()) {
            if (!argument.optional() || !rest.isEmpty() && !onlyAFlagFollows(argument)) {
                read(argument);
            }
        }
        if (!rest.isEmpty()) {
            throw new IllegalArgumentException("`" + rest + "` is one argument too many");
        }
        return command;
    }

    /** A last word such as {@code dig} is the flag, and not the name of a place. */
    private boolean onlyAFlagFollows(Argument argument) {
        return argument.kind() == Argument.Kind.POSITION && form.arguments().stream()
            .anyMatch(each -> each.kind() == Argument.Kind.FLAG && each.word().equalsIgnoreCase(rest));
    }

    private void read(Argument argument) {
        String word = argument.word();
        switch (argument.kind()) {
            case POSITION -> position(argument);
            case NUMBER -> command.addProperty(word, number(word));
            case SWITCH -> command.addProperty("on", oneOf("on", "off").equals("on"));
            case HAND -> command.addProperty("hand", oneOf("main", "off"));
            case CHOICE -> command.addProperty(word, oneOf(argument.choices().toArray(String[]::new)));
            case FLAG -> command.addProperty(oneOf(word), true);
            case TEXT -> {
                String all = rest;
                next(word);
                command.addProperty(word, all);
                rest = "";
            }
            default -> command.addProperty(word, next(word));
        }
    }

    private void position(Argument argument) {
        if (argument.width(rest) == 1) {
            String name = next("a place");
            if (name.equalsIgnoreCase(argument.orFlag())) {
                command.addProperty(argument.orFlag(), true);
            } else {
                command.addProperty(argument.word().equals(Argument.AXES) ? "place" : argument.word(), name);
            }
            return;
        }
        List<Integer> cell =
            List.of(coordinate("x", origin.x()), coordinate("y", origin.y()), coordinate("z", origin.z()));
        if (argument.word().equals(Argument.AXES)) {
            Json.with(command, "x", cell.get(0), "y", cell.get(1), "z", cell.get(2));
        } else {
            Json.with(command, argument.word(), cell);
        }
    }

    private int coordinate(String axis, double own) {
        String word = next(axis);
        if (!COORDINATE.matcher(word).matches()) {
            throw new IllegalArgumentException(axis + " must be a number, or ~ and an offset, not `" + word + "`");
        }
        String number = word.replace("~", "");
        return (int) Math.floor((word.startsWith("~") ? own : 0) + (number.isEmpty() ? 0 : Double.parseDouble(number)));
    }

    private int number(String name) {
        String word = next(name);
        if (!word.matches("0*[1-9]\\d{0,8}")) {
            throw new IllegalArgumentException(name + " must be a whole number from 1 up, not `" + word + "`");
        }
        return Integer.parseInt(word);
    }

    private String oneOf(String... choices) {
        String expected = String.join(" or ", choices);
        String word = next(expected);
        return Stream.of(choices).filter(word::equalsIgnoreCase).findFirst()
            .orElseThrow(() -> new IllegalArgumentException("expected " + expected + ", not `" + word + "`"));
    }

    private String next(String name) {
        if (rest.isEmpty()) {
            throw new IllegalArgumentException(name + " is missing");
        }
        String[] parts = rest.split(" +", 2);
        rest = parts.length > 1 ? parts[1] : "";
        return parts[0];
    }
}
