package aimc.game.gametest;

import aimc.game.common.Aimc;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.ModEntities;
import java.util.List;
import net.minecraft.core.component.DataComponents;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.network.chat.Component;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.InteractionHand;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.effect.MobEffects;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.ChestMenu;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.phys.Vec3;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;

/** Spawning, ownership, saving and death. */
@GameTestHolder(Aimc.ID)
@PrefixGameTestTemplate(false)
public final class LifeTests {
    @GameTest(template = Stage.ROOM)
    public static void spawnsOnceAndDespawnsIntoItsOwnersHands(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.command(stage.owner(), "agent spawn Twin");
        helper.assertValueEqual(stage.agent().getName().getString(), "Bob", "its name");
        helper.assertValueEqual(stage.agent().owner(), stage.owner().getUUID(), "its owner");
        stage.give(26, Items.DIAMOND, 5);
        stage.command(stage.owner(), "agent despawn");
        helper.assertValueEqual(helper.getEntities(ModEntities.AGENT.get()), List.of(), "the agents");
        helper.assertValueEqual(stage.owner().getInventory().countItem(Items.DIAMOND), 5, "the owner's diamonds");
        stage.assertDropped(Items.DIAMOND, 0);
        stage.succeed();
    }

    @GameTest(template = Stage.ROOM)
    public static void answersItsOwnersClicks(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        ServerPlayer owner = stage.owner();
        owner.setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(Items.DIRT, 9));
        owner.interactOn(stage.agent(), InteractionHand.MAIN_HAND);
        stage.assertCarries(Items.DIRT, 9);
        helper.assertValueEqual(owner.getInventory().countItem(Items.DIRT), 0, "the owner's dirt");

        owner.interactOn(stage.agent(), InteractionHand.MAIN_HAND);
        AbstractContainerMenu menu = owner.containerMenu;
        helper.assertTrue(menu instanceof ChestMenu && menu.getSlot(0).getItem().is(Items.DIRT), "no menu opened");

        owner.setShiftKeyDown(true);
        owner.interactOn(stage.agent(), InteractionHand.MAIN_HAND);
        stage.assertCarries(Items.DIRT, 0);
        helper.assertValueEqual(owner.getInventory().countItem(Items.DIRT), 9, "the owner's dirt");

        stage.command(owner, "agent despawn");
        helper.assertFalse(menu.stillValid(owner), "the menu outlived the agent");
        stage.succeed();
    }

    @GameTest(template = Stage.ROOM)
    public static void ignoresStrangers(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        AgentEntity agent = stage.agent();
        ServerPlayer stranger = stage.join();
        stranger.interactOn(agent, InteractionHand.MAIN_HAND);
        helper.assertFalse(stranger.hasContainerOpen(), "a stranger opened its inventory");
        ItemStack tag = new ItemStack(Items.NAME_TAG);
        tag.set(DataComponents.CUSTOM_NAME, Component.literal("Mine"));
        for (InteractionHand hand : InteractionHand.values()) {
            stranger.setItemInHand(hand, tag.copy());
            stranger.interactOn(agent, hand);
        }
        stage.command(stranger, "agent despawn");
        stage.assertCarries(Items.NAME_TAG, 0);
        helper.assertValueEqual(agent.getName().getString(), "Bob", "its name");

        helper.assertFalse(agent.addEffect(new MobEffectInstance(MobEffects.POISON, 100), stranger), "it was poisoned");
        agent.hurt(agent.damageSources().playerAttack(stranger), 6);
        agent.hurt(agent.damageSources().playerAttack(stage.owner()), 4);
        helper.assertValueEqual(agent.getHealth(), 16f, "its health");
        stage.succeed();
    }

    @GameTest(template = Stage.ROOM)
    public static void isParkedWhileItsOwnerIsAway(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        AgentEntity agent = stage.agent();
        stage.leave(stage.owner());
        agent.teleportTo(agent.getX(), agent.getY() + 1, agent.getZ());
        Vec3 aloft = agent.position();
        stage.succeedAfter(helper.startSequence().thenExecuteAfter(10, () -> {
            helper.assertValueEqual(agent.position(), aloft, "its place");
            helper.assertFalse(agent.hurt(agent.damageSources().cactus(), 1), "it was hurt");
        }).thenExecute(agent::kill));
    }

    @GameTest(template = Stage.ROOM)
    public static void comesBackFromASaveWithEachItemOnce(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(7, Items.IRON_PICKAXE, 1);
        stage.command(stage.owner(), "agent equip iron_pickaxe");
        stage.agent().setItemSlot(EquipmentSlot.HEAD, new ItemStack(Items.IRON_HELMET));
        CompoundTag saved = unload(stage.agent());
        stage.succeedAfter(helper.startSequence().thenExecuteAfter(2, () -> load(helper, saved)).thenExecute(() -> {
            stage.command(stage.owner(), "agent rename Robert");
            AgentEntity agent = stage.agent();
            helper.assertValueEqual(agent.getName().getString(), "Robert", "its name");
            helper.assertTrue(agent.getMainHandItem() == agent.items().getItem(7), "it holds another slot");
            helper.assertTrue(agent.getItemBySlot(EquipmentSlot.HEAD).is(Items.IRON_HELMET), "its helmet is off");
            stage.assertCarries(Items.IRON_PICKAXE, 1);
        }));
    }

    @GameTest(template = Stage.ROOM)
    public static void keepsWhatALaterReleaseSaved(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(0, Items.DIAMOND, 3);
        CompoundTag present = unload(stage.agent());
        CompoundTag future = present.copy();
        future.getCompound("Agent").putInt("Format", 99);
        future.getCompound("Agent").putString("Pockets", "unheard of");
        load(helper, future);
        stage.command(stage.owner(), "agent despawn");
        stage.agent().kill();
        helper.assertValueEqual(unload(stage.agent()).getCompound("Agent"), future.getCompound("Agent"), "its data");
        load(helper, present);
        stage.succeed();
    }

    @GameTest(template = Stage.ROOM)
    public static void dropsEverythingWhenItDies(GameTestHelper helper) {
        Stage stage = new Stage(helper);
        stage.give(0, Items.IRON_SWORD, 1);
        stage.give(26, Items.COBBLESTONE, 64);
        stage.command(stage.owner(), "agent equip iron_sword");
        stage.agent().setItemSlot(EquipmentSlot.OFFHAND, new ItemStack(Items.TORCH, 3));
        stage.agent().setItemSlot(EquipmentSlot.FEET, new ItemStack(Items.IRON_BOOTS));
        stage.agent().kill();
        stage.assertDropped(Items.IRON_SWORD, 1);
        stage.assertDropped(Items.COBBLESTONE, 64);
        stage.assertDropped(Items.TORCH, 3);
        stage.assertDropped(Items.IRON_BOOTS, 1);
        stage.command(stage.owner(), "agent spawn Heir");
        helper.assertValueEqual(stage.agent().getName().getString(), "Heir", "the next agent");
        stage.succeed();
    }

    private static CompoundTag unload(AgentEntity agent) {
        CompoundTag saved = new CompoundTag();
        agent.save(saved);
        agent.setRemoved(Entity.RemovalReason.UNLOADED_TO_CHUNK);
        return saved;
    }

    private static void load(GameTestHelper helper, CompoundTag saved) {
        helper.assertTrue(EntityType.create(saved, helper.getLevel()).filter(helper.getLevel()::addFreshEntity)
            .isPresent(), "it could not be loaded");
    }
}
