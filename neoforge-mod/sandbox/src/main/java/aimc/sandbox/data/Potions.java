package aimc.sandbox.data;

import aimc.core.content.Recipe;
import aimc.core.port.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Vanilla's potions, and what a brewing stand makes of each. */
public final class Potions {
    /** An ingredient turns one potion, or one kind of bottle, into another. */
    private record Mix(String from, String ingredient, String to) { }

    /** Each is made from an awkward potion, and spoils water into a mundane one. */
    private static final String STARTERS = "breeze_rod wind_charged, slime_block oozing, stone infested, "
        + "cobweb weaving, magma_cream fire_resistance, rabbit_foot leaping, sugar swiftness, "
        + "glistering_melon_slice healing, spider_eye poison, ghast_tear regeneration, blaze_powder strength";
    private static final String LENGTHENED = "night_vision, invisibility, fire_resistance, leaping, slowness, "
        + "turtle_master, swiftness, water_breathing, poison, regeneration, strength, weakness, slow_falling";
    private static final String STRENGTHENED =
        "leaping, slowness, turtle_master, swiftness, healing, harming, poison, regeneration, strength";
    private static final String CORRUPTED = "night_vision invisibility, long_night_vision long_invisibility, "
        + "leaping slowness, long_leaping long_slowness, swiftness slowness, long_swiftness long_slowness, "
        + "healing harming, strong_healing strong_harming, poison harming, long_poison harming, "
        + "strong_poison strong_harming, water weakness";
    private static final String OTHERS = "water glowstone_dust thick, water redstone mundane, "
        + "water nether_wart awkward, awkward golden_carrot night_vision, awkward turtle_helmet turtle_master, "
        + "awkward pufferfish water_breathing, awkward phantom_membrane slow_falling";

    private static final List<Mix> MIXES = Stream.of(
        mixes(STARTERS, "awkward %s %s"), mixes(STARTERS, "water %s mundane"),
        mixes(LENGTHENED, "%1$s redstone long_%1$s"), mixes(STRENGTHENED, "%1$s glowstone_dust strong_%1$s"),
        mixes(CORRUPTED, "%s fermented_spider_eye %s"), mixes(OTHERS, "%s %s %s")).flatMap(List::stream).toList();

    public static final List<String> ALL = Stream.concat(Stream.of("minecraft:water", "minecraft:luck"),
        MIXES.stream().map(Mix::to)).distinct().toList();

    private static final List<String> BOTTLES =
        List.of("minecraft:potion", "minecraft:splash_potion", "minecraft:lingering_potion");
    /** Each turns one kind of bottle into the next. */
    private static final List<String> BOTTLE_CHANGERS = List.of("minecraft:gunpowder", "minecraft:dragon_breath");

    private Potions() { }

    public static boolean isBottle(String item) {
        return BOTTLES.contains(item);
    }

    public static boolean isIngredient(String item) {
        return BOTTLE_CHANGERS.contains(item) || MIXES.stream().anyMatch(mix -> mix.ingredient().equals(item));
    }

    /** What one bottle becomes, if anything. */
    public static Optional<Stack> brewed(String bottle, String potion, String ingredient) {
        int kind = BOTTLES.indexOf(bottle);
        if (kind < 0 || potion.isEmpty()) {
            return Optional.empty();
        }
        return BOTTLE_CHANGERS.indexOf(ingredient) == kind ? Optional.of(bottle(BOTTLES.get(kind + 1), potion))
            : MIXES.stream().filter(mix -> mix.from().equals(potion) && mix.ingredient().equals(ingredient))
                .findFirst().map(mix -> bottle(bottle, mix.to()));
    }

    static List<Recipe> recipes() {
        List<Recipe> recipes = new ArrayList<>();
        for (int kind = 0; kind < BOTTLES.size(); kind++) {
            String bottle = BOTTLES.get(kind);
            for (Mix mix : MIXES) {
                recipes.add(Recipe.brewing(Stack.key(bottle, mix.from()), mix.ingredient(),
                    Stack.key(bottle, mix.to())));
            }
            for (String potion : kind < BOTTLE_CHANGERS.size() ? ALL : List.<String>of()) {
                recipes.add(Recipe.brewing(Stack.key(bottle, potion), BOTTLE_CHANGERS.get(kind),
                    Stack.key(BOTTLES.get(kind + 1), potion)));
            }
        }
        return recipes;
    }

    private static Stack bottle(String item, String potion) {
        return new Stack(item, 1, 0, "", 1, potion, Map.of());
    }

    /** {@code pattern} makes "from ingredient to" of each row's words. */
    private static List<Mix> mixes(String rows, String pattern) {
        return Stream.of(rows.split(", ")).map(row -> pattern.formatted((Object[]) row.split(" ")).split(" "))
            .map(ids -> new Mix(Ids.full(ids[0]), Ids.full(ids[1]), Ids.full(ids[2]))).toList();
    }
}
