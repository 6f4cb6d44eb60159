package aimc.sandbox.world;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Container;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** A container block's slots as an agent sees them. Both halves of a double chest count as one. */
record OpenContainer(List<Slots> parts, Slots agent, IntPredicate takesItems) implements Container {
    private static final int FURNACE_OUTPUT = 2;

    static Opened open(Cells cells, Pos pos, Slots agent) {
        BlockState block = cells.get(pos);
        List<Pos> halves = halves(block, pos);
        List<Slots> parts = halves.stream().flatMap(half -> cells.container(half).stream()).toList();
        if (parts.isEmpty()) {
            return new Opened(Verdict.NO_EFFECT, null);
        }
        if (halves.stream().anyMatch(half -> isLidBlocked(cells, half))) {
            return new Opened(Verdict.LID_BLOCKED, null);
        }
        boolean furnace = parts.get(0).size() == FURNACE_OUTPUT + 1;
        return new Opened(Verdict.DONE, new OpenContainer(parts, agent, slot -> !furnace || slot != FURNACE_OUTPUT));
    }

    private static boolean isLidBlocked(Cells cells, Pos pos) {
        BlockState block = cells.get(pos);
        if (block.block().endsWith("shulker_box")) {
            return !cells.get(pos.beyond(facing(block))).facts().collision().isEmpty();
        }
        return Kind.of(block) == Kind.CHEST && States.conducts(cells.get(pos.beyond(Face.UP)));
    }

    private static Face facing(BlockState block) {
        return Face.valueOf(block.get("facing").toUpperCase(Locale.ROOT));
    }

    /** The right half has the first slots. */
    private static List<Pos> halves(BlockState block, Pos pos) {
        if (Kind.of(block) != Kind.CHEST || block.get("type").equals("single")) {
            return List.of(pos);
        }
        Face facing = facing(block);
        Pos clockwise = pos.offset(-facing.dz(), 0, facing.dx());
        return block.get("type").equals("left") ? List.of(clockwise, pos)
            : List.of(pos, pos.offset(facing.dz(), 0, -facing.dx()));
    }

    @Override
    public int size() {
        return parts.size() * partSize();
    }

    @Override
    public Stack get(int slot) {
        return part(slot).get(slot % partSize()).describe();
    }

    @Override
    public int insert(int agentSlot, int slot, int count) {
        ItemStack stack = agent.get(agentSlot);
        int fitted = takesItems.test(slot)
            ? part(slot).addAt(slot % partSize(), stack.withCount(Math.min(count, stack.count()))) : 0;
        return agent.take(agentSlot, fitted).count();
    }

    @Override
    public int extract(int slot, int count) {
        ItemStack stack = part(slot).get(slot % partSize());
        return part(slot).take(slot % partSize(), agent.add(stack.withCount(Math.min(count, stack.count())))).count();
    }

    private Slots part(int slot) {
        return parts.get(slot / partSize());
    }

    private int partSize() {
        return parts.get(0).size();
    }
}
