package aimc.sandbox.machines;

import aimc.core.content.ItemType;
import aimc.core.content.Recipe;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.GameData;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import java.util.List;
import java.util.Map;

/** A furnace, blast furnace or smoker at work. */
public final class Furnace implements Machine {
    static final int INPUT = 0;
    static final int FUEL = 1;
    static final int OUTPUT = 2;
    static final String BUCKET = "minecraft:bucket";
    static final String WATER_BUCKET = "minecraft:water_bucket";

    private static final String SMELTING = "minecraft:smelting";
    private static final Map<String, String> RECIPE_TYPES = Map.of("minecraft:furnace", SMELTING,
        "minecraft:blast_furnace", "minecraft:blasting", "minecraft:smoker", "minecraft:smoking");
    private static final int COOLING = 2;

    /** In ticks: how long the fuel lasts, and how long the input has cooked. */
    public record Fire(int flame, int progress) { }

    private final MachineGrid cells;
    private final GameData data;
    private final Pos pos;
    private final Slots slots;
    private final String recipeType;
    private ItemStack cooking = ItemStack.EMPTY;
    private Recipe recipe;
    private int flame;
    private int fullFlame;
    private int progress;

    public Furnace(MachineGrid cells, GameData data, Pos pos, Slots slots) {
        this.cells = cells;
        this.data = data;
        this.pos = pos;
        this.slots = slots;
        recipeType = RECIPE_TYPES.get(cells.get(pos).block());
    }

    public static boolean is(BlockState block) {
        return RECIPE_TYPES.containsKey(block.block());
    }

    public Fire fire() {
        return new Fire(flame, progress);
    }

    public void rekindle(Fire fire) {
        noticeInput();
        flame = fire.flame();
        progress = fire.progress();
    }

    @Override
    public List<Integer> numbers() {
        return List.of(flame, Math.max(flame, fullFlame), progress, recipe == null ? 0 : recipe.ticks());
    }

    @Override
    public void tick() {
        boolean wasLit = flame > 0;
        flame = Math.max(0, flame - 1);
        noticeInput();
        boolean ready = recipe != null && hasRoomForResult();
        if (flame == 0 && ready && !slots.get(FUEL).isEmpty()) {
            light();
        }
        if (flame > 0 && ready) {
            cook();
        } else {
            // With no fuel, what was half done cools slowly. Any other hold-up starts it afresh.
            progress = flame == 0 && slots.get(FUEL).isEmpty() ? Math.max(0, progress - COOLING) : 0;
        }
        if (wasLit != flame > 0) {
            cells.set(pos, cells.get(pos).with("lit", String.valueOf(flame > 0)));
        }
    }

    private void noticeInput() {
        ItemStack input = slots.get(INPUT);
        if (!input.stacksWith(cooking)) {
            cooking = input;
            progress = 0;
            recipe = data.recipes().stream()
                .filter(each -> each.type().equals(recipeType) && each.ingredients().get(0).contains(input.item()))
                .findFirst().orElse(null);
        }
    }

    private ItemStack result() {
        return new ItemStack(recipe.result(), recipe.count());
    }

    private boolean hasRoomForResult() {
        ItemStack output = slots.get(OUTPUT);
        return output.isEmpty()
            || output.stacksWith(result()) && output.count() + recipe.count() <= output.type(data).stackSize();
    }

    private void light() {
        ItemType fuel = slots.get(FUEL).type(data);
        flame = fuel.fuelTicks() / (recipeType.equals(SMELTING) ? 1 : 2);
        fullFlame = flame;
        if (flame > 0) {
            slots.take(FUEL, 1);
            if (fuel.remainder() != null) {
                slots.set(FUEL, new ItemStack(fuel.remainder(), 1));
            }
        }
    }

    private void cook() {
        if (++progress < recipe.ticks()) {
            return;
        }
        progress = 0;
        slots.addAt(OUTPUT, result());
        if (slots.take(INPUT, 1).item().equals("minecraft:wet_sponge") && slots.get(FUEL).item().equals(BUCKET)) {
            slots.set(FUEL, new ItemStack(WATER_BUCKET, 1));
        }
    }
}
