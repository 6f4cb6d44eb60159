package aimc.game.world;

import aimc.core.content.MobType;
import aimc.core.port.LootTables;
import aimc.game.content.LiveContent;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.ModEntities;
import com.mojang.authlib.GameProfile;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.RandomSource;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.DefaultAttributes;
import net.minecraft.world.entity.monster.Enemy;
import net.minecraft.world.entity.monster.Slime;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.level.storage.loot.LootTable;
import net.minecraft.world.level.storage.loot.parameters.LootContextParamSets;
import net.minecraft.world.level.storage.loot.parameters.LootContextParams;
import net.minecraft.world.phys.Vec3;

/** Finds what things drop by rolling their loot, as the tables cannot be read. Good until data packs reload. */
final class DropSampler implements LootTables {
    private static final int ROLLS = 256;
    /** Loot that is the same this many times is taken to be fixed. That misses gravel's flint once in 25,000. */
    private static final int STEADY = 96;
    private static final String KILLER = "[AIMC]";

    private final ServerLevel level;
    private final Map<Integer, Map<String, Double>> known = new HashMap<>();
    private AgentEntity breaker;
    private AgentFakePlayer killer;

    DropSampler(ServerLevel level) {
        this.level = level;
    }

    Map<String, Double> meanDrops(int state) {
        return known.computeIfAbsent(state, key -> blockDrops(key, null, ROLLS));
    }

    @Override
    public Map<String, Double> blockDrops(int id, String tool, int rolls) {
        return ModFailures.contained("rolling a block's loot", () -> {
            BlockState state = Block.stateById(id);
            ItemStack held = tool == null ? correctTool(state)
                : new ItemStack(BuiltInRegistries.ITEM.get(ResourceLocation.parse(tool)));
            return mean(rolls, () -> Block.getDrops(state, level, level.getSharedSpawnPos(), null, breaker(), held));
        });
    }

    private static ItemStack correctTool(BlockState state) {
        return Stream.of(Items.NETHERITE_PICKAXE, Items.NETHERITE_SHOVEL, Items.NETHERITE_AXE,
                Items.NETHERITE_HOE, Items.NETHERITE_SWORD).map(ItemStack::new)
            .filter(stack -> !state.requiresCorrectToolForDrops() || stack.isCorrectToolForDrops(state))
            .findFirst().orElse(ItemStack.EMPTY);
    }

    /** Some tables, such as snow's, give nothing unless somebody broke the block. */
    private AgentEntity breaker() {
        if (breaker == null) {
            breaker = new AgentEntity(ModEntities.AGENT.get(), level);
        }
        return breaker;
    }

    @Override
    public List<String> livingTypes() {
        return BuiltInRegistries.ENTITY_TYPE.stream()
            .filter(type -> type != ModEntities.AGENT.get() && DefaultAttributes.hasSupplier(type))
            .map(type -> EntityType.getKey(type).toString()).toList();
    }

    /** The mob is made but never added to the level. */
    @Override
    public Optional<MobType> mob(String type, int rolls) {
        return ModFailures.contained("rolling a mob's loot", () -> {
            if (!(BuiltInRegistries.ENTITY_TYPE.get(ResourceLocation.parse(type)).create(level) instanceof Mob mob)) {
                return Optional.empty();
            }
            if (mob instanceof Slime slime) {
                slime.setSize(1, true);
            }
            LootTable table = level.getServer().reloadableRegistries().getLootTable(mob.getLootTable());
            LootParams kill = killOf(mob);
            RandomSource random = RandomSource.create();
            return Optional.of(new MobType(type, mob.getMaxHealth(), mob instanceof Enemy, Animals.isLivestock(mob),
                mean(rolls, () -> table.getRandomItems(kill, random))));
        });
    }

    private LootParams killOf(Mob mob) {
        if (killer == null) {
            UUID id = UUID.nameUUIDFromBytes(KILLER.getBytes(StandardCharsets.UTF_8));
            killer = new AgentFakePlayer(level, new GameProfile(id, KILLER), breaker());
        }
        return new LootParams.Builder(level).withParameter(LootContextParams.THIS_ENTITY, mob)
            .withParameter(LootContextParams.ORIGIN, Vec3.atCenterOf(level.getSharedSpawnPos()))
            .withParameter(LootContextParams.DAMAGE_SOURCE, level.damageSources().playerAttack(killer))
            .withParameter(LootContextParams.ATTACKING_ENTITY, killer)
            .withParameter(LootContextParams.DIRECT_ATTACKING_ENTITY, killer)
            .withParameter(LootContextParams.LAST_DAMAGE_PLAYER, killer).create(LootContextParamSets.ENTITY);
    }

    private static Map<String, Double> mean(int most, Supplier<List<ItemStack>> roll) {
        Map<String, Double> first = counts(roll.get());
        Map<String, Double> total = new TreeMap<>(first);
        boolean steady = !first.isEmpty();
        int rolls = 1;
        for (; rolls < most && !(steady && rolls >= STEADY); rolls++) {
            Map<String, Double> next = counts(roll.get());
            steady &= next.equals(first);
            next.forEach((item, count) -> total.merge(item, count, Double::sum));
        }
        int made = rolls;
        total.replaceAll((item, count) -> count / made);
        return total;
    }

    private static Map<String, Double> counts(List<ItemStack> drops) {
        Map<String, Double> counts = new HashMap<>();
        drops.stream().filter(drop -> !drop.isEmpty())
            .forEach(drop -> counts.merge(LiveContent.id(drop.getItem()), (double) drop.getCount(), Double::sum));
        return counts;
    }
}
