package aimc.core.command;

import aimc.core.port.Caller;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that can follow {@code /agent}. Parsing, completion and help are all read from this. */
public final class Grammar {
    private static final List<Form> FORMS = List.of(
        new Form("spawn [name]", "make your agent appear beside you"),
        new Form("despawn [drop]", "remove it, and take its items"),
        new Form("status", "where it is, and what it does and carries"),
        new Form("help", "this list"),
        new Form("stop", "halt it, and empty its queue"),
        new Form("come [dig]", "walk to you"),
        new Form("goto <x y z> [dig]", "walk there"),
        new Form("follow [player] [dig]", "stay near you, or them"),
        new Form("mine <x y z> [force]", "break that block"),
        new Form("place <x y z> <item>", "put a block there"),
        new Form("build <shapes>", "build a list of shapes, given as JSON"),
        new Form("gather <block> [count] [radius]", "mine the nearest of a kind, such as wood or iron"),
        new Form("collect [radius]", "pick up dropped items"),
        new Form("harvest [radius] [crop]", "reap ripe crops, and replant them"),
        new Form("attack [radius]", "fight hostile mobs"),
        new Form("guard at <x y z> [radius]", "stay there, and fight what comes near"),
        new Form("guard [player]", "follow you, or them, and fight what comes near"),
        new Form("obtain <item> [count] [deliver]", "get an item from scratch, and with deliver hand it to you"),
        new Form("recipe <item>", "how an item is made, and what it is used for"),
        new Form("craft <item> [count]", "make an item"),
        new Form("equip <item> [main|off]", "hold an item"),
        new Form("give [item] [count]", "hand items to you"),
        new Form("containers [radius]", "list the containers in sight"),
        new Form("inspect <x y z>", "report what a container holds"),
        new Form("deposit <x y z> [item] [count]", "put items in a container"),
        new Form("withdraw <x y z> [item] [count]", "take items from a container"),
        new Form("smelt <x y z> <item> [count]", "use a furnace"),
        new Form("home <x y z|clear>", "set the container where it unloads"),
        new Form("protect <from> <to> <name>", "keep it from digging or building in a box"),
        new Form("unprotect <name>", "lift that"),
        new Form("remember note <label> <note>", "keep a note"),
        new Form("remember <label> [x y z] [use]", "name where you stand, or there; a name can stand for any x y z"),
        new Form("recall [name]", "what it remembers"),
        new Form("forget <name>", "forget a place or a note"),
        new Form("find <what>", "the nearest known block or item"),
        new Form("look <x y z>", "face a block"),
        new Form("say <message>", "speak as the agent"),
        new Form("rename <name>", "give it a new name"),
        new Form("narrate [on|off]", "have it announce its tasks"),
        new Form("trust <player> [on|off]", "let their chat count as a mention"),
        new Form("json <command>", "send any command as JSON"),
        new Form("admin list", "every agent on the server"),
        new Form("admin stop [player]", "halt that player's agent, or all of them"),
        new Form("admin remove <player>", "remove their agent, which drops its items"));

    private Grammar() { }

    public static String help(boolean operator, HostCommands added) {
        return forms(operator, added).stream().map(form -> "/agent " + form.usage() + ": " + form.about())
            .collect(Collectors.joining("\n"));
    }

    static List<Form> forms(boolean operator, HostCommands added) {
        return Stream.concat(FORMS.stream(), added.forms().stream()).filter(form -> operator || !form.isAdmin())
            .toList();
    }

    static boolean isBuiltIn(String word) {
        return FORMS.stream().anyMatch(form -> form.words().get(0).equals(word));
    }

    /** The command as a host takes it, with the fixed words as its {@code type}. Throws a {@link Refusal}. */
    public static JsonObject parse(String line, Caller caller, HostCommands added) {
        String text = line.isBlank() ? "help" : line.strip();
        List<String> typed = List.of(text.split(" +"));
        Form form = forms(caller.operator(), added).stream().filter(each -> each.begins(typed)).findFirst()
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
            : new Refusal(Reason.MALFORMED, FORMS.stream().filter(Form::isAdmin).map(Form::usage)
                .collect(Collectors.joining(", or ", "use /agent ", "")));
    }
}
