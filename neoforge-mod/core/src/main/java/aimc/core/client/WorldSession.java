package aimc.core.client;

import aimc.core.content.Catalog;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A player's stay in a world. The host learns of it once its catalog is built, which is done in the background. */
public final class WorldSession {
    private static final String DEFAULT_PORT = ":25565";

    private final ClientLink link;
    private final Executor background;
    private final Consumer<Throwable> onFailure;
    /** Rises whenever a catalog that is being built goes out of date. */
    private volatile long generation;
    private boolean joined;

    public WorldSession(ClientLink link, Executor background, Consumer<Throwable> onFailure) {
        this.link = link;
        this.background = background;
        this.onFailure = onFailure;
    }

    /** The seed tells a new world from a deleted one of the same name. */
    public static String savedWorld(String folder, long seed) {
        return "save/" + folder + "/" + Long.toHexString(seed);
    }

    public static String remoteWorld(String address) {
        String plain = address.strip().toLowerCase(Locale.ROOT);
        return "server/" + (plain.endsWith(DEFAULT_PORT) ? plain.substring(0, plain.lastIndexOf(':')) : plain);
    }

    /** When the world's content has all arrived: on joining, and after each data-pack reload. */
    public synchronized void enter(UUID player, String name, String world, Supplier<Catalog> catalog) {
        long mine = ++generation;
        background.execute(() -> {
            try {
                if (mine == generation) {
                    Catalog built = catalog.get();
                    ifCurrent(mine, () -> {
                        joined = true;
                        link.join(player, name, world, built);
                    });
                }
            } catch (RuntimeException | LinkageError e) {
                // Leaving a world changes the registries under a build, whose failure then means nothing.
                ifCurrent(mine, () -> onFailure.accept(e));
            }
        });
    }

    public synchronized void leave() {
        generation++;
        if (joined) {
            joined = false;
            link.leave();
        }
    }

    private synchronized void ifCurrent(long mine, Runnable action) {
        if (mine == generation) {
            action.run();
        }
    }
}
