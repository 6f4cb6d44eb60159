package aimc.game.world;

import aimc.core.port.Menu;
import aimc.core.port.Stack;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.Holder;
import net.minecraft.core.RegistryAccess;
import net.minecraft.core.registries.Registries;
import net.minecraft.world.inventory.AbstractContainerMenu;
import net.minecraft.world.inventory.EnchantmentMenu;
import net.minecraft.world.inventory.LoomMenu;
import net.minecraft.world.inventory.MerchantMenu;
import net.minecraft.world.inventory.StonecutterMenu;
import net.minecraft.world.item.ItemStack;
import net.minecraft.world.item.Items;
import net.minecraft.world.item.trading.MerchantOffer;

/** The buttons that the screens of the game's own menus draw. */
final class MenuButtons {
    private MenuButtons() { }

    static List<Menu.Button> of(AbstractContainerMenu menu, RegistryAccess registries) {
        return switch (menu) {
            case MerchantMenu merchant -> numbered(merchant.getOffers(), MenuButtons::offer);
            case StonecutterMenu cutter -> numbered(cutter.getRecipes(), (id, recipe) -> new Menu.Button(id, "",
                List.of(), Convert.stack(recipe.value().getResultItem(registries)), 0, null));
            case LoomMenu loom -> numbered(loom.getSelectablePatterns(),
                (id, pattern) -> new Menu.Button(id, pattern.getRegisteredName(), List.of(), Stack.EMPTY, 0, null));
            case EnchantmentMenu table -> IntStream.range(0, table.costs.length)
                .filter(id -> table.enchantClue[id] >= 0).mapToObj(id -> enchantment(table, id, registries)).toList();
            default -> List.of();
        };
    }

    private static <T> List<Menu.Button> numbered(List<T> entries, BiFunction<Integer, T, Menu.Button> button) {
        return IntStream.range(0, entries.size()).mapToObj(id -> button.apply(id, entries.get(id))).toList();
    }

    private static Menu.Button offer(int id, MerchantOffer offer) {
        List<Stack> costs = Stream.of(offer.getCostA(), offer.getCostB()).filter(cost -> !cost.isEmpty())
            .map(Convert::stack).toList();
        return new Menu.Button(id, "", costs, Convert.stack(offer.getResult()), 0,
            Math.max(0, offer.getMaxUses() - offer.getUses()));
    }

    private static Menu.Button enchantment(EnchantmentMenu table, int id, RegistryAccess registries) {
        String clue = registries.registryOrThrow(Registries.ENCHANTMENT).getHolder(table.enchantClue[id])
            .map(Holder::getRegisteredName).orElse("");
        return new Menu.Button(id, clue + " " + table.levelClue[id],
            List.of(Convert.stack(new ItemStack(Items.LAPIS_LAZULI, id + 1))), Stack.EMPTY, table.costs[id], null);
    }
}
