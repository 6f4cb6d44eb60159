package aimc.game.world;

import aimc.core.port.Container;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.game.common.Aimc;
import aimc.game.entity.AgentItems;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.monster.Shulker;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.level.block.ChestBlock;
import net.minecraft.world.level.block.ShulkerBoxBlock;
import net.minecraft.world.level.block.entity.BaseContainerBlockEntity;
import net.minecraft.world.level.block.entity.ShulkerBoxBlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.properties.ChestType;
import net.minecraft.world.phys.AABB;
import net.neoforged.neoforge.capabilities.Capabilities;
import net.neoforged.neoforge.items.IItemHandler;

/** A block's item handler. That ignores locks and lids, so they are checked here first. */
record LiveContainer(IItemHandler handler, AgentItems items) implements Container {
    private static final String DOING = "using a container";

    /** Null if it has none. With no side, a furnace shows all of its slots; some modded blocks have only sides. */
    static IItemHandler handlerAt(ServerLevel level, BlockPos pos) {
        try {
            return Stream.concat(Stream.of((Direction) null), Stream.of(Direction.values()))
                .map(side -> level.getCapability(Capabilities.ItemHandler.BLOCK, pos, side))
                .filter(Objects::nonNull).findFirst().orElse(null);
        } catch (RuntimeException | LinkageError e) {
            Aimc.LOG.warn("Agents cannot use the block at {} as a container: {}", pos.toShortString(), e.toString());
            return null;
        }
    }

    /** The player holds what may be the key. */
    static Opened open(AgentFakePlayer player, BlockPos pos, AgentItems items) {
        Verdict verdict = mayOpen(player, pos);
        if (verdict != Verdict.DONE) {
            return new Opened(verdict, null);
        }
        IItemHandler handler = handlerAt(player.serverLevel(), pos);
        return handler == null ? new Opened(Verdict.NO_EFFECT, null)
            : new Opened(Verdict.DONE, new LiveContainer(handler, items));
    }

    /** Only by its lid and its lock. */
    static Verdict mayOpen(AgentFakePlayer player, BlockPos pos) {
        ServerLevel level = player.serverLevel();
        BlockState state = level.getBlockState(pos);
        List<BlockPos> halves = state.getBlock() instanceof ChestBlock && state.hasProperty(ChestBlock.TYPE)
            && state.getValue(ChestBlock.TYPE) != ChestType.SINGLE
            ? List.of(pos, pos.relative(ChestBlock.getConnectedDirection(state))) : List.of(pos);
        if (halves.stream().anyMatch(half -> isLidBlocked(level, half))) {
            return Verdict.LID_BLOCKED;
        }
        if (halves.stream().map(level::getBlockEntity)
            .anyMatch(half -> half instanceof BaseContainerBlockEntity lockable && !lockable.canOpen(player))) {
            return Verdict.LOCKED;
        }
        return Verdict.DONE;
    }

    private static boolean isLidBlocked(ServerLevel level, BlockPos pos) {
        BlockState state = level.getBlockState(pos);
        if (state.getBlock() instanceof ShulkerBoxBlock
            && level.getBlockEntity(pos) instanceof ShulkerBoxBlockEntity box) {
            AABB lid = Shulker.getProgressDeltaAabb(1, state.getValue(ShulkerBoxBlock.FACING), 0, 0.5f);
            return box.isClosed() && !level.noCollision(lid.move(pos).deflate(1e-6));
        }
        return state.getBlock() instanceof ChestBlock && ChestBlock.isChestBlockedAt(level, pos);
    }

    @Override
    public int size() {
        return ModFailures.contained(DOING, handler::getSlots);
    }

    @Override
    public Stack get(int slot) {
        return ModFailures.contained(DOING, () -> Convert.stack(handler.getStackInSlot(slot)));
    }

    @Override
    public int insert(int agentSlot, int slot, int count) {
        ItemStack stack = items.getItem(agentSlot);
        int offered = Math.min(count, stack.getCount());
        int refused = ModFailures.contained(DOING, () -> handler.insertItem(slot, stack.copyWithCount(offered), false))
            .getCount();
        return items.removeItem(agentSlot, offered - refused).getCount();
    }

    @Override
    public int extract(int slot, int count) {
        return ModFailures.contained(DOING, () -> {
            int room = items.roomFor(handler.extractItem(slot, count, true));
            ItemStack taken = room == 0 ? ItemStack.EMPTY : handler.extractItem(slot, room, false);
            items.stowOrDrop(taken);
            return taken.getCount();
        });
    }
}
