package aimc.sandbox.world;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.EntityType;
import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Animal;
import aimc.sandbox.terrain.Terrain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;

/** Puts farm animals on the grass of a chunk when it is first made, with the odds of the game's plains and forests. */
final class AnimalSpawner {
    private static final double HERD_CHANCE = 0.1;
    private static final double BABY_CHANCE = 0.05;
    private static final int HERD_SIZE = 4;
    private static final int TRIES = 4;
    /** One entry for each two parts of the game's weights. */
    private static final List<String> KINDS = List.of(("sheep ".repeat(6) + "pig ".repeat(5) + "chicken ".repeat(5)
        + "cow ".repeat(4)).split(" "));

    private record Arrival(UUID id, EntityType kind, Vec feet, boolean baby) { }

    private final GameData data;
    private final long seed;
    /** A chunk that nobody has changed is forgotten when it unloads, and made again. */
    private final Set<Pos> stocked = new HashSet<>();
    private final List<Arrival> arrivals = new ArrayList<>();

    AnimalSpawner(GameData data, long seed) {
        this.data = data;
        this.seed = seed;
    }

    /** Any read of a block may lead here, so the animals wait for {@link #release}. */
    void chunkMade(Pos chunk, char[][] sections) {
        long place = chunk.x() * 341_873_128_712L + chunk.z() * 132_897_987_541L;
        Random random = new Random(new SplittableRandom(seed ^ place).nextLong());
        if (random.nextDouble() >= HERD_CHANCE || !stocked.add(chunk)) {
            return;
        }
        do {
            addHerd(chunk, sections, random);
        } while (random.nextDouble() < HERD_CHANCE);
    }

    Set<Pos> stocked() {
        return stocked;
    }

    void release(Entities entities) {
        List<Arrival> due = List.copyOf(arrivals);
        arrivals.clear();
        due.forEach(each -> entities.add(new Animal(entities, each.id(), each.kind(), each.feet(), each.baby())));
    }

    private void addHerd(Pos chunk, char[][] sections, Random random) {
        EntityType kind = data.entity(KINDS.get(random.nextInt(KINDS.size()))).orElseThrow();
        int x = random.nextInt(16);
        int z = random.nextInt(16);
        for (int member = 0; member < HERD_SIZE; member++) {
            OptionalInt ground = OptionalInt.empty();
            for (int attempt = 0; attempt < TRIES && ground.isEmpty(); attempt++) {
                x = Math.max(0, Math.min(15, x + random.nextInt(5) - random.nextInt(5)));
                z = Math.max(0, Math.min(15, z + random.nextInt(5) - random.nextInt(5)));
                ground = pasture(sections, x, z);
            }
            if (ground.isPresent()) {
                Vec feet = new Vec(chunk.x() * 16 + x + 0.5, ground.getAsInt() + 1, chunk.z() * 16 + z + 0.5);
                arrivals.add(new Arrival(new UUID(random.nextLong(), random.nextLong()), kind, feet,
                    member > 0 && random.nextDouble() < BABY_CHANCE));
            }
        }
    }

    /** The height of the column's top block, leaves apart, if that is grass with room above it. */
    private OptionalInt pasture(char[][] sections, int x, int z) {
        int room = 0;
        for (int y = Terrain.HEIGHT - 1; y >= 0; y--) {
            char[] section = sections[y >> 4];
            BlockState block = data.state(section == null ? 0 : section[Chunks.index(x, y, z)]);
            if (block.facts().collision().isEmpty() && block.facts().fluidLevel() == 0) {
                room++;
            } else if (block.in("minecraft:leaves")) {
                room = 0;
            } else {
                return room >= 2 && block.in("minecraft:animals_spawnable_on") ? OptionalInt.of(y + Terrain.MIN_Y)
                    : OptionalInt.empty();
            }
        }
        return OptionalInt.empty();
    }
}
