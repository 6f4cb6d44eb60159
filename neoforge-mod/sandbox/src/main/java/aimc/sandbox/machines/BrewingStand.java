package aimc.sandbox.machines;

import aimc.core.port.Stack;
import aimc.sandbox.data.Potions;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A brewing stand at work. Its numbers are the ticks that a brew still takes, and the brews that it has fuel for. */
public final class BrewingStand implements Machine {
    static final int BOTTLES = 3;
    private static final int INGREDIENT = 3;
    private static final int FUEL = 4;
    private static final int BREW_TICKS = 400;
    private static final int BREWS_PER_POWDER = 20;

    private final Slots slots;
    private String brewing = "";
    private int ticksLeft;
    private int fuel;

    public BrewingStand(Slots slots) {
        this.slots = slots;
    }

    static boolean accepts(int slot, String item) {
        return slot == FUEL ? item.equals("minecraft:blaze_powder") : slot == INGREDIENT ? Potions.isIngredient(item)
            : Potions.isBottle(item) || item.equals("minecraft:glass_bottle");
    }

    @Override
    public void tick() {
        if (fuel == 0 && accepts(FUEL, slots.get(FUEL).item())) {
            slots.take(FUEL, 1);
            fuel = BREWS_PER_POWDER;
        }
        String ingredient = slots.get(INGREDIENT).item();
        if (IntStream.range(0, BOTTLES).allMatch(slot -> brewed(slot).isEmpty())
            || ticksLeft > 0 && !ingredient.equals(brewing)) {
            ticksLeft = 0;
        } else if (ticksLeft == 0 && fuel > 0) {
            fuel--;
            ticksLeft = BREW_TICKS;
            brewing = ingredient;
        } else if (ticksLeft > 0 && --ticksLeft == 0) {
            IntStream.range(0, BOTTLES)
                .forEach(slot -> brewed(slot).ifPresent(potion -> slots.set(slot, ItemStack.of(potion))));
            slots.take(INGREDIENT, 1);
        }
    }

    private Optional<Stack> brewed(int slot) {
        return Potions.brewed(slots.get(slot).item(), slots.get(slot).potion(), slots.get(INGREDIENT).item());
    }

    @Override
    public List<Integer> numbers() {
        return List.of(ticksLeft, fuel);
    }

    @Override
    public void restore(List<Integer> numbers) {
        ticksLeft = numbers.get(0);
        fuel = numbers.get(1);
        brewing = slots.get(INGREDIENT).item();
    }
}
