package aimc.game.client;

import aimc.core.client.Notice;
import aimc.core.client.launch.ClientSetting;
import aimc.core.settings.SettingsFile;
import aimc.core.terminal.Layout;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.fml.ModContainer;
import net.neoforged.fml.config.ModConfig;
import net.neoforged.fml.event.config.ModConfigEvent;
import net.neoforged.fml.loading.FMLPaths;
import net.neoforged.neoforge.client.gui.ConfigurationScreen;
import net.neoforged.neoforge.client.gui.IConfigScreenFactory;
import net.neoforged.neoforge.common.ModConfigSpec;

/** The file {@code aimc-client.toml}, and the screen that edits it and the server's rules. */
final class ClientConfig {
    private final Map<ClientSetting, ModConfigSpec.ConfigValue<?>> entries = new EnumMap<>(ClientSetting.class);
    private final ModConfigSpec spec;
    private final Consumer<Map<ClientSetting, Object>> onLoad;
    private final Consumer<Notice> tell;
    private final SettingsFile file;

    /** Both are called from any thread. */
    ClientConfig(Consumer<Map<ClientSetting, Object>> onLoad, Consumer<Notice> tell) {
        file = SettingsFile.ofClient(FMLPaths.CONFIGDIR.get(), problem -> tell.accept(Notice.problem(problem)));
        this.onLoad = onLoad;
        this.tell = tell;
        ModConfigSpec.Builder builder = new ModConfigSpec.Builder();
        for (ClientSetting setting : ClientSetting.values()) {
            builder.comment(" " + setting.about());
            // Any text is let through for the core to judge, as NeoForge would reset it without telling the player.
            entries.put(setting, switch (setting.fallback()) {
                case Integer number ->
                    builder.defineInRange(setting.key(), number.intValue(), setting.min(), setting.max());
                case Boolean on -> builder.define(setting.key(), on.booleanValue());
                default -> builder.define(setting.key(), (String) setting.fallback());
            });
        }
        spec = builder.build();
    }

    void register(IEventBus modBus, ModContainer container) {
        file.prepare();
        container.registerConfig(ModConfig.Type.CLIENT, spec);
        container.registerExtensionPoint(IConfigScreenFactory.class, (IConfigScreenFactory) ConfigurationScreen::new);
        modBus.addListener(ModConfigEvent.Loading.class, this::loaded);
        modBus.addListener(ModConfigEvent.Reloading.class, this::loaded);
    }

    Layout.Wish terminalWish() {
        return new Layout.Wish(number(ClientSetting.TERMINAL_TEXT_SIZE).get(),
            number(ClientSetting.TERMINAL_COLUMNS).get(), number(ClientSetting.TERMINAL_ROWS).get());
    }

    void keepTextSize(int size) {
        ModConfigSpec.IntValue entry = number(ClientSetting.TERMINAL_TEXT_SIZE);
        entry.set(size);
        try {
            entry.save();
        } catch (RuntimeException e) {
            // A file that is read-only, or that another program holds, must not crash the game.
            tell.accept(Notice.problem("The terminal's text size could not be saved: " + e));
        }
    }

    private ModConfigSpec.IntValue number(ClientSetting setting) {
        return (ModConfigSpec.IntValue) entries.get(setting);
    }

    private void loaded(ModConfigEvent event) {
        if (event.getConfig().getSpec() != spec) {
            return;
        }
        file.review();
        if (!file.isRestoring()) {
            Map<ClientSetting, Object> values = new EnumMap<>(ClientSetting.class);
            entries.forEach((setting, entry) -> values.put(setting, entry.get()));
            onLoad.accept(values);
        }
    }
}
