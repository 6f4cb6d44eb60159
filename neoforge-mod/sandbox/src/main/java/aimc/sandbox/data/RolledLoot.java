package aimc.sandbox.data;

import aimc.core.port.LootTables;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** The table holds the odds, but the core is given only rolls, as in the game. They depend on the seed alone. */
public record RolledLoot(GameData data, long seed) implements LootTables {
    @Override
    public Table block(int state, String tool) {
        return table(data.dropsOf(data.state(state), tool == null ? GameData.ORDINARY_TOOL : tool), state);
    }

    @Override
    public List<String> livingTypes() {
        return List.copyOf(data.species().keySet());
    }

    @Override
    public Optional<MobLoot> mob(String type) {
        return Optional.ofNullable(data.species().get(type)).map(species -> new MobLoot(
            data.entity(type).orElseThrow().health(), species.hostile(), species.livestock(),
            table(Drops.of(species.playerDrops()), type.hashCode())));
    }

    @Override
    public Table fishing() {
        Random random = new Random(seed);
        return () -> List.of(Catches.roll(random, true));
    }

    private Table table(Drops drops, int key) {
        // Generators with neighbouring seeds begin alike, unless the seeds are spread out.
        Random random = new Random((seed + key) * 0x9E3779B97F4A7C15L);
        return () -> drops.roll(random);
    }
}
