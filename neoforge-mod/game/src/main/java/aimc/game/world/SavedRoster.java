package aimc.game.world;

import aimc.core.server.AgentServer;
import java.nio.charset.StandardCharsets;
import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.saveddata.SavedData;

/** Keeps the core's saved text, which has its own version, in the overworld's {@code data/aimc_roster.dat}. */
final class SavedRoster extends SavedData {
    private static final String FILE = "aimc_roster";
    private static final String KEY = "Roster";

    private final AgentServer core;
    private String written;

    private SavedRoster(AgentServer core) {
        this.core = core;
        written = core.save();
    }

    static void bind(ServerLevel overworld, AgentServer core) {
        overworld.getDataStorage().computeIfAbsent(new Factory<>(() -> new SavedRoster(core), (tag, registries) -> {
            core.restore(new String(tag.getByteArray(KEY), StandardCharsets.UTF_8));
            return new SavedRoster(core);
        }), FILE);
    }

    @Override
    public boolean isDirty() {
        return !core.save().equals(written);
    }

    @Override
    public CompoundTag save(CompoundTag tag, HolderLookup.Provider registries) {
        written = core.save();
        // A string tag stops at 64 KB.
        tag.putByteArray(KEY, written.getBytes(StandardCharsets.UTF_8));
        return tag;
    }
}
