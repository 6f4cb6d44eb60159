package aimc.core.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimc.core.client.launch.ClientSetting;
import aimc.core.rules.Rule;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    private static final String SOUND = "# caf\u00e9\r\nport = 1_234 # mine\r\nhostCommand = 'C:\\a#b'\r\n";

    private final List<String> told = new ArrayList<>();
    @TempDir
    private Path folder;

    private SettingsFile prepared() {
        SettingsFile settings = new SettingsFile(folder, "aimc-client", ClientSetting.SETTINGS, told::add);
        settings.prepare();
        return settings;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsRemovedAtTheStartAndAfterASave(String charset) throws IOException {
        Path file = Files.writeString(folder.resolve("aimc-client.toml"), "\uFEFF" + SOUND, Charset.forName(charset));
        SettingsFile settings = prepared();
        assertEquals(SOUND, Files.readString(file));

        Files.writeString(folder.resolve("aimc-client-1.toml.bak"), "\uFEFF" + SOUND, Charset.forName(charset));
        Files.writeString(file, "port = 25580");
        settings.review();
        assertTrue(settings.isRestoring());
        assertEquals(SOUND, Files.readString(file));
        settings.review();
        assertFalse(settings.isRestoring());
        assertEquals(List.of(), told);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "ISO-8859-1"})
    void aFileWithNoMarkIsLeftAsItIs(String charset) throws IOException {
        for (String text : List.of("", "#", SOUND, SOUND.repeat(500) + "# \u00e9")) {
            Path file = Files.writeString(folder.resolve("aimc-client.toml"), text, Charset.forName(charset));
            prepared();
            assertEquals(text, Files.readString(file, Charset.forName(charset)));
        }
        assertEquals(List.of(), told);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
        allow_script = true     | there is no setting `allow_script` (did you mean `allowScripts`?).
        colour = 1              | there is no setting `colour`.
        port = 2                | port must be given only once
        eventLogSize = "9"      | eventLogSize must be a whole number from 1 to 1000000
        terminalRows = 1001     | terminalRows must be a whole number from 0 to 1000
        allowScripts = yes      | allowScripts must be true or false
        token = secret          | token must be text in quotes
        tmuxBinary = "C:\\Users" | tmuxBinary must be text in quotes, and in single quotes
        [client]                | it must be like `key = value`
        """)
    void aWrongLineIsNamedOnce(String line, String problem) throws IOException {
        SettingsFile settings = prepared();
        Files.writeString(folder.resolve("aimc-client-1.toml.bak"), SOUND + line + "\r\n");
        settings.review();
        settings.review();
        prepared().review();
        assertEquals(1, told.size());
        assertTrue(told.get(0).startsWith("In aimc-client.toml, line 4: " + problem), told.get(0));
        assertFalse(told.get(0).contains("secret"));
    }

    @Test
    void aCharacterThatCannotBeSeenIsNamed() throws IOException {
        SettingsFile settings = prepared();
        Files.writeString(folder.resolve("aimc-client-1.toml.bak"),
            "# old\rtoken = ''\nport = 1\u00a0\n\u3000allowScripts = true\n# a\u00a0comment\n");
        settings.review();
        assertEquals("In aimc-client.toml, line 1: it has the control character U+000D, and lines must end in LF or "
            + "CRLF; line 2: port must be a whole number from 0 to 65535 (it has the invisible character U+00A0); "
            + "line 3: it must be like `key = value`, with no [section] (it has the invisible character U+3000)",
            told.get(0).split("\\. NeoForge")[0]);
    }

    @Test
    void theDefaultFilesHaveNoFault() throws IOException {
        List<SettingsFile> both =
            List.of(prepared(), new SettingsFile(folder, "aimc-common", Rule.SETTINGS, told::add));
        for (String stem : List.of("aimc-client", "aimc-common")) {
            Files.copy(Path.of(System.getProperty("aimc.root"), "config", stem + ".toml"),
                folder.resolve(stem + "-1.toml.bak"));
        }
        both.forEach(SettingsFile::review);
        assertEquals(List.of(), told);
    }
}
