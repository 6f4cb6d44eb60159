package aimc.sandbox.uses;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Cells;
import java.util.Random;

/** What bone meal does to crops, tall flowers and lawns. It grows no trees here. */
final class BoneMeal {
    private static final int LAWN_TRIES = 128;
    private static final int TRIES_PER_STRIDE = 16;
    private static final int FLOWER_ODDS = 8;

    private BoneMeal() { }

    static boolean apply(BlockClick click) {
        int spurt = 2 + click.cells().random().nextInt(4);
        boolean used = switch (click.block()) {
            case "wheat", "carrots", "potatoes", "melon_stem", "pumpkin_stem" -> age(click, spurt, 7);
            case "beetroots" -> age(click, spurt / 3, 3);
            case "cocoa" -> age(click, 1, 2);
            case "sweet_berry_bush" -> age(click, 1, 3);
            case "cave_vines", "cave_vines_plant" -> !States.flag(click.state(), "berries")
                && click.cells().set(click.pos(), click.state().with("berries", "true"));
            case "sunflower", "lilac", "rose_bush", "peony" -> {
                click.cells().spill(click.pos(), new ItemStack(click.state().block(), 1));
                yield true;
            }
            case "grass_block" -> click.isOpenAbove() && growLawn(click.cells(), click.pos().beyond(Face.UP));
            default -> false;
        };
        if (used) {
            click.hand().spend();
        }
        return used;
    }

    private static boolean age(BlockClick click, int by, int ripe) {
        int age = click.number("age");
        click.set("age", Math.min(ripe, age + by));
        return age < ripe;
    }

    /** Each try wanders over the grass, the later ones further. The flowers are those of most biomes. */
    private static boolean growLawn(Cells cells, Pos start) {
        Random random = cells.random();
        for (int attempt = 0; attempt < LAWN_TRIES; attempt++) {
            Pos pos = start;
            for (int stride = 0; pos != null && stride < attempt / TRIES_PER_STRIDE; stride++) {
                Pos next = pos.offset(random.nextInt(3) - 1, (random.nextInt(3) - 1) * random.nextInt(3) / 2,
                    random.nextInt(3) - 1);
                pos = cells.get(next.beyond(Face.DOWN)).is("minecraft:grass_block") && !States.isCube(cells.get(next))
                    ? next : null;
            }
            if (pos != null && Kind.of(cells.get(pos)) == Kind.AIR) {
                cells.set(pos, cells.block(random.nextInt(FLOWER_ODDS) > 0 ? "short_grass"
                    : random.nextInt(3) > 0 ? "poppy" : "dandelion"));
            }
        }
        return true;
    }
}
