package aimc.game.world;

import aimc.core.port.Inventory;
import aimc.game.entity.AgentEntity;
import aimc.game.entity.Experience;
import com.mojang.authlib.GameProfile;
import com.mojang.datafixers.util.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Holder;
import net.minecraft.network.RegistryFriendlyByteBuf;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.tags.FluidTags;
import net.minecraft.tags.TagKey;
import net.minecraft.util.Unit;
import net.minecraft.world.Container;
import net.minecraft.world.MenuProvider;
import net.minecraft.world.SimpleMenuProvider;
import net.minecraft.world.effect.MobEffect;
import net.minecraft.world.effect.MobEffectInstance;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EquipmentSlot;
import net.minecraft.world.entity.ExperienceOrb;
import net.minecraft.world.entity.ai.attributes.Attribute;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.minecraft.world.entity.animal.horse.AbstractHorse;
import net.minecraft.world.entity.item.ItemEntity;
import net.minecraft.world.entity.projectile.Projectile;
import net.minecraft.world.food.FoodProperties;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.HorseInventoryMenu;
import net.minecraft.world.item.Item;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.ProjectileWeaponItem;
import net.minecraft.world.level.GameType;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.gameevent.GameEvent;
import net.minecraft.world.level.material.Fluid;
import net.minecraft.world.level.portal.DimensionTransition;
import net.neoforged.bus.api.ICancellableEvent;
import net.neoforged.neoforge.common.CommonHooks;
import net.neoforged.neoforge.common.EffectCure;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.common.util.FakePlayer;
import net.neoforged.neoforge.event.VanillaGameEvent;
import net.neoforged.neoforge.event.entity.player.PlayerContainerEvent;
import net.neoforged.neoforge.event.entity.player.PlayerInteractEvent;
import net.neoforged.neoforge.event.level.BlockDropsEvent;
import net.neoforged.neoforge.event.level.BlockEvent;

/**
 * The player that the game and other mods see when an agent acts: it has the owner's identity, and the agent's
 * place and item. It is always in survival mode, so that a creative owner's agent makes nothing from nothing.
 */
public final class AgentFakePlayer extends FakePlayer {
    private static final int MENU_ID = 1;
    private static final int MOST_MERGED_ORBS = 64;
    private static final int LONGEST_COOLDOWN = 1200;

    /** Whose action is under way, on the server's thread. */
    private static AgentFakePlayer acting;

    private final AgentEntity agent;
    private final List<ExperienceOrb> orbs = new ArrayList<>();
    private final List<List<ItemEntity>> drops = new ArrayList<>();
    private GameType ownersMode = GameType.SURVIVAL;
    private boolean placingRefused;
    private boolean clickRefused;
    private long actedAt;

    AgentFakePlayer(ServerLevel level, GameProfile owner, AgentEntity agent) {
        super(level, owner);
        this.agent = agent;
        connection = new SilentConnection(this);
    }

    /** Later listeners may yet change the list, so it is read only when the block is gone. */
    public static void noteDrops(BlockDropsEvent event) {
        if (event.getBreaker() instanceof AgentFakePlayer player) {
            player.drops.add(event.getDrops());
        }
    }

    /** Orbs fly only to real players. So those that its own deed makes go straight to it, and it takes no others. */
    public static void noteOrb(ExperienceOrb orb) {
        if (acting != null && acting.server.isSameThread()) {
            acting.orbs.add(orb);
        }
    }

    public static void notePlacing(BlockEvent.EntityPlaceEvent event) {
        if (event.getEntity() instanceof AgentFakePlayer player) {
            player.placingRefused |= event.isCanceled();
        }
    }

    public static void noteClick(PlayerInteractEvent event) {
        if (event.getEntity() instanceof AgentFakePlayer player) {
            player.clickRefused |= event instanceof ICancellableEvent click && click.isCanceled()
                || event instanceof PlayerInteractEvent.RightClickBlock onBlock && onBlock.getUseBlock().isFalse();
        }
    }

    /**
     * The noise of its work is the agent's. A sculk shrieker would otherwise count it against the players nearby, and
     * a warden would go after a player who is not in the world.
     */
    public static void passNoiseToAgent(VanillaGameEvent event) {
        Entity cause = event.getCause() instanceof Projectile shot ? shot.getOwner() : event.getCause();
        if (cause instanceof AgentFakePlayer player) {
            event.setCanceled(true);
            event.getLevel().gameEvent(event.getVanillaEvent(), event.getEventPosition(),
                GameEvent.Context.of(player.agent, event.getContext().affectedState()));
        }
    }

    /** Does something with a slot's stack in hand, and gives the agent whatever it is left holding. */
    <T> T act(GameType mode, int slot, Function<AgentFakePlayer, T> action) {
        imitate(mode);
        ItemStack lent = agent.items().getItem(slot);
        List<Runnable> undo = new ArrayList<>();
        try {
            getInventory().selected = 0;
            getInventory().setItem(0, lent);
            // The game applies these, Efficiency among them, in a player's tick, which this one never has.
            lent.forEachModifier(EquipmentSlot.MAINHAND, (attribute, modifier) -> {
                AttributeInstance instance = getAttribute(attribute);
                if (instance != null) {
                    instance.addOrUpdateTransientModifier(modifier);
                    undo.add(() -> instance.removeModifier(modifier));
                }
            });
            return performed(action);
        } finally {
            undo.forEach(Runnable::run);
            handBack(slot, lent);
        }
    }

    /** No menu outlasts an action, whichever click opened it. */
    private <T> T performed(Function<AgentFakePlayer, T> action) {
        acting = this;
        try {
            return action.apply(this);
        } finally {
            acting = null;
            closeMenu();
            absorbOrbs();
        }
    }

    private void closeMenu() {
        try {
            if (hasContainerOpen()) {
                doCloseContainer();
            }
        } finally {
            containerMenu = inventoryMenu;
        }
    }

    private void absorbOrbs() {
        List<ExperienceOrb> made = List.copyOf(orbs);
        orbs.clear();
        if (!agent.isAlive()) {
            // They may be what it dropped.
            return;
        }
        for (ExperienceOrb orb : made) {
            // Equal orbs merge, and each touch takes one. A listener may refuse them all.
            for (int touch = 0; touch < MOST_MERGED_ORBS && orb.isAddedToLevel() && orb.isAlive(); touch++) {
                takeXpDelay = 0;
                orb.playerTouch(this);
            }
        }
    }

    /** NeoForge's fake player opens none. This is the game's way, without the packets. */
    @Override
    public OptionalInt openMenu(MenuProvider provider, Consumer<RegistryFriendlyByteBuf> extraData) {
        if (provider == null || acting != this) {
            return OptionalInt.empty();
        }
        closeMenu();
        return show(provider.createMenu(MENU_ID, getInventory(), this));
    }

    @Override
    public void openHorseInventory(AbstractHorse horse, Container container) {
        openMenu(new SimpleMenuProvider((id, inventory, player) ->
            new HorseInventoryMenu(id, inventory, container, horse, horse.getInventoryColumns()), horse.getName()));
    }

    private OptionalInt show(AbstractContainerMenu menu) {
        if (menu == null) {
            return OptionalInt.empty();
        }
        containerMenu = menu;
        NeoForge.EVENT_BUS.post(new PlayerContainerEvent.Open(this, menu));
        return OptionalInt.of(MENU_ID);
    }

    private void imitate(GameType mode) {
        experienceLevel = agent.experience().level();
        experienceProgress = agent.experience().progress();
        enchantmentSeed = agent.experience().seed();
        ownersMode = mode;
        getAbilities().mayBuild = !mode.isBlockPlacingRestricted();
        moveTo(agent.getX(), agent.getY(), agent.getZ(), agent.getYRot(), agent.getXRot());
        setYHeadRot(agent.getYRot());
        setShiftKeyDown(false);
        for (Holder<Attribute> speed : List.of(Attributes.SUBMERGED_MINING_SPEED, Attributes.BLOCK_BREAK_SPEED)) {
            getAttribute(speed).setBaseValue(agent.getAttributeValue(speed));
        }
        placingRefused = false;
        clickRefused = false;
        // Items cool down in a player's tick.
        for (long tick = Math.min(level().getGameTime() - actedAt, LONGEST_COOLDOWN); tick > 0; tick--) {
            getCooldowns().tick();
        }
        actedAt = level().getGameTime();
    }

    private void handBack(int slot, ItemStack lent) {
        drops.clear();
        if (agent.isAlive()) {
            agent.setExperience(new Experience(experienceLevel, experienceProgress, enchantmentSeed));
        }
        ItemStack left = getInventory().removeItemNoUpdate(0);
        if (slot == Inventory.BARE_HAND || agent.items().getItem(slot) != lent) {
            // With no slot to go back to, only something new is the agent's to take.
            agent.items().stowOrDrop(left == lent ? ItemStack.EMPTY : left);
        } else {
            agent.items().getItems().set(slot, left);
        }
        for (int other = 0; other < getInventory().getContainerSize(); other++) {
            agent.items().stowOrDrop(getInventory().removeItemNoUpdate(other));
        }
    }

    /** What its blocks have dropped into the world in this action. */
    List<ItemEntity> drops() {
        return drops.stream().flatMap(List::stream).filter(drop -> drop.isAddedToLevel() && drop.isAlive()).toList();
    }

    AgentEntity agent() {
        return agent;
    }

    boolean wasRefusedPlacing() {
        return placingRefused;
    }

    boolean wasRefusedClick() {
        return clickRefused;
    }

    /** One tick of using the item in hand. False once that is over. */
    boolean keepUsing() {
        if (isUsingItem() && getUseItem() == getMainHandItem()) {
            updateUsingItem(getUseItem());
        } else {
            stopUsingItem();
        }
        return isUsingItem();
    }

    /** A stack that has left the hand must not act. */
    void finishUsing() {
        if (getUseItem() == getMainHandItem()) {
            releaseUsingItem();
        }
        stopUsingItem();
    }

    boolean ownerIsSpectator() {
        return ownersMode == GameType.SPECTATOR;
    }

    /** Spawn protection, the world border and the build limits. Claims answer through events. */
    boolean mayTouch(BlockPos pos) {
        return !ownerIsSpectator() && !level().isOutsideBuildHeight(pos) && level().mayInteract(this, pos);
    }

    boolean mayBreak(BlockPos pos) {
        return mayTouch(pos) && !blockActionRestricted(level(), pos, ownersMode)
            && ownerMay(OwnersClaims.Protection.EDIT_BLOCK, pos);
    }

    boolean ownerMay(OwnersClaims.Protection protection, BlockPos pos) {
        return ownerMay(protection, pos, null);
    }

    boolean ownerMay(OwnersClaims.Protection protection, BlockPos pos, Entity target) {
        ServerPlayer owner = server.getPlayerList().getPlayer(getUUID());
        return owner != null && OwnersClaims.allow(owner, protection, serverLevel(), pos, target);
    }

    /** The constructor would otherwise search the world's spawn for room, loading its chunks. */
    @Override
    public BlockPos adjustSpawnLocation(ServerLevel level, BlockPos pos) {
        return pos;
    }

    @Override
    public boolean onGround() {
        return agent != null && agent.onGround();
    }

    @Override
    @SuppressWarnings("deprecation")
    public boolean isEyeInFluid(TagKey<Fluid> fluid) {
        return agent != null && fluid == FluidTags.WATER && agent.motion().eyesInWater();
    }

    /** Haste and Mining Fatigue are read from whoever digs. */
    @Override
    public boolean hasEffect(Holder<MobEffect> effect) {
        return getEffect(effect) != null;
    }

    @Override
    public MobEffectInstance getEffect(Holder<MobEffect> effect) {
        return agent == null ? null : agent.getEffect(effect);
    }

    /** What it eats and drinks acts on the agent. */
    @Override
    public boolean addEffect(MobEffectInstance effect, Entity source) {
        return agent != null && agent.addEffect(effect, null);
    }

    @Override
    public boolean removeEffectsCuredBy(EffectCure cure) {
        return agent.removeEffectsCuredBy(cure);
    }

    @Override
    public void heal(float amount) {
        agent.heal(amount);
    }

    @Override
    public boolean canEat(boolean evenWhenFull) {
        return true;
    }

    @Override
    public ItemStack eat(Level level, ItemStack stack, FoodProperties food) {
        agent.heal(food.nutrition());
        return super.eat(level, stack, food);
    }

    /** The agent's own stack, so that a shot uses it up. */
    @Override
    public ItemStack getProjectile(ItemStack weapon) {
        return weapon.getItem() instanceof ProjectileWeaponItem bow ? CommonHooks.getProjectile(this, weapon,
            agent.items().getItems().stream().filter(bow.getAllSupportedProjectiles(weapon)).findFirst()
                .orElse(ItemStack.EMPTY)) : ItemStack.EMPTY;
    }

    /** A hook looks for the rod in every tick, and between actions that is with the agent. */
    @Override
    public ItemStack getItemBySlot(EquipmentSlot place) {
        ItemStack own = super.getItemBySlot(place);
        return fishing != null && place == EquipmentSlot.MAINHAND && own.isEmpty() && acting != this && agent.isAlive()
            ? agent.getMainHandItem() : own;
    }

    /** A waystone or a sign's command may ask. The level would add it as a player, and throw out the owner if there. */
    @Override
    public Entity changeDimension(DimensionTransition transition) {
        return null;
    }

    /** A client shows what an entity unknown to it picks up as flying to its own player. */
    @Override
    public void take(Entity item, int count) {
        agent.take(item, count);
    }

    /** It would never wake, and the bed would stay taken. */
    @Override
    public Either<BedSleepingProblem, Unit> startSleepInBed(BlockPos bed) {
        return Either.left(BedSleepingProblem.OTHER_PROBLEM);
    }

    /** Mobs are to turn on the agent instead. */
    @Override
    public boolean canBeSeenAsEnemy() {
        return false;
    }

    @Override
    public void onEquippedItemBroken(Item item, EquipmentSlot place) {
        agent.onEquippedItemBroken(item, place);
    }
}
