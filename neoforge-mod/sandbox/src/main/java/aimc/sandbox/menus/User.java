package aimc.sandbox.menus;

import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.Experience;
import aimc.sandbox.entity.Habitat;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;

/** The agent at a menu, and the world around it. */
public record User(Agent agent, Habitat habitat) {
    Slots items() {
        return agent.slots().orElseThrow();
    }

    Experience experience() {
        return agent.experience();
    }

    GameData data() {
        return habitat.data();
    }

    boolean isTagged(ItemStack stack, String tag) {
        return data().itemTags().getOrDefault(tag, List.of()).contains(stack.item());
    }

    int durability(ItemStack stack) {
        return stack.isEmpty() ? 0 : stack.type(data()).durability();
    }
}
