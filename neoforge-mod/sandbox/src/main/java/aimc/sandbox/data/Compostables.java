package aimc.sandbox.data;

import aimc.core.content.Content;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a composter takes, by the percentage chance that one item adds a layer. */
final class Compostables {
    private static final Map<Integer, String> NAMES = Map.of(
        30, "(?!flowering).*_leaves|.*_sapling|.*_seeds|mangrove_(propagule|roots)|(dried_)?kelp|(short_|sea)grass"
            + "|.*_berries|moss_carpet|pink_petals|small_dripleaf|hanging_roots|pitcher_pod",
        50, "dried_kelp_block|tall_grass|flowering_azalea_leaves|cactus|sugar_cane|vine|nether_sprouts|.*_vines"
            + "|melon_slice|glow_lichen",
        65, "sea_pickle|lily_pad|(carved_)?pumpkin|melon|apple|beetroot|carrot|cocoa_beans|potato|wheat|.*_mushroom"
            + "|mushroom_stem|(crimson|warped)_(fungus|roots)|nether_wart|shroomlight|dandelion|poppy|blue_orchid"
            + "|allium|azure_bluet|.*_tulip|oxeye_daisy|cornflower|lily_of_the_valley|wither_rose|(large_)?fern"
            + "|sunflower|lilac|rose_bush|peony|spore_blossom|azalea|moss_block|big_dripleaf",
        85, "hay_block|.*_mushroom_block|.*_wart_block|flowering_azalea|bread|baked_potato|cookie|torchflower"
            + "|pitcher_plant",
        100, "cake|pumpkin_pie");

    private Compostables() { }

    static Map<String, List<String>> tags(List<String> items) {
        return NAMES.keySet().stream().collect(Collectors.toMap(chance -> Content.COMPOSTABLE + chance,
            chance -> items.stream().filter(Pattern.compile("minecraft:(" + NAMES.get(chance) + ")").asMatchPredicate())
                .toList()));
    }
}
