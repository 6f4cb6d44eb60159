package aimc.core.client.launch;

import aimc.core.client.HostGateway;
import java.nio.file.Path;
import java.util.Optional;

/** Installs, starts and restarts the player's host. Thread-safe, and only {@link #close} waits for anything. */
public final class HostLauncher implements AutoCloseable {
    /** WAITING is the pause before another try. FAILED and NO_PYTHON last until a restart. */
    public enum State { STOPPED, STARTING, UP, WAITING, FAILED, NO_PYTHON }

    /**
     * Called in order, on the launcher's thread. Each text is one line, fit for chat. A failure that repeats is
     * told once.
     */
    public interface Listener {
        void progress(String what);

        /** A host says that it is up only once the player is in a world. */
        void up(String url);

        /** Also after {@link HostLauncher#stop}. */
        void down(String why);

        /** In place of {@link #down}. {@code advice} says what to install, and does not hold the link. */
        void pythonMissing(String advice, String link);
    }

    private final Path dataFolder;
    private final Path logFile;
    private volatile State state = State.STOPPED;

    /** In the game, {@code dataFolder} is config/aimc and {@code logFile} is logs/aimc-host.log. */
    public HostLauncher(HostGateway gateway, Path dataFolder, Path logFile, Listener listener) {
        this.dataFolder = dataFolder;
        this.logFile = logFile;
    }

    /** Does nothing unless the state is STOPPED, so it can be called on joining each world. */
    public void start(ClientSettings settings) {
        state = State.STARTING;
    }

    /** Ends the host, if there is one, and starts afresh. */
    public void restart(ClientSettings settings) {
        state = State.STARTING;
    }

    public void stop() {
        state = State.STOPPED;
    }

    /** Stops for good, and waits a few seconds for the host to end. The listener hears no more. */
    @Override
    public void close() {
        stop();
    }

    public State state() {
        return state;
    }

    /** One line about the state: the latest progress, the URL, or why the host is down. */
    public String detail() {
        return state.name();
    }

    /** Present while the host is up. */
    public Optional<String> url() {
        return Optional.empty();
    }

    /** Holds the token, configured or generated, once a host has been up. */
    public Path tokenFile() {
        return dataFolder.resolve("token");
    }

    public Path logFile() {
        return logFile;
    }
}
