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
import net.minecraft.world.entity.animal.Wolf;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.ChestMenu;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.phys.Vec3;
import net.neoforged.neoforge.common.CommonHooks;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;

/** What players do to an agent in person, and how the game saves it. */
@GameTestHolder(Aimc.ID)
@PrefixGameTestTemplate(false)
public final class LifeTests {
    /** Any sooner, and a click is taken for the button being held. */
    private static final int BETWEEN_CLICKS = 10;

    @GameTest(template = Room.TEMPLATE)
    public static void spawnsOnceAndDespawnsIntoItsOwnersHands(GameTestHelper helper) {
        Room room = new Room(helper);
        room.command(room.owner(), "agent spawn Twin");
        helper.assertValueEqual(room.agent().getName().getString(), "Bob", "its name");
        helper.assertValueEqual(room.agent().owner(), room.owner().getUUID(), "its owner");
        room.give(26, Items.DIAMOND, 5);
        room.command(room.owner(), "agent despawn");
        helper.assertValueEqual(helper.getEntities(ModEntities.AGENT.get()), List.of(), "the agents");
        helper.assertValueEqual(room.owner().getInventory().countItem(Items.DIAMOND), 5, "the owner's diamonds");
        room.assertDropped(Items.DIAMOND, 0);
        room.succeed();
    }

    @GameTest(template = Room.TEMPLATE)
    public static void answersItsOwnersClicks(GameTestHelper helper) {
        Room room = new Room(helper);
        ServerPlayer owner = room.owner();
        owner.setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(Items.DIRT, 9));
        owner.interactOn(room.agent(), InteractionHand.MAIN_HAND);
        room.assertCarries(Items.DIRT, 9);
        helper.assertValueEqual(owner.getInventory().countItem(Items.DIRT), 0, "the owner's dirt");

        owner.interactOn(room.agent(), InteractionHand.MAIN_HAND);
        helper.assertFalse(owner.hasContainerOpen(), "the held button opened its inventory");

        room.succeedAfter(helper.startSequence().thenExecuteAfter(BETWEEN_CLICKS, () -> {
            owner.interactOn(room.agent(), InteractionHand.MAIN_HAND);
            AbstractContainerMenu menu = owner.containerMenu;
            helper.assertTrue(menu instanceof ChestMenu && menu.getSlot(0).getItem().is(Items.DIRT), "no menu opened");
        }).thenExecuteAfter(BETWEEN_CLICKS, () -> {
            owner.setShiftKeyDown(true);
            owner.interactOn(room.agent(), InteractionHand.MAIN_HAND);
            room.assertCarries(Items.DIRT, 0);
            helper.assertValueEqual(owner.getInventory().countItem(Items.DIRT), 9, "the owner's dirt");

            room.command(owner, "agent despawn");
            helper.assertFalse(owner.containerMenu.stillValid(owner), "the menu outlived the agent");
        }));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void leavesTheSwordOfAnOwnerWhoRaisesAShield(GameTestHelper helper) {
        Room room = new Room(helper);
        room.owner().setItemInHand(InteractionHand.MAIN_HAND, new ItemStack(Items.IRON_SWORD));
        room.owner().setItemInHand(InteractionHand.OFF_HAND, new ItemStack(Items.SHIELD));
        room.owner().interactOn(room.agent(), InteractionHand.MAIN_HAND);
        room.assertCarries(Items.IRON_SWORD, 0);
        room.succeed();
    }

    @GameTest(template = Room.TEMPLATE)
    public static void isSparedItsOwnersSweepAndWolf(GameTestHelper helper) {
        Room room = new Room(helper);
        AgentEntity agent = room.agent();
        ServerPlayer owner = room.owner();
        Wolf wolf = helper.spawnWithNoFreeWill(EntityType.WOLF, Room.MIDDLE.east());
        wolf.tame(owner);
        wolf.setTarget(agent);
        helper.assertTrue(wolf.getTarget() == null, "the wolf went for it");
        agent.hurt(agent.damageSources().mobAttack(wolf), 4);

        CommonHooks.fireSweepAttack(owner, wolf, true);
        agent.hurt(agent.damageSources().playerAttack(owner), 1);
        helper.assertValueEqual(agent.getHealth(), 20f, "its health");
        room.succeed();
    }

    @GameTest(template = Room.TEMPLATE)
    public static void ignoresStrangers(GameTestHelper helper) {
        Room room = new Room(helper);
        AgentEntity agent = room.agent();
        ServerPlayer stranger = room.join();
        stranger.interactOn(agent, InteractionHand.MAIN_HAND);
        helper.assertFalse(stranger.hasContainerOpen(), "a stranger opened its inventory");
        ItemStack tag = new ItemStack(Items.NAME_TAG);
        tag.set(DataComponents.CUSTOM_NAME, Component.literal("Mine"));
        for (InteractionHand hand : InteractionHand.values()) {
            stranger.setItemInHand(hand, tag.copy());
            stranger.interactOn(agent, hand);
        }
        room.command(stranger, "agent despawn");
        room.assertCarries(Items.NAME_TAG, 0);
        helper.assertValueEqual(agent.getName().getString(), "Bob", "its name");

        helper.assertFalse(agent.addEffect(new MobEffectInstance(MobEffects.POISON, 100), stranger), "it was poisoned");
        agent.hurt(agent.damageSources().playerAttack(stranger), 6);
        agent.hurt(agent.damageSources().playerAttack(room.owner()), 4);
        helper.assertValueEqual(agent.getHealth(), 16f, "its health");
        room.succeed();
    }

    @GameTest(template = Room.TEMPLATE)
    public static void isParkedWhileItsOwnerIsAway(GameTestHelper helper) {
        Room room = new Room(helper);
        AgentEntity agent = room.agent();
        room.leave(room.owner());
        agent.teleportTo(agent.getX(), agent.getY() + 1, agent.getZ());
        Vec3 aloft = agent.position();
        room.succeedAfter(helper.startSequence().thenExecuteAfter(10, () -> {
            helper.assertValueEqual(agent.position(), aloft, "its place");
            helper.assertFalse(agent.hurt(agent.damageSources().cactus(), 1), "it was hurt");
        }).thenExecute(agent::kill));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void comesBackFromASaveWithEachItemOnce(GameTestHelper helper) {
        Room room = new Room(helper);
        room.give(7, Items.IRON_PICKAXE, 1);
        room.command(room.owner(), "agent equip iron_pickaxe");
        room.agent().setItemSlot(EquipmentSlot.HEAD, new ItemStack(Items.IRON_HELMET));
        CompoundTag saved = unload(room.agent());
        room.succeedAfter(helper.startSequence().thenExecuteAfter(2, () -> load(helper, saved)).thenExecute(() -> {
            room.command(room.owner(), "agent rename Robert");
            AgentEntity agent = room.agent();
            helper.assertValueEqual(agent.getName().getString(), "Robert", "its name");
            helper.assertTrue(agent.getMainHandItem() == agent.items().getItem(7), "it holds another slot");
            helper.assertTrue(agent.getItemBySlot(EquipmentSlot.HEAD).is(Items.IRON_HELMET), "its helmet is off");
            room.assertCarries(Items.IRON_PICKAXE, 1);
        }));
    }

    @GameTest(template = Room.TEMPLATE)
    public static void keepsWhatALaterReleaseSaved(GameTestHelper helper) {
        Room room = new Room(helper);
        room.give(0, Items.DIAMOND, 3);
        CompoundTag present = unload(room.agent());
        CompoundTag future = present.copy();
        future.getCompound("Agent").putInt("Format", 99);
        future.getCompound("Agent").putString("Pockets", "unheard of");
        load(helper, future);
        room.command(room.owner(), "agent despawn");
        room.agent().kill();
        helper.assertValueEqual(unload(room.agent()).getCompound("Agent"), future.getCompound("Agent"), "its data");
        load(helper, present);
        room.succeed();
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
