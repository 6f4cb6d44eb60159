package aimc.sandbox.commands;

import aimc.core.geometry.Pos;
import aimc.sandbox.entity.Entity;
import aimc.sandbox.items.ItemStack;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** How feedback names things. The sandbox has no language file, so a name is made from the id. */
final class Labels {
    private Labels() { }

    static String of(Entity entity) {
        if (!entity.name().isEmpty()) {
            return entity.name();
        }
        return title(entity.stack().isEmpty() ? entity.type() : entity.stack().item());
    }

    /** The name of one entity, or the number of several followed by {@code plural}. */
    static String of(List<Entity> entities, String plural) {
        return entities.size() == 1 ? of(entities.get(0)) : entities.size() + " " + plural;
    }

    static String of(ItemStack stack) {
        return "[" + (stack.name().isEmpty() ? title(stack.item()) : stack.name()) + "]";
    }

    static String of(Pos pos) {
        return pos.x() + ", " + pos.y() + ", " + pos.z();
    }

    private static String title(String id) {
        return Arrays.stream(id.substring(id.indexOf(':') + 1).split("_"))
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1)).collect(Collectors.joining(" "));
    }
}
