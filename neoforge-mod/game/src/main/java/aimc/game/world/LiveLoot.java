package aimc.game.world;

import aimc.core.port.LootTables;
import aimc.core.port.Stack;
import aimc.game.content.LiveContent;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.ModEntities;
import com.mojang.authlib.GameProfile;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.util.RandomSource;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.entity.ai.attributes.DefaultAttributes;
import net.minecraft.world.entity.monster.Enemy;
import net.minecraft.world.entity.monster.Slime;
import net.minecraft.world.entity.projectile.FishingHook;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.storage.loot.BuiltInLootTables;
import net.minecraft.world.level.storage.loot.LootParams;
import net.minecraft.world.level.storage.loot.LootTable;
import net.minecraft.world.level.storage.loot.parameters.LootContextParamSets;
import net.minecraft.world.level.storage.loot.parameters.LootContextParams;
import net.minecraft.world.phys.Vec3;

/** Rolls the game's loot tables, through every mod's modifiers. Good until data packs reload. */
final class LiveLoot implements LootTables {
    private static final String KILLER = "[AIMC]";

    private final ServerLevel level;
    private AgentEntity breaker;
    private AgentFakePlayer killer;

    LiveLoot(ServerLevel level) {
        this.level = level;
    }

    @Override
    public Table block(int id, String tool) {
        return ModFailures.contained("rolling a block's loot", () -> {
            BlockState state = Block.stateById(id);
            ItemStack held = tool == null ? correctTool(state)
                : tool.equals(SILK_TOUCH) ? withSilkTouch(correctTool(state))
                : new ItemStack(BuiltInRegistries.ITEM.get(ResourceLocation.parse(tool)));
            return table(() -> Block.getDrops(state, level, level.getSharedSpawnPos(), null, breaker(), held));
        });
    }

    private ItemStack withSilkTouch(ItemStack tool) {
        if (!tool.isEmpty()) {
            tool.enchant(level.registryAccess().holderOrThrow(Enchantments.SILK_TOUCH), 1);
        }
        return tool;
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
    public Optional<MobLoot> mob(String type) {
        return ModFailures.contained("rolling a mob's loot", () -> {
            Entity made = BuiltInRegistries.ENTITY_TYPE.get(ResourceLocation.parse(type)).create(level);
            if (!(made instanceof Mob mob)) {
                return Optional.empty();
            }
            if (mob instanceof Slime slime) {
                slime.setSize(1, true);
            }
            LootTable table = level.getServer().reloadableRegistries().getLootTable(mob.getLootTable());
            LootParams kill = killOf(mob);
            RandomSource random = RandomSource.create();
            return Optional.of(new MobLoot(mob.getMaxHealth(), mob instanceof Enemy, Animals.isLivestock(mob),
                table(() -> table.getRandomItems(kill, random))));
        });
    }

    /** A new hook counts as being in open water. */
    @Override
    public Table fishing() {
        LootTable table = level.getServer().reloadableRegistries().getLootTable(BuiltInLootTables.FISHING);
        LootParams bite = new LootParams.Builder(level)
            .withParameter(LootContextParams.ORIGIN, Vec3.atCenterOf(level.getSharedSpawnPos()))
            .withParameter(LootContextParams.TOOL, new ItemStack(Items.FISHING_ROD))
            .withParameter(LootContextParams.THIS_ENTITY, new FishingHook(EntityType.FISHING_BOBBER, level))
            .create(LootContextParamSets.FISHING);
        RandomSource random = RandomSource.create();
        return table(() -> table.getRandomItems(bite, random));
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

    private static Table table(Supplier<List<ItemStack>> roll) {
        return () -> ModFailures.contained("rolling loot", () -> roll.get().stream().filter(drop -> !drop.isEmpty())
            .map(drop -> new Stack(LiveContent.id(drop.getItem()), drop.getCount(), 0)).toList());
    }
}
