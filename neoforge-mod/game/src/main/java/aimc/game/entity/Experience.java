package aimc.game.entity;

import java.util.stream.IntStream;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.util.RandomSource;

/**
 * What a player has for enchanting, which the agent keeps between the actions of its fake player.
 *
 * @param progress towards the next level, from 0 to 1
 * @param seed decides what an enchanting table offers
 */
public record Experience(int level, float progress, int seed) {
    private static final int DROPPED_PER_LEVEL = 7;
    private static final int MOST_DROPPED = 100;

    static Experience none(RandomSource random) {
        return new Experience(0, 0, random.nextInt());
    }

    /** An agent that was saved by 0.1.0 has none. */
    static Experience load(CompoundTag tag, RandomSource random) {
        return !tag.contains("XpSeed") ? none(random)
            : new Experience(tag.getInt("XpLevel"), tag.getFloat("XpP"), tag.getInt("XpSeed"));
    }

    void save(CompoundTag tag) {
        tag.putInt("XpLevel", level);
        tag.putFloat("XpP", progress);
        tag.putInt("XpSeed", seed);
    }

    /** All that it took to get this far. */
    public int points() {
        return IntStream.range(0, level).map(Experience::pointsIn).sum() + Math.round(progress * pointsIn(level));
    }

    private static int pointsIn(int level) {
        return level >= 30 ? 112 + (level - 30) * 9 : level >= 15 ? 37 + (level - 15) * 5 : 7 + level * 2;
    }

    int pointsDroppedOnDeath() {
        return Math.min(level * DROPPED_PER_LEVEL, MOST_DROPPED);
    }
}
