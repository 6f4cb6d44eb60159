package aimc.core.command;

import aimc.core.port.Caller;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that can follow {@code /agent}. Parsing, completion and help are all read from this. The server knows only the
 * commands that it runs without a host; each player's host sends the rest, as {@link HostCommands}.
 */
public final class Grammar {
    private static final List<Form> BASIC = List.of(
        new Form("spawn [name]", "make your agent appear beside you"),
        new Form("despawn [drop]", "remove it, and take its items"),
        new Form("status", "where it is, and what it does and carries"),
        new Form("help", "this list"),
        new Form("stop", "halt it, and empty its queue"),
        new Form("equip <item> [main|off]", "hold an item"),
        new Form("give [item] [count]", "hand items to you"),
        new Form("look <x y z>", "face a block"),
        new Form("say <message>", "speak as the agent"),
        new Form("rename <name>", "give it a new name"),
        new Form("narrate [on|off]", "have it announce its tasks"),
        new Form("trust <player> [on|off]", "let their chat count as a mention"),
        new Form("json <command>", "send any command as JSON"));
    private static final List<Form> ADMIN = List.of(
        new Form("admin list", "every agent on the server"),
        new Form("admin stop [player]", "halt that player's agent, or all of them"),
        new Form("admin remove <player>", "remove their agent, which drops its items"));

    private Grammar() { }

    public static String help(boolean operator, HostCommands added) {
        return forms(operator, added).stream().map(form -> "/agent " + form.usage() + ": " + form.about())
            .collect(Collectors.joining("\n"));
    }

    static List<Form> forms(boolean operator, HostCommands added) {
        return Stream.of(BASIC, added.forms(), ADMIN).flatMap(Collection::stream)
            .filter(form -> operator || !form.isAdmin()).toList();
    }

    /** Whether the server has a command of that name, with or without a host. */
    public static boolean isServers(String name) {
        return Stream.concat(BASIC.stream(), ADMIN.stream()).anyMatch(form -> form.name().equalsIgnoreCase(name));
    }

    /** The command that a line names, whether or not there is one. */
    public static String nameIn(String line) {
        return line.isBlank() ? "help" : line.strip().split(" ", 2)[0];
    }

    /** The command as a host takes it, with its name as the {@code type}. Throws a {@link Refusal}. */
    public static JsonObject parse(String line, Caller caller, HostCommands added) {
        String text = line.isBlank() ? "help" : line.strip();
        List<String> typed = List.of(text.split(" +"));
        // `guard at` wins over `guard`.
        Form form = forms(caller.operator(), added).stream().filter(each -> each.begins(typed))
            .max(Comparator.comparingInt(each -> each.words().size()))
            .orElseThrow(() -> unknown(typed.get(0), caller.operator()));
        try {
            return new Reading(form, text, caller.position()).command();
        } catch (IllegalArgumentException e) {
            throw new Refusal(Reason.MALFORMED, e.getMessage() + "; use /agent " + form.usage());
        }
    }

    private static Refusal unknown(String word, boolean operator) {
        if (!word.equalsIgnoreCase("admin")) {
            return new Refusal(Reason.MALFORMED, "there is no /agent " + word + "; /agent help lists the commands");
        }
        return !operator ? new Refusal(Reason.NOT_ALLOWED, "only an operator may use /agent admin")
            : new Refusal(Reason.MALFORMED, ADMIN.stream().map(Form::usage)
                .collect(Collectors.joining(", or ", "use /agent ", "")));
    }
}
