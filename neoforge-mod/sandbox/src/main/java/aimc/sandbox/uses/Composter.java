package aimc.sandbox.uses;

import aimc.core.geometry.Face;
import aimc.sandbox.blocks.Grid;
import java.util.Map;

/** A composter, which turns seven layers of plants into one bone meal. */
public final class Composter {
    private static final int FULL = 7;
    private static final int READY = 8;
    private static final int ROTTING_TICKS = 20;
    /** The chance that one item adds a layer. */
    private static final Map<Float, String> CHANCES = Map.of(
        0.3f, "(?!flowering).*_leaves|.*_sapling|.*_seeds|mangrove_(propagule|roots)|(dried_)?kelp|(short_|sea)grass"
            + "|.*_berries|moss_carpet|pink_petals|small_dripleaf|hanging_roots|pitcher_pod",
        0.5f, "dried_kelp_block|tall_grass|flowering_azalea_leaves|cactus|sugar_cane|vine|nether_sprouts|.*_vines"
            + "|melon_slice|glow_lichen",
        0.65f, "sea_pickle|lily_pad|(carved_)?pumpkin|melon|apple|beetroot|carrot|cocoa_beans|potato|wheat|.*_mushroom"
            + "|mushroom_stem|(crimson|warped)_(fungus|roots)|nether_wart|shroomlight|dandelion|poppy|blue_orchid"
            + "|allium|azure_bluet|.*_tulip|oxeye_daisy|cornflower|lily_of_the_valley|wither_rose|(large_)?fern"
            + "|sunflower|lilac|rose_bush|peony|spore_blossom|azalea|moss_block|big_dripleaf",
        0.85f, "hay_block|.*_mushroom_block|.*_wart_block|flowering_azalea|bread|baked_potato|cookie|torchflower"
            + "|pitcher_plant",
        1f, "cake|pumpkin_pie");

    private Composter() { }

    /** 0 for an item that does not rot. */
    public static float chance(String item) {
        String name = item.replace("minecraft:", "");
        return CHANCES.keySet().stream().filter(chance -> name.matches(CHANCES.get(chance))).findAny().orElse(0f);
    }

    static boolean use(BlockClick click) {
        int level = click.number("level");
        if (level == READY) {
            click.drop(Face.UP, "bone_meal", 1);
            click.set("level", 0);
            return true;
        }
        float chance = chance(click.hand().item());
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
