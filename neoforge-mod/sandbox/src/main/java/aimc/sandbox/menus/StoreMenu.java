package aimc.sandbox.menus;

import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.machines.Machine;
import aimc.sandbox.machines.OpenContainer;
import java.util.List;
import java.util.Set;

/** The menu of a block that keeps its items. {@code machine} is null if it does nothing with them. */
public record StoreMenu(OpenContainer container, Machine machine) implements Menu {
    private static final Set<String> WITHOUT_MENU = Set.of("chiseled_bookshelf", "decorated_pot", "jukebox");
    private static final int ROW = 9;

    public static boolean opensFor(BlockState block) {
        return !WITHOUT_MENU.contains(Kind.nameOf(block));
    }

    @Override
    public String type() {
        String block = container.block().block();
        return switch (Kind.nameOf(container.block())) {
            case "chest", "trapped_chest", "barrel" -> "minecraft:generic_9x" + size() / ROW;
            case "dispenser", "dropper" -> "minecraft:generic_3x3";
            case "crafter" -> "minecraft:crafter_3x3";
            default -> block.endsWith("shulker_box") ? "minecraft:shulker_box" : block;
        };
    }

    @Override
    public int size() {
        return container.size();
    }

    @Override
    public Stack get(int slot) {
        return container.get(slot);
    }

    @Override
    public boolean accepts(int slot, int agentSlot) {
        ItemStack stack = container.agent().get(agentSlot);
        return !stack.isEmpty() && container.limit(slot, stack.item()) > 0;
    }

    @Override
    public List<Integer> numbers() {
        return machine == null ? List.of() : machine.numbers();
    }

    @Override
    public List<Button> buttons() {
        return List.of();
    }

    @Override
    public int put(int agentSlot, int slot, int count) {
        return container.insert(agentSlot, slot, count);
    }

    @Override
    public int take(int slot, int count) {
        ItemStack stack = container.stack(slot);
        if (stack.isEmpty() || !container.isOutput(slot)) {
            return container.extract(slot, count);
        }
        return container.agent().hasRoomFor(stack) ? container.extract(slot, stack.count()) : 0;
    }

    @Override
    public boolean press(int button) {
        return machine != null && machine.press(button);
    }

    @Override
    public boolean name(String text) {
        return false;
    }
}
