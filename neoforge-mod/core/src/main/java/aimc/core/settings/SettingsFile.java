package aimc.core.settings;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * Looks after a TOML file that NeoForge reads. That deletes an unknown key, corrects a wrong value, and resets a whole
 * file that has a byte order mark or a syntax error. It names none of these, but first makes a backup.
 */
public final class SettingsFile {
    private final Path file;
    private final Path backup;
    private final List<Setting> settings;
    private final Consumer<String> tell;
    private FileTime backedUp;
    private volatile boolean restoring;

    /** {@code stem} is the file's name without {@code .toml}. */
    public SettingsFile(Path folder, String stem, List<Setting> settings, Consumer<String> tell) {
        file = folder.resolve(stem + ".toml");
        backup = folder.resolve(stem + "-1.toml.bak");
        this.settings = settings;
        this.tell = tell;
    }

    /** Before NeoForge first reads it. */
    public synchronized void prepare() {
        try {
            backedUp = Files.exists(backup) ? Files.getLastModifiedTime(backup) : null;
            if (Files.exists(file)) {
                writeAsUtf8(Files.readAllBytes(file));
            }
        } catch (IOException e) {
            complain(e);
        }
    }

    /** After each time that NeoForge has read it. */
    public synchronized void review() {
        restoring = false;
        try {
            if (!Files.exists(backup) || Files.getLastModifiedTime(backup).equals(backedUp)) {
                return;
            }
            backedUp = Files.getLastModifiedTime(backup);
            byte[] saved = Files.readAllBytes(backup);
            restoring = writeAsUtf8(saved);
            List<String> problems = restoring ? List.of() : LineChecker.problems(saved, settings);
            if (!problems.isEmpty()) {
                tell.accept("In " + file.getFileName() + ", " + String.join("; ", problems) + ". NeoForge has "
                    + "rewritten the file, so check all of it. Yours is kept as " + backup.getFileName() + ".");
            }
        } catch (IOException e) {
            complain(e);
        }
    }

    /** Whether the values that are loaded are not the user's, whose file is about to be read again. */
    public boolean isRestoring() {
        return restoring;
    }

    /** Makes these bytes the file, as plain UTF-8, if NeoForge would misread them as they are. */
    private boolean writeAsUtf8(byte[] bytes) throws IOException {
        // Despite its name, this reader takes any text: UTF-8, or UTF-16 as Notepad saves it.
        String text = IOUtils.toString(XmlStreamReader.builder().setByteArray(bytes).get());
        boolean misread = !text.equals(new String(bytes, StandardCharsets.UTF_8));
        if (misread) {
            Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".new"), text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return misread;
    }

    private void complain(IOException e) {
        tell.accept(file.getFileName() + " could not be checked: " + e);
    }
}
