package aimc.sandbox.server;

import aimc.core.command.HostCommands;
import aimc.core.wire.Field;
import com.google.gson.JsonParser;
import java.util.List;

/** Forms as a host sends them, with every kind of argument. The host's tests check those that it really sends. */
final class SampleCommands {
    private static final String AXES = "{name: 'x y z', kind: position}";
    private static final String DIG = "{name: dig, kind: flag, optional: true}";
    private static final String COUNT = "{name: count, kind: number, optional: true}";
    private static final String RADIUS = "{name: radius, kind: number, optional: true}";
    private static final List<String> FORMS = List.of(
        form("come", DIG),
        form("goto", AXES, DIG),
        form("follow", "{name: player, kind: player, optional: true}", DIG),
        form("gather", "{name: block, kind: block}", COUNT, RADIUS),
        form("attack", RADIUS),
        form("craft", "{name: item, kind: item}", COUNT),
        form("deposit", AXES, "{name: item, kind: carried, optional: true}", COUNT),
        form("home", "{name: 'x y z', kind: position, orFlag: clear}"),
        form("protect", "{name: from, kind: position}", "{name: to, kind: position}", "{name: name, kind: text}"),
        form("remember", "{name: label, kind: word}", "{name: 'x y z', kind: position, optional: true}",
            "{name: use, kind: flag, optional: true}"),
        form("remember, keyword: note", "{name: label, kind: word}", "{name: note, kind: text}"),
        form("pat", "{name: entity, kind: word, choices: [looking]}"));

    private SampleCommands() { }

    static HostCommands parsed() {
        HostCommands commands = new HostCommands();
        FORMS.forEach(form -> commands.add(new Field("form", JsonParser.parseString(form)), "a sample"));
        return commands;
    }

    static void sendFrom(Host host) {
        FORMS.forEach(host::send);
    }

    private static String form(String name, String... arguments) {
        return "{type: addCommand, about: a, name: " + name + ", arguments: [" + String.join(", ", arguments) + "]}";
    }
}
