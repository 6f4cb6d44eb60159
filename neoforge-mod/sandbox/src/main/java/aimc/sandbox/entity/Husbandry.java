package aimc.sandbox.entity;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.items.ItemStack;
import java.util.Random;

/** What a farm animal gives while it lives: wool, eggs and young. */
public final class Husbandry {
    private static final int LOVE_TICKS = 600;
    private static final int COURTING_TICKS = 60;
    private static final int REST_TICKS = 6000;
    private static final double MATE_RANGE = 8;
    private static final int GRAZING_ODDS = 1000;
    private static final int LEAST_EGG_TICKS = 6000;

    private final Animal animal;
    private final Habitat habitat;
    private final Random random;
    private boolean shorn;
    private int love;
    private int rest;
    private int untilEgg;

    Husbandry(Animal animal, Habitat habitat) {
        this.animal = animal;
        this.habitat = habitat;
        random = new Random(animal.id().getMostSignificantBits());
        untilEgg = LEAST_EGG_TICKS + random.nextInt(LEAST_EGG_TICKS);
    }

    /** All sheep are white here. */
    String fleece() {
        return animal.type().equals("minecraft:sheep") && !shorn && !animal.isBaby() ? "minecraft:white_wool" : "";
    }

    /** False if it has no fleece. */
    public boolean shear() {
        if (fleece().isEmpty()) {
            return false;
        }
        habitat.drop(new ItemStack(fleece(), 1 + random.nextInt(3)), animal.position().plus(0, 1, 0));
        shorn = true;
        return true;
    }

    /** False if it will not eat now. The young always do. */
    public boolean feed() {
        if (animal.isBaby()) {
            return true;
        }
        if (love > 0 || rest > 0) {
            return false;
        }
        love = LOVE_TICKS;
        return true;
    }

    /** Mates do not walk to each other here. They need only be in range and in view. */
    void tick() {
        rest = Math.max(0, rest - 1);
        if (love > 0 && --love <= LOVE_TICKS - COURTING_TICKS) {
            habitat.within(animal.box().grown(MATE_RANGE, MATE_RANGE, MATE_RANGE)).stream()
                .filter(other -> other != animal && other.type().equals(animal.type())).map(Animal.class::cast)
                .filter(mate -> mate.husbandry().love > 0
                    && Rays.isClear(habitat.grid(), animal.position().plus(0, 0.5, 0), mate.position().plus(0, 0.5, 0)))
                .findFirst().ifPresent(this::breed);
        }
        if (shorn && random.nextInt(GRAZING_ODDS) == 0) {
            graze();
        }
        if (animal.type().equals("minecraft:chicken") && !animal.isBaby() && --untilEgg == 0) {
            habitat.drop(new ItemStack("minecraft:egg", 1), animal.position());
            untilEgg = LEAST_EGG_TICKS + random.nextInt(LEAST_EGG_TICKS);
        }
    }

    private void breed(Animal mate) {
        for (Husbandry parent : new Husbandry[] {this, mate.husbandry()}) {
            parent.love = 0;
            parent.rest = REST_TICKS;
        }
        habitat.add(new Animal(habitat, habitat.newId(), habitat.data().entity(animal.type()).orElseThrow(),
            animal.position(), true));
    }

    private void graze() {
        Grid grid = habitat.grid();
        Pos ground = animal.position().cell().beyond(Face.DOWN);
        if (grid.get(ground).is("minecraft:grass_block")) {
            grid.set(ground, grid.block("dirt"));
            shorn = false;
        }
    }
}
