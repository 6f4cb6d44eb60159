package aimc.game.gametest;

import aimc.core.wire.Json;
import aimc.game.common.Aimc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.LockCode;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.entity.ChestBlockEntity;
import net.minecraft.world.level.block.piston.PistonBaseBlock;
import net.minecraft.world.phys.Vec3;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.event.level.BlockEvent;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;

/**
 * Steps, from a host's frame to their effect, where they meet what the sandbox lacks and the contract so cannot have:
 * game modes, effects, pistons and locks. Walking, digging and trading also run plainly, to show that frames arrive.
 */
@GameTestHolder(Aimc.ID)
@PrefixGameTestTemplate(false)
public final class WorkTests {
    private static final BlockPos AHEAD = Room.AHEAD;
    /** Ample for a step that was going to have an effect. */
    private static final int PATIENCE = 40;

    @GameTest(template = Room.TEMPLATE)
    public static void walksAndJumpsOntoABlock(GameTestHelper helper) {
        Room room = new Room(helper);
        helper.setBlock(7, 2, 4, Blocks.STONE);
        Vec3 top = helper.absoluteVec(new Vec3(7.5, 3, 4.5));
        room.step("move", "path", List.of(List.of(top.x - 2, top.y - 1, top.z, "walk", false),
            List.of(top.x - 1, top.y - 1, top.z, "walk", false), List.of(top.x, top.y, top.z, "jump", true)));
        room.succeedWhen(() -> helper.assertTrue(room.agent().onGround()
            && room.agent().position().distanceTo(top) < 0.4, "it is not on the block"));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void minesIntoItsInventoryAndWearsTheTool(GameTestHelper helper) {
        Room room = new Room(helper);
        digStone(helper, room);
        room.succeedWhen(() -> {
            helper.assertBlockPresent(Blocks.AIR, AHEAD);
            room.assertCarries(Items.COBBLESTONE, 1);
            room.assertDropped(Items.COBBLESTONE, 0);
            helper.assertValueEqual(room.agent().items().getItem(3).getDamageValue(), 1, "the pickaxe's wear");
        });
    }

    @GameTest(template = Room.TEMPLATE)
    public static void doesNotMineForAnOwnerInAdventureMode(GameTestHelper helper) {
        Room room = new Room(helper);
        room.owner().setGameMode(GameType.ADVENTURE);
        digStone(helper, room);
        room.succeedAfter(helper.startSequence()
            .thenExecuteAfter(PATIENCE, () -> helper.assertBlockPresent(Blocks.STONE, AHEAD)));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void digsSlowlyWithMiningFatigue(GameTestHelper helper) {
        Room room = new Room(helper);
        room.agent().addEffect(new MobEffectInstance(MobEffects.DIG_SLOWDOWN, 2 * PATIENCE, 2));
        digStone(helper, room);
        room.succeedAfter(helper.startSequence()
            .thenExecuteAfter(PATIENCE, () -> helper.assertBlockPresent(Blocks.STONE, AHEAD)));
    }

    private static void digStone(GameTestHelper helper, Room room) {
        helper.setBlock(AHEAD, Blocks.STONE);
        room.give(3, Items.IRON_PICKAXE, 1);
        room.step("dig", "at", room.cell(AHEAD), "expect", room.state(AHEAD), "tools", List.of(3), "harvest", true);
    }

    @GameTest(template = Room.TEMPLATE)
    public static void knowsAPlayersBlockWhereAPistonTakesIt(GameTestHelper helper) {
        Room room = new Room(helper);
        BlockPos piston = AHEAD.west();
        helper.setBlock(piston, Blocks.STICKY_PISTON.defaultBlockState().setValue(PistonBaseBlock.FACING,
            Direction.EAST));
        Room.placeInPerson(room.owner(), Items.DIRT, helper.absolutePos(AHEAD));
        helper.setBlock(piston.above(), Blocks.REDSTONE_BLOCK);
        room.succeedAfter(helper.startSequence()
            .thenWaitUntil(() -> room.assertPlacedIsAt(Blocks.DIRT, AHEAD.east(), AHEAD))
            .thenExecute(() -> helper.setBlock(piston.above(), Blocks.AIR))
            .thenWaitUntil(() -> room.assertPlacedIsAt(Blocks.DIRT, AHEAD, AHEAD.east())));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void tradesWithAChest(GameTestHelper helper) {
        Room room = new Room(helper);
        ChestBlockEntity chest = trade(helper, room);
        room.succeedWhen(() -> {
            room.assertCarries(Items.DIAMOND, 4);
            room.assertCarries(Items.DIRT, 3);
            helper.assertValueEqual(chest.countItem(Items.DIAMOND), 6, "the chest's diamonds");
            helper.assertValueEqual(chest.countItem(Items.DIRT), 5, "the chest's dirt");
        });
    }

    @GameTest(template = Room.TEMPLATE)
    public static void leavesALockedChestAlone(GameTestHelper helper) {
        Room room = new Room(helper);
        ChestBlockEntity chest = trade(helper, room);
        CompoundTag data = chest.saveWithoutMetadata(helper.getLevel().registryAccess());
        new LockCode("key").addToTag(data);
        chest.loadWithComponents(data, helper.getLevel().registryAccess());
        room.succeedAfter(helper.startSequence().thenExecuteAfter(PATIENCE, () -> {
            room.assertCarries(Items.DIAMOND, 0);
            room.assertCarries(Items.DIRT, 8);
        }));
    }

    private static ChestBlockEntity trade(GameTestHelper helper, Room room) {
        helper.setBlock(AHEAD, Blocks.CHEST);
        ChestBlockEntity chest = helper.getBlockEntity(AHEAD);
        chest.setItem(0, new ItemStack(Items.DIAMOND, 10));
        room.give(0, Items.DIRT, 8);
        room.step("transfer", "at", room.cell(AHEAD), "moves", List.of(
            Json.object("slot", 0, "item", "minecraft:diamond", "count", 4),
            Json.object("from", 0, "slot", 1, "item", "minecraft:dirt", "count", 5)));
        return chest;
    }

    @GameTest(template = Room.TEMPLATE)
    public static void strikesOneMobAndWearsTheSword(GameTestHelper helper) {
        Room room = new Room(helper);
        Mob husk = helper.spawnWithNoFreeWill(EntityType.HUSK, AHEAD);
        Mob pig = helper.spawnWithNoFreeWill(EntityType.PIG, AHEAD.east());
        room.give(0, Items.IRON_SWORD, 1);
        room.agent().items().getItem(0)
            .enchant(helper.getLevel().registryAccess().holderOrThrow(Enchantments.FIRE_ASPECT), 1);
        room.step("attack", "entity", husk.getStringUUID(), "slot", 0);
        room.succeedWhen(() -> {
            helper.assertTrue(husk.getHealth() < husk.getMaxHealth() - 5, "the husk has not had a full blow");
            helper.assertValueEqual(husk.getKillCredit().getUUID(), room.owner().getUUID(), "who gets the credit");
            helper.assertTrue(husk.isOnFire(), "Fire Aspect did nothing");
            helper.assertValueEqual(pig.getHealth(), pig.getMaxHealth(), "the pig's health");
            helper.assertValueEqual(room.agent().items().getItem(0).getDamageValue(), 1, "the sword's wear");
        });
    }

    @GameTest(template = Room.TEMPLATE)
    public static void tellsAModThatItHasNoChannel(GameTestHelper helper) {
        Room room = new Room(helper);
        List<Boolean> answers = new ArrayList<>();
        Consumer<BlockEvent.BreakEvent> mod = event -> {
            if (event.getPlayer() instanceof ServerPlayer player && player.getUUID().equals(room.owner().getUUID())) {
                answers.add(player.connection.hasChannel(Aimc.id("other")));
            }
        };
        NeoForge.EVENT_BUS.addListener(BlockEvent.BreakEvent.class, mod);
        helper.setBlock(Room.AHEAD, Blocks.DIRT);
        room.step("dig", "at", room.cell(Room.AHEAD), "expect", room.state(Room.AHEAD));
        room.succeedAfter(helper.startSequence().thenExecuteAfter(30, () -> {
            NeoForge.EVENT_BUS.unregister(mod);
            helper.assertValueEqual(answers, List.of(false), "the answers");
        }));
    }
}
