package aimc.game.gametest;

import aimc.core.content.Catalog;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.wire.Json;
import aimc.game.common.Aimc;
import aimc.game.content.LiveContent;
import aimc.game.world.LiveGame;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.LockCode;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.enchantment.Enchantments;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.Blocks;
import net.minecraft.world.level.block.FenceGateBlock;
import net.minecraft.world.level.block.FurnaceBlock;
import net.minecraft.world.level.block.StairBlock;
import net.minecraft.world.level.block.entity.ChestBlockEntity;
import net.minecraft.world.level.block.piston.PistonBaseBlock;
import net.minecraft.world.phys.Vec3;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;

/** Each kind of step, from a host's frame to its effect on the world. */
@GameTestHolder(Aimc.ID)
@PrefixGameTestTemplate(false)
public final class WorkTests {
    private static final BlockPos AHEAD = Stage.AHEAD;
    /** Ample for a step that was going to have an effect. */
    private static final int PATIENCE = 40;

    @GameTest(template = Stage.ROOM)
    public static void walksAndJumpsOntoABlock(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        helper.setBlock(7, 2, 4, Blocks.STONE);
        Vec3 top = helper.absoluteVec(new Vec3(7.5, 3, 4.5));
        stage.step("move", "path", List.of(List.of(top.x - 2, top.y - 1, top.z, "walk", false),
            List.of(top.x - 1, top.y - 1, top.z, "walk", false), List.of(top.x, top.y, top.z, "jump", true)));
        stage.succeedWhen(() -> helper.assertTrue(stage.agent().onGround()
            && stage.agent().position().distanceTo(top) < 0.4, "it is not on the block"));
    }

    @GameTest(template = Stage.ROOM)
    public static void minesIntoItsInventoryAndWearsTheTool(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        digStone(helper, stage);
        stage.succeedWhen(() -> {
            helper.assertBlockPresent(Blocks.AIR, AHEAD);
            stage.assertCarries(Items.COBBLESTONE, 1);
            stage.assertDropped(Items.COBBLESTONE, 0);
            helper.assertValueEqual(stage.agent().items().getItem(3).getDamageValue(), 1, "the pickaxe's wear");
        });
    }

    @GameTest(template = Stage.ROOM)
    public static void doesNotMineForAnOwnerInAdventureMode(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.owner().setGameMode(GameType.ADVENTURE);
        digStone(helper, stage);
        stage.succeedAfter(helper.startSequence()
            .thenExecuteAfter(PATIENCE, () -> helper.assertBlockPresent(Blocks.STONE, AHEAD)));
    }

    @GameTest(template = Stage.ROOM)
    public static void digsSlowlyWithMiningFatigue(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.agent().addEffect(new MobEffectInstance(MobEffects.DIG_SLOWDOWN, 2 * PATIENCE, 2));
        digStone(helper, stage);
        stage.succeedAfter(helper.startSequence()
            .thenExecuteAfter(PATIENCE, () -> helper.assertBlockPresent(Blocks.STONE, AHEAD)));
    }

    private static void digStone(GameTestHelper helper, Stage stage) {
        helper.setBlock(AHEAD, Blocks.STONE);
        stage.give(3, Items.IRON_PICKAXE, 1);
        stage.step("dig", "at", stage.cell(AHEAD), "expect", stage.state(AHEAD), "tools", List.of(3), "harvest", true);
    }

    @GameTest(template = Stage.ROOM)
    public static void placesABlockThatFacesIt(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(5, Items.FURNACE, 2);
        stage.step("place", "at", stage.cell(AHEAD), "item", "minecraft:furnace");
        stage.succeedWhen(() -> {
            helper.assertBlockProperty(AHEAD, FurnaceBlock.FACING, Direction.NORTH);
            stage.assertCarries(Items.FURNACE, 1);
        });
    }

    @GameTest(template = Stage.ROOM)
    public static void placesTheStateThatIsWanted(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(5, Items.OAK_STAIRS, 1);
        int east = Block.getId(Blocks.OAK_STAIRS.defaultBlockState().setValue(StairBlock.FACING, Direction.EAST));
        stage.step("place", "at", stage.cell(AHEAD), "item", "minecraft:oak_stairs", "want", east,
            "match", List.of("facing"));
        stage.succeedWhen(() -> helper.assertBlockProperty(AHEAD, StairBlock.FACING, Direction.EAST));
    }

    @GameTest(template = Stage.ROOM)
    public static void knowsAPlayersBlockWhereAPistonTakesIt(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        BlockPos piston = AHEAD.west();
        helper.setBlock(piston, Blocks.STICKY_PISTON.defaultBlockState().setValue(PistonBaseBlock.FACING,
            Direction.EAST));
        stage.placeInPerson(Items.DIRT, AHEAD);
        helper.setBlock(piston.above(), Blocks.REDSTONE_BLOCK);
        stage.succeedAfter(helper.startSequence()
            .thenWaitUntil(() -> stage.assertPlacedIsAt(Blocks.DIRT, AHEAD.east(), AHEAD))
            .thenExecute(() -> helper.setBlock(piston.above(), Blocks.AIR))
            .thenWaitUntil(() -> stage.assertPlacedIsAt(Blocks.DIRT, AHEAD, AHEAD.east())));
    }

    @GameTest(template = Stage.ROOM)
    public static void opensAGate(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        helper.setBlock(AHEAD, Blocks.OAK_FENCE_GATE);
        int open = Block.getId(helper.getBlockState(AHEAD).setValue(FenceGateBlock.OPEN, true));
        stage.step("use", "at", stage.cell(AHEAD), "expect", stage.state(AHEAD), "want", open);
        stage.succeedWhen(() -> helper.assertBlockProperty(AHEAD, FenceGateBlock.OPEN, true));
    }

    @GameTest(template = Stage.ROOM)
    public static void tradesWithAChest(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        ChestBlockEntity chest = trade(helper, stage);
        stage.succeedWhen(() -> {
            stage.assertCarries(Items.DIAMOND, 4);
            stage.assertCarries(Items.DIRT, 3);
            helper.assertValueEqual(chest.countItem(Items.DIAMOND), 6, "the chest's diamonds");
            helper.assertValueEqual(chest.countItem(Items.DIRT), 5, "the chest's dirt");
        });
    }

    @GameTest(template = Stage.ROOM)
    public static void leavesALockedChestAlone(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        ChestBlockEntity chest = trade(helper, stage);
        CompoundTag data = chest.saveWithoutMetadata(helper.getLevel().registryAccess());
        new LockCode("key").addToTag(data);
        chest.loadWithComponents(data, helper.getLevel().registryAccess());
        stage.succeedAfter(helper.startSequence().thenExecuteAfter(PATIENCE, () -> {
            stage.assertCarries(Items.DIAMOND, 0);
            stage.assertCarries(Items.DIRT, 8);
        }));
    }

    private static ChestBlockEntity trade(GameTestHelper helper, Stage stage) {
        helper.setBlock(AHEAD, Blocks.CHEST);
        ChestBlockEntity chest = helper.getBlockEntity(AHEAD);
        chest.setItem(0, new ItemStack(Items.DIAMOND, 10));
        stage.give(0, Items.DIRT, 8);
        stage.step("transfer", "at", stage.cell(AHEAD), "moves", List.of(
            Json.object("slot", 0, "item", "minecraft:diamond", "count", 4),
            Json.object("from", 0, "slot", 1, "item", "minecraft:dirt", "count", 5)));
        return chest;
    }

    @GameTest(template = Stage.ROOM)
    public static void strikesOneMobAndWearsTheSword(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        Mob husk = helper.spawnWithNoFreeWill(EntityType.HUSK, AHEAD);
        Mob pig = helper.spawnWithNoFreeWill(EntityType.PIG, AHEAD.east());
        stage.give(0, Items.IRON_SWORD, 1);
        stage.agent().items().getItem(0)
            .enchant(helper.getLevel().registryAccess().holderOrThrow(Enchantments.FIRE_ASPECT), 1);
        stage.step("attack", "entity", husk.getStringUUID(), "slot", 0);
        stage.succeedWhen(() -> {
            helper.assertTrue(husk.getHealth() < husk.getMaxHealth() - 5, "the husk has not had a full blow");
            helper.assertValueEqual(husk.getKillCredit().getUUID(), stage.owner().getUUID(), "who gets the credit");
            helper.assertTrue(husk.isOnFire(), "Fire Aspect did nothing");
            helper.assertValueEqual(pig.getHealth(), pig.getMaxHealth(), "the pig's health");
            helper.assertValueEqual(stage.agent().items().getItem(0).getDamageValue(), 1, "the sword's wear");
        });
    }

    @GameTest(template = Stage.ROOM)
    public static void craftsAndKeepsTheRemainder(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(0, Items.HONEY_BOTTLE, 2);
        stage.step("craft", "recipe", "minecraft:sugar_from_honey_bottle", "items", List.of("minecraft:honey_bottle"));
        stage.succeedWhen(() -> {
            stage.assertCarries(Items.SUGAR, 3);
            stage.assertCarries(Items.GLASS_BOTTLE, 1);
            stage.assertCarries(Items.HONEY_BOTTLE, 1);
        });
    }

    @GameTest(template = Stage.ROOM)
    public static void eatsAndKeepsTheBowlAndTheBottle(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(0, Items.MUSHROOM_STEW, 1);
        stage.give(1, Items.HONEY_BOTTLE, 2);
        stage.step("eat", "slot", 0);
        stage.succeedAfter(helper.startSequence()
            .thenWaitUntil(() -> stage.assertCarries(Items.BOWL, 1))
            .thenExecute(() -> {
                stage.agent().setHealth(14);
                stage.step("eat", "slot", 1);
            })
            .thenWaitUntil(() -> {
                stage.assertCarries(Items.MUSHROOM_STEW, 0);
                stage.assertCarries(Items.HONEY_BOTTLE, 1);
                stage.assertCarries(Items.GLASS_BOTTLE, 1);
                helper.assertValueEqual(stage.agent().getHealth(), 20f, "its health");
            }));
    }

    @GameTest(template = Stage.ROOM)
    public static void readsTheRegistries(GameTestHelper helper) {
        LiveContent content = new LiveContent(helper.getLevel());
        int stairs = Block.getId(Blocks.OAK_STAIRS.defaultBlockState().setValue(StairBlock.FACING, Direction.EAST));
        helper.assertValueEqual(content.blockOf(stairs).value(stairs, "facing"), "east", "the stairs' facing");
        int stone = Block.getId(Blocks.STONE.defaultBlockState());
        helper.assertValueEqual(content.facts(stone).covers(), StateFacts.ALL_FACES, "what stone covers");
        helper.assertValueEqual(content.facts(Block.getId(Blocks.SWEET_BERRY_BUSH.defaultBlockState())).traits(),
            Set.of(Trait.ENTANGLES), "a young bush's traits");
        helper.assertTrue(Catalog.of(content).json().contains("\"result\":\"minecraft:stick\""), "no stick recipe");
        helper.assertValueEqual(LiveGame.current().sampleDrops(stone), Map.of("minecraft:cobblestone", 1.0),
            "its loot");
        helper.succeed();
    }
}
