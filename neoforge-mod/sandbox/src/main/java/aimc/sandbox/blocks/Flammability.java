package aimc.sandbox.blocks;

import aimc.core.content.Fluid;
import aimc.sandbox.data.BlockState;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** How readily a block draws fire into the air beside it, and how readily it burns away. */
record Flammability(int igniteOdds, int burnOdds) {
    private static final Flammability NONE = new Flammability(0, 0);
    private static final String WOOD = "(oak|spruce|birch|jungle|acacia|cherry|dark_oak|mangrove|bamboo)";
    private static final Map<String, Flammability> BY_NAME = Map.of(
        WOOD + "_(planks|fence|fence_gate|(mosaic_)?(slab|stairs)|mosaic|roots)|composter|beehive",
        new Flammability(5, 20),
        "(stripped_)?" + WOOD + "_(log|wood|block)|coal_block", new Flammability(5, 5),
        ".*_leaves|.*_wool|dried_kelp_block|(flowering_)?azalea|hanging_roots", new Flammability(30, 60),
        "bookshelf|lectern|bee_nest", new Flammability(30, 20),
        "(short|tall)_grass|(large_)?fern|dead_bush|sunflower|lilac|rose_bush|peony|dandelion|poppy|blue_orchid|allium"
            + "|azure_bluet|[a-z]+_tulip|oxeye_daisy|cornflower|lily_of_the_valley|torchflower|pitcher_plant"
            + "|wither_rose|pink_petals|sweet_berry_bush|spore_blossom|(big|small)_dripleaf(_stem)?",
        new Flammability(60, 100),
        "cave_vines(_plant)?", new Flammability(15, 60),
        "hay_block|(?!moss).*_carpet", new Flammability(60, 20),
        "tnt|vine|glow_lichen", new Flammability(15, 100),
        "bamboo|scaffolding", new Flammability(60, 60),
        "target", new Flammability(15, 20));
    private static final Map<String, Flammability> BY_BLOCK = new ConcurrentHashMap<>();

    static Flammability of(BlockState state) {
        return state.facts().fluid() != Fluid.NONE ? NONE : BY_BLOCK.computeIfAbsent(state.block(),
            id -> BY_NAME.entrySet().stream().filter(rule -> Kind.nameOf(state).matches(rule.getKey()))
                .map(Map.Entry::getValue).findAny().orElse(NONE));
    }
}
