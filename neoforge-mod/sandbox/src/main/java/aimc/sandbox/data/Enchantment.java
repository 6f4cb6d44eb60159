package aimc.sandbox.data;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One of vanilla's enchantments.
 *
 * @param supported the tag of the items that an anvil puts it on, and {@code primary} of those that a table does
 * @param weight how often a table picks it, which is never for a treasure
 * @param least the power at which a table gives each level, up to {@code most}
 * @param rivals no item has two of the same group
 */
public record Enchantment(
    String id, String supported, String primary, int weight, int maxLevel, Power least, Power most, int anvilCost,
    String rivals
) {
    public record Power(int first, int step) {
        public int at(int level) {
            return first + step * (level - 1);
        }
    }

    private static final String TABLE = """
        protection armor 10 4 1+11 12+11 1 armor
        fire_protection armor 5 4 10+8 18+8 2 armor
        feather_falling foot_armor 5 4 5+6 11+6 2 -
        blast_protection armor 2 4 5+8 13+8 4 armor
        projectile_protection armor 5 4 3+6 9+6 2 armor
        respiration head_armor 2 3 10+10 40+10 4 -
        aqua_affinity head_armor 2 1 1+0 41+0 4 -
        thorns armor/chest_armor 1 3 10+20 60+20 8 -
        depth_strider foot_armor 2 3 10+10 25+10 4 boots
        frost_walker foot_armor 0 2 10+10 25+10 4 boots
        binding_curse equippable 0 1 25+0 50+0 8 -
        soul_speed foot_armor 0 3 10+10 25+10 8 -
        swift_sneak leg_armor 0 3 25+25 75+25 8 -
        sharpness sharp_weapon/sword 10 5 1+11 21+11 1 damage
        smite weapon/sword 5 5 5+8 25+8 2 damage
        bane_of_arthropods weapon/sword 5 5 5+8 25+8 2 damage
        knockback sword 5 2 5+20 55+20 2 -
        fire_aspect fire_aspect/sword 2 2 10+20 60+20 4 -
        looting sword 2 3 15+9 65+9 4 -
        sweeping_edge sword 2 3 5+9 20+9 4 -
        efficiency mining 10 5 1+10 51+10 1 -
        silk_touch mining_loot 1 1 15+0 65+0 8 mining
        unbreaking durability 5 3 5+8 55+8 2 -
        fortune mining_loot 2 3 15+9 65+9 4 mining
        power bow 10 5 1+10 16+10 1 -
        punch bow 2 2 12+20 37+20 4 -
        flame bow 2 1 20+0 50+0 4 -
        infinity bow 1 1 20+0 50+0 8 bow
        luck_of_the_sea fishing 2 3 15+9 65+9 4 -
        lure fishing 2 3 15+9 65+9 4 -
        loyalty trident 5 3 12+7 50+0 2 -
        impaling trident 2 5 1+8 21+8 4 damage
        riptide trident 2 3 17+7 50+0 4 -
        channeling trident 1 1 25+0 50+0 8 -
        multishot crossbow 2 1 20+0 50+0 4 crossbow
        quick_charge crossbow 5 3 12+20 50+0 2 -
        piercing crossbow 10 4 1+10 50+0 1 crossbow
        density mace 5 5 5+8 25+8 2 damage
        breach mace 2 4 15+9 65+9 4 damage
        wind_burst mace 0 3 15+9 65+9 4 -
        mending durability 0 1 25+25 75+25 4 bow
        vanishing_curse vanishing 0 1 25+0 50+0 8 -
        """;
    public static final List<Enchantment> ALL = TABLE.lines().map(Enchantment::read).toList();

    private static Enchantment read(String row) {
        String[] words = row.split("[ +]");
        String[] tags = words[1].split("/");
        int[] numbers = Stream.of(words).skip(2).limit(7).mapToInt(Integer::parseInt).toArray();
        return new Enchantment(Ids.full(words[0]), "minecraft:enchantable/" + tags[0],
            "minecraft:enchantable/" + tags[tags.length - 1], numbers[0], numbers[1], new Power(numbers[2], numbers[3]),
            new Power(numbers[4], numbers[5]), numbers[6], words[9]);
    }

    public static Optional<Enchantment> of(String id) {
        return ALL.stream().filter(each -> each.id.equals(id)).findFirst();
    }

    public boolean isCurse() {
        return id.endsWith("_curse");
    }

    public boolean goesWith(Enchantment other) {
        boolean tridents = Stream.of(this, other).anyMatch(each -> each.id.endsWith("riptide"))
            && Stream.of(this, other).anyMatch(each -> each.id.matches(".*(loyalty|channeling)"));
        return this != other && !tridents && (rivals.equals("-") || !rivals.equals(other.rivals));
    }
}
