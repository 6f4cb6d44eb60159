package aimc.core.client.launch;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.logging.Logger;

/** What the host and its installers print. A full file replaces the one older file, whose name ends in ".1". */
final class HostLog {
    static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final List<String> secrets;
    private boolean warned;

    HostLog(Path file, List<String> secrets) {
        this.file = file.toAbsolutePath();
        this.secrets = secrets.stream().filter(secret -> !secret.isEmpty()).toList();
    }

    String withoutSecrets(String text) {
        return secrets.stream().reduce(text, (rest, secret) -> rest.replace(secret, "***"));
    }

    /** The file is not held open, so that two games can share it and Windows lets it be renamed. */
    synchronized void write(String line) {
        try {
            long size = file.toFile().length();
            if (size == 0) {
                Files.createDirectories(file.getParent());
            } else if (size >= MAX_BYTES) {
                Files.move(file, file.resolveSibling(file.getFileName() + ".1"), StandardCopyOption.REPLACE_EXISTING);
            }
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write((withoutSecrets(line) + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            if (!warned) {
                Logger.getLogger("aimc").warning("cannot write the host's log: " + e);
            }
            warned = true;
        }
    }
}
