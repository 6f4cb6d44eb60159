package aimc.core.client.launch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import aimc.core.rules.Rule;
import aimc.core.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void theCommonFileHasEveryRule() throws IOException {
        assertEquals(Rule.SETTINGS.stream().map(SettingsTest::entry).toList(), entries("aimc-common.toml"));
    }

    @Test
    void theClientFileHasEverySetting() throws IOException {
        assertEquals(ClientSetting.SETTINGS.stream().map(SettingsTest::entry).toList(), entries("aimc-client.toml"));
    }

    @Test
    void eachValueGoesToItsOwnField() {
        assertEquals(new ClientSettings(0, "s1", "s2", 3, "s4", "s5", "s6", "s7", false, true, false,
                "off", "s12", "s13", "small"),
            ClientSettings.of(setting -> setting == ClientSetting.ASSISTANT ? "off"
                : setting == ClientSetting.MODEL_TOOLS ? "small"
                : setting.fallback() instanceof String ? "s" + setting.ordinal()
                : setting.fallback() instanceof Integer ? (Object) setting.ordinal()
                : (Object) (setting == ClientSetting.ALLOW_CLIENT_CONTROL)));
        assertEquals(ClientSettings.DEFAULTS, ClientSettings.of(setting -> null));
        assertEquals(ClientSettings.DEFAULTS, ClientSettings.of(Map.of(ClientSetting.TERMINAL_TEXT_SIZE, 32)::get));
    }

    @Test
    void aWrongValueIsExplained() {
        assertEquals("port must be a whole number from 0 to 65535, not `65536`", refusal(ClientSetting.PORT, 65536));
        assertEquals("port must be a whole number from 0 to 65535, not `http`", refusal(ClientSetting.PORT, "http"));
        assertEquals("bindAddress must be an IP address or a host name, not `--help`",
            refusal(ClientSetting.BIND_ADDRESS, "--help"));
        assertEquals("hostCommand must be a command whose quotes are closed, not `\"aimc`",
            refusal(ClientSetting.HOST_COMMAND, "\"aimc"));
        assertEquals("allowScripts must be true or false, not `yes`", refusal(ClientSetting.ALLOW_SCRIPTS, "yes"));
        assertEquals(Optional.empty(), ClientSetting.BIND_ADDRESS.problem("::1"));
    }

    @Test
    void theTokenIsNeverShown() {
        assertEquals("token must be printable ASCII without spaces", refusal(ClientSetting.TOKEN, "my secret"));
        assertFalse(ClientSettings.of(Map.of(ClientSetting.TOKEN, "secret")::get).toString().contains("secret"));
    }

    @Test
    void aCommandIsSplitWithoutAShell() {
        assertEquals(Optional.of(List.of("C:\\Program Files\\py.exe", "-m", "a b", "--in=c d", "C:\\O'Brien", "$X;")),
            CommandSplitter.split(" \"C:\\Program Files\\py.exe\"  -m 'a b' --in=\"c d\" C:\\O'Brien $X; "));
        assertEquals(Optional.of(List.of()), CommandSplitter.split("  "));
        assertEquals(Optional.empty(), CommandSplitter.split("aimc 'open"));
    }

    private static String refusal(ClientSetting setting, Object value) {
        return assertThrows(IllegalArgumentException.class, () -> ClientSettings.of(Map.of(setting, value)::get))
            .getMessage();
    }

    private static String entry(Setting setting) {
        Object value = setting.fallback();
        String range = value instanceof Integer ? (int) setting.min() + " to " + (int) setting.max()
            : setting.min() + " to " + setting.max();
        return "# " + setting.about() + "\n" + (value instanceof Number ? "# Range: " + range + "\n" : "")
            + setting.key() + " = " + (value instanceof String ? "\"" + value + "\"" : value);
    }

    /** The paragraphs after the heading. */
    private static List<String> entries(String file) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(System.getProperty("aimc.root"), "config", file));
        return Stream.of(String.join("\n", lines).split("\n\n")).skip(1).toList();
    }
}
