package aimc.sandbox.uses;

import aimc.core.geometry.Face;
import aimc.sandbox.blocks.Faces;
import aimc.sandbox.blocks.States;
import aimc.sandbox.items.ItemStack;

/** Pumpkins, hives, berries and flower pots. A hive has no bees in it, so it neither fills nor stings. */
final class Produce {
    private static final int SEEDS_PER_PUMPKIN = 4;
    private static final int FULL_HIVE = 5;
    private static final int COMBS_PER_HIVE = 3;
    private static final int RIPE_BUSH = 3;

    private Produce() { }

    static boolean carve(BlockClick click) {
        Face front = click.face().dy() == 0 ? click.face() : Faces.ofYaw(click.yaw()).opposite();
        click.become("carved_pumpkin");
        click.set("facing", Faces.name(front));
        click.drop(front, "pumpkin_seeds", SEEDS_PER_PUMPKIN);
        click.hand().wear(1);
        return true;
    }

    static boolean takeHoney(BlockClick click) {
        if (click.number("honey_level") < FULL_HIVE) {
            return false;
        }
        if (click.hand().item().equals("shears")) {
            click.cells().spill(click.pos(), new ItemStack("minecraft:honeycomb", COMBS_PER_HIVE));
            click.hand().wear(1);
        } else {
            click.hand().exchange("honey_bottle");
        }
        click.set("honey_level", 0);
        return true;
    }

    static boolean pickBerries(BlockClick click) {
        if (States.flag(click.state(), "berries")) {
            click.cells().spill(click.pos(), new ItemStack("minecraft:glow_berries", 1));
            click.set("berries", false);
            return true;
        }
        int age = click.block().equals("sweet_berry_bush") ? click.number("age") : 0;
        if (age < 2 || age < RIPE_BUSH && click.hand().item().equals("bone_meal")) {
            return false;
        }
        click.cells().spill(click.pos(),
            new ItemStack("minecraft:sweet_berries", age - 1 + click.cells().random().nextInt(2)));
        click.set("age", 1);
        return true;
    }

    /** An empty pot takes any click. */
    static boolean pot(BlockClick click) {
        String item = click.hand().item();
        String potted = "potted_" + item + (item.endsWith("azalea") ? "_bush" : "");
        if (click.cells().data().blockTags().get("minecraft:flower_pots").contains("minecraft:" + potted)) {
            click.become(potted);
            click.hand().spend();
        }
        return true;
    }

    static boolean unpot(BlockClick click) {
        String plant = click.block().replace("potted_", "").replace("azalea_bush", "azalea");
        click.become("flower_pot");
        click.hand().receive(new ItemStack("minecraft:" + plant, 1));
        return true;
    }
}
