package aimc.game.config;

import aimc.core.rules.Rule;
import aimc.core.rules.Rules;
import aimc.game.common.Aimc;
import java.util.HashMap;
import java.util.Map;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.config.ModConfig;

/** {@code config/aimc-common.toml}, with one key for each {@link Rule}. */
public final class ServerSettings {
    private static final ConfigFile FILE = new ConfigFile(ModConfig.Type.COMMON, Rule.SETTINGS, Aimc.LOG::error);

    private Map<String, Object> lastRead = Map.of();
    private Rules rules = Rules.DEFAULTS;

    public static void register(IEventBus modBus, ModContainer container) {
        FILE.register(modBus, container, () -> { });
    }

    public Rules rules() {
        return rules;
    }

    /** The file is reloaded on another thread. Asking from the server's keeps the rules steady through a tick. */
    public void refresh() {
        FILE.values().filter(read -> !read.equals(lastRead)).ifPresent(this::take);
    }

    private void take(Map<String, Object> read) {
        lastRead = read;
        Map<String, String> texts = new HashMap<>();
        read.forEach((key, value) -> texts.put(key, String.valueOf(value)));
        try {
            rules = Rules.of(texts);
        } catch (IllegalArgumentException e) {
            Aimc.LOG.error("The rules stay as they were, since in aimc-common.toml {}", e.getMessage());
        }
    }
}
