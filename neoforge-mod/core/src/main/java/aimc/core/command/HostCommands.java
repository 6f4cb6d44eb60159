package aimc.core.command;

import aimc.core.command.Argument.Kind;
import aimc.core.wire.Field;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The commands that one host has added to {@code /agent}. They are its owner's alone, and always go back to it. */
public final class HostCommands {
    private static final int MAX_COMMANDS = 64;
    private static final int MAX_ARGUMENTS = 12;
    private static final int MAX_CHOICES = 32;
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]{0,31}");
    private static final Pattern CHOICE = Pattern.compile("[\\w.:#-]{1,32}");
    private static final String AXES = "x y z";
    private static final Set<Kind> KINDS =
        Set.of(Kind.POSITION, Kind.ITEM, Kind.BLOCK, Kind.PLAYER, Kind.WORD, Kind.CHOICE, Kind.TEXT);

    private final Map<String, Form> forms = new TreeMap<>();

    /** Replaces any that it added under that name. {@code about} must be safe to show. Throws a {@link Refusal}. */
    public void add(Field command, String about) {
        String name = matching(command.get("name"), NAME);
        if (Grammar.isBuiltIn(name)) {
            throw new Refusal(Reason.NOT_ALLOWED, "/agent " + name + " is built in");
        }
        if (forms.size() >= MAX_COMMANDS && !forms.containsKey(name)) {
            throw new Refusal(Reason.TOO_LARGE, "a host may add at most " + MAX_COMMANDS + " commands");
        }
        List<Argument> arguments =
            command.get("arguments").list(0, MAX_ARGUMENTS).stream().map(HostCommands::argument).toList();
        String usage = arguments.stream().map(each -> " " + usage(each)).collect(Collectors.joining("", name, ""));
        forms.put(name, new Form(usage, about, arguments));
    }

    public void remove(String name) {
        forms.remove(name);
    }

    public void clear() {
        forms.clear();
    }

    Collection<Form> forms() {
        return forms.values();
    }

    private static Argument argument(Field argument) {
        Kind kind = argument.get("kind").choice(Kind.class);
        boolean axes = kind == Kind.POSITION && argument.get("name").text().equals(AXES);
        String name = axes ? AXES : matching(argument.get("name"), NAME);
        // An argument named `type` would turn the line into any other command, an operator's too.
        if (name.equals("type") || !KINDS.contains(kind)) {
            throw new Refusal(Reason.MALFORMED, "a host's command cannot have the argument `" + name + "` like that");
        }
        List<String> choices = kind != Kind.CHOICE ? List.of()
            : argument.get("choices").list(1, MAX_CHOICES).stream().map(choice -> matching(choice, CHOICE)).toList();
        return new Argument(name, argument.get("optional").flag(), kind, choices);
    }

    private static String usage(Argument argument) {
        String shown = argument.word() + (argument.choices().isEmpty() ? "" : "=")
            + String.join("|", argument.choices());
        return argument.optional() ? "[" + shown + "]" : "<" + shown + ">";
    }

    private static String matching(Field field, Pattern pattern) {
        if (!pattern.matcher(field.text()).matches()) {
            throw new Refusal(Reason.MALFORMED, "`" + field.name() + "` must match " + pattern);
        }
        return field.text();
    }
}
