package aimc.sandbox.menus;

import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.sandbox.data.Ids;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;

/** A menu whose inputs go back to the agent when it closes. A result, if it has one, is in the slot after them. */
public abstract class Bench implements Menu {
    final User user;
    final Slots inputs;
    private final String type;

    Bench(User user, String type, int inputCount) {
        this.user = user;
        this.type = Ids.full(type);
        inputs = new Slots(user.data(), inputCount, inputCount);
    }

    /** What the inputs would make now. */
    abstract ItemStack result();

    /** Uses up what the result costs, as that is taken. */
    abstract void pay();

    boolean canPay() {
        return true;
    }

    /** The most of that stack's kind that an input holds, or 0. */
    int limit(int slot, ItemStack stack) {
        return Integer.MAX_VALUE;
    }

    public final void close() {
        for (ItemStack stack : inputs.takeAll()) {
            int rest = stack.count() - user.items().add(stack);
            if (rest > 0) {
                user.habitat().drop(stack.withCount(rest), user.agent().position());
            }
        }
    }

    @Override
    public final String type() {
        return type;
    }

    @Override
    public int size() {
        return inputs.size() + 1;
    }

    @Override
    public final Stack get(int slot) {
        return (slot < inputs.size() ? inputs.get(slot) : result()).describe();
    }

    @Override
    public final boolean accepts(int slot, int agentSlot) {
        return slot < inputs.size() && limit(slot, user.items().get(agentSlot)) > 0;
    }

    @Override
    public List<Integer> numbers() {
        return List.of();
    }

    @Override
    public List<Button> buttons() {
        return List.of();
    }

    @Override
    public final int put(int agentSlot, int slot, int count) {
        ItemStack stack = user.items().get(agentSlot);
        if (stack.isEmpty() || !accepts(slot, agentSlot)) {
            return 0;
        }
        int offered = Math.min(Math.min(count, stack.count()), limit(slot, stack) - inputs.get(slot).count());
        return user.items().take(agentSlot, inputs.addAt(slot, stack.withCount(offered))).count();
    }

    @Override
    public final int take(int slot, int count) {
        if (slot < inputs.size()) {
            ItemStack stack = inputs.get(slot);
            return inputs.take(slot, user.items().add(stack.withCount(Math.min(count, stack.count())))).count();
        }
        ItemStack result = result();
        if (result.isEmpty() || !canPay() || !user.items().hasRoomFor(result)) {
            return 0;
        }
        pay();
        return user.items().add(result);
    }

    @Override
    public boolean press(int button) {
        return false;
    }

    @Override
    public boolean name(String text) {
        return false;
    }
}
