package aimc.core.settings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import aimc.core.client.launch.ClientSetting;
import aimc.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** NeoForge deletes a key that is no longer declared, and resets a value that is no longer in range. */
class ReleasedSettingsTest {
    private static final Path RELEASED = Path.of(System.getProperty("aimc.root"), "tests/released/0.1.0/settings");

    @TempDir
    private Path folder;

    private List<String> complaints(String stem, List<Setting> settings) throws IOException {
        List<String> told = new ArrayList<>();
        SettingsFile file = new SettingsFile(folder, stem, settings, told::add);
        file.prepare();
        Files.copy(RELEASED.resolve(stem + ".toml"), folder.resolve(stem + "-1.toml.bak"));
        file.review();
        return told;
    }

    @Test
    void everyReleasedKeyAndValueIsStillAccepted() throws IOException {
        assertEquals(List.of(), complaints("aimc-client", ClientSetting.SETTINGS));
        assertEquals(List.of(), complaints("aimc-common", Rule.SETTINGS));
    }

    @Test
    void aSettingThatWasDroppedWouldBeNoticed() throws IOException {
        List<Setting> fewer = Rule.SETTINGS.stream().filter(each -> !each.key().equals("reach")).toList();
        assertFalse(complaints("aimc-common", fewer).isEmpty());
    }
}
