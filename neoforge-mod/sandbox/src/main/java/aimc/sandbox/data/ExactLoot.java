package aimc.sandbox.data;

import aimc.core.content.MobType;
import aimc.core.port.LootTables;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The table holds the odds, so nothing needs to be rolled. */
public record ExactLoot(GameData data) implements LootTables {
    @Override
    public Map<String, Double> blockDrops(int state, String tool, int rolls) {
        return tool == null ? data.meanDrops(data.state(state)) : data.dropsOf(data.state(state), tool).mean();
    }

    @Override
    public List<String> livingTypes() {
        return List.copyOf(data.species().keySet());
    }

    @Override
    public Optional<MobType> mob(String type, int rolls) {
        return Optional.ofNullable(data.species().get(type)).map(species -> new MobType(type,
            data.entity(type).orElseThrow().health(), species.hostile(), species.livestock(), species.meanDrops()));
    }
}
