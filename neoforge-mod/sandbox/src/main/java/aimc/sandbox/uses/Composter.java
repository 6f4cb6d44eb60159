package aimc.sandbox.uses;

import aimc.core.content.Content;
import aimc.core.geometry.Face;
import aimc.sandbox.blocks.Grid;

/** A composter, which turns seven layers of plants into one bone meal. */
final class Composter {
    private static final int FULL = 7;
    private static final int READY = 8;
    private static final int ROTTING_TICKS = 20;

    private Composter() { }

    /** 0 for an item that does not rot. */
    private static float chance(Hand hand) {
        return hand.habitat().data().itemTags().entrySet().stream()
            .filter(tag -> tag.getKey().startsWith(Content.COMPOSTABLE) && tag.getValue().contains(hand.stack().item()))
            .map(tag -> Integer.parseInt(tag.getKey().substring(Content.COMPOSTABLE.length())) / 100f)
            .findAny().orElse(0f);
    }

    static boolean use(BlockClick click) {
        int level = click.number("level");
        if (level == READY) {
            click.drop(Face.UP, "bone_meal", 1);
            click.set("level", 0);
            return true;
        }
        float chance = chance(click.hand());
        if (chance > 0 && level < FULL) {
            click.hand().spend();
            if (level == 0 || click.cells().random().nextDouble() < chance) {
                click.set("level", level + 1);
            }
        }
        if (click.number("level") == FULL) {
            click.cells().schedule(click.pos(), Grid.Timer.BLOCK, ROTTING_TICKS);
        }
        return chance > 0;
    }
}
