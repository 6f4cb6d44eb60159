package aimc.game;

import aimc.core.port.Rule;
import aimc.core.port.Rules;
import aimc.core.settings.SettingsFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.config.ModConfig;
import net.neoforged.fml.event.config.ModConfigEvent;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.common.ModConfigSpec;

/** {@code config/aimc-common.toml}, with one key for each {@link Rule}. */
public final class ServerSettings {
    private static final Map<String, ModConfigSpec.ConfigValue<?>> VALUES = new LinkedHashMap<>();
    private static final ModConfigSpec SPEC = define();
    private static final SettingsFile FILE = SettingsFile.ofServer(FMLPaths.CONFIGDIR.get(), Aimc.LOG::error);

    private Map<String, String> lastRead = Map.of();
    private Rules rules = Rules.DEFAULTS;

    private static ModConfigSpec define() {
        ModConfigSpec.Builder builder = new ModConfigSpec.Builder();
        for (Rule rule : Rule.values()) {
            builder.comment(rule.about()).translation(Aimc.ID + ".configuration." + rule.key());
            VALUES.put(rule.key(), switch (rule.fallback()) {
                case Boolean flag -> builder.define(rule.key(), flag.booleanValue());
                case Integer whole -> builder.defineInRange(rule.key(), whole, (int) rule.min(), (int) rule.max());
                default -> builder.defineInRange(rule.key(), (double) rule.fallback(), rule.min(), rule.max());
            });
        }
        return builder.build();
    }

    static void register(IEventBus modBus, ModContainer container) {
        FILE.prepare();
        container.registerConfig(ModConfig.Type.COMMON, SPEC);
        modBus.addListener(ModConfigEvent.Loading.class, ServerSettings::loaded);
        modBus.addListener(ModConfigEvent.Reloading.class, ServerSettings::loaded);
    }

    private static void loaded(ModConfigEvent event) {
        if (event.getConfig().getSpec() == SPEC) {
            FILE.review();
        }
    }

    public Rules rules() {
        return rules;
    }

    /** The file is reloaded on another thread. Asking from the server's keeps the rules steady through a tick. */
    public void refresh() {
        Map<String, String> read = new HashMap<>();
        VALUES.forEach((key, value) -> read.put(key, String.valueOf(value.getRaw())));
        if (!read.equals(lastRead) && !FILE.isRestoring()) {
            lastRead = read;
            try {
                rules = Rules.of(read);
            } catch (IllegalArgumentException e) {
                Aimc.LOG.error("The rules stay as they were, since in aimc-common.toml {}", e.getMessage());
            }
        }
    }
}
