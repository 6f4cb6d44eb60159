package aimc.core.command;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One way to type a command: fixed words, and then arguments. */
record Form(String usage, String about, List<Argument> arguments) {
    private static final Pattern ARGUMENT = Pattern.compile("<[^>]+>|\\[[^]]+]");

    Form(String usage, String about) {
        this(usage, about, ARGUMENT.matcher(usage).results().map(found -> Argument.of(found.group())).toList());
    }

    List<String> words() {
        return List.of(ARGUMENT.matcher(usage).replaceAll("").strip().split(" "));
    }

    boolean isAdmin() {
        return usage.startsWith("admin ");
    }

    boolean begins(List<String> typed) {
        List<String> words = words();
        return typed.size() >= words.size()
            && IntStream.range(0, words.size()).allMatch(i -> words.get(i).equalsIgnoreCase(typed.get(i)));
    }
}
