package aimc.game.config;

import aimc.core.settings.Setting;
import aimc.core.settings.SettingsFile;
import aimc.game.common.Aimc;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.config.ModConfig;
import net.neoforged.fml.event.config.ModConfigEvent;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.common.ModConfigSpec;

/** One of the two TOML files, as NeoForge reads and writes it. */
public final class ConfigFile {
    private final ModConfig.Type type;
    private final Map<String, ModConfigSpec.ConfigValue<?>> entries = new HashMap<>();
    private final ModConfigSpec spec;
    private final SettingsFile file;

    /** {@code tell} is given what is wrong with the file, on any thread. */
    public ConfigFile(ModConfig.Type type, List<Setting> settings, Consumer<String> tell) {
        this.type = type;
        String stem = Aimc.ID + "-" + type.name().toLowerCase(Locale.ROOT);
        file = new SettingsFile(FMLPaths.CONFIGDIR.get(), stem, settings, tell);
        ModConfigSpec.Builder builder = new ModConfigSpec.Builder();
        settings.forEach(each -> entries.put(each.key(), define(builder.comment(" " + each.about()), each)));
        spec = builder.build();
    }

    /** Any text is let through for the core to judge, as NeoForge would reset it without telling the player. */
    private static ModConfigSpec.ConfigValue<?> define(ModConfigSpec.Builder builder, Setting setting) {
        String key = setting.key();
        return switch (setting.fallback()) {
            case Boolean on -> builder.define(key, on.booleanValue());
            case Integer whole ->
                builder.defineInRange(key, whole.intValue(), (int) setting.min(), (int) setting.max());
            case Double number -> builder.defineInRange(key, number.doubleValue(), setting.min(), setting.max());
            default -> builder.define(key, (String) setting.fallback());
        };
    }

    /** {@code onLoad} runs on any thread, each time that the file has been read or saved. */
    public void register(IEventBus modBus, ModContainer container, Runnable onLoad) {
        file.prepare();
        container.registerConfig(type, spec);
        Consumer<ModConfigEvent> loaded = event -> {
            if (event.getConfig().getSpec() == spec) {
                file.review();
                onLoad.run();
            }
        };
        modBus.addListener(ModConfigEvent.Loading.class, loaded::accept);
        modBus.addListener(ModConfigEvent.Reloading.class, loaded::accept);
    }

    /** By key. Empty while they are NeoForge's defaults, and the user's file is about to be read again. */
    public Optional<Map<String, Object>> values() {
        Map<String, Object> values = new HashMap<>();
        entries.forEach((key, entry) -> values.put(key, entry.getRaw()));
        return file.isRestoring() ? Optional.empty() : Optional.of(values);
    }

    public ModConfigSpec.IntValue number(String key) {
        return (ModConfigSpec.IntValue) entries.get(key);
    }
}
