package aimc.sandbox.entity;

import aimc.sandbox.data.Ids;
import aimc.sandbox.items.ItemStack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The trades of novices and apprentices that swap one plain item for emeralds. A villager gets two of each level. */
final class Professions {
    private static final String EMERALD = "minecraft:emerald";
    private static final int OFFERS_PER_LEVEL = 2;
    /** Each has a count, an item and its uses. What is bought fetches one emerald, and what is sold has its price. */
    private static final String TABLE = """
        farmer 1: buys 20 wheat 16, buys 26 potato 16, buys 22 carrot 16, buys 15 beetroot 16, sells 6 bread 16 1
        farmer 2: buys 6 pumpkin 12, sells 4 pumpkin_pie 12 1, sells 4 apple 16 1
        fisherman 1: buys 20 string 16, buys 10 coal 16, sells 1 cod_bucket 16 3
        fisherman 2: buys 15 cod 16, sells 1 campfire 12 2
        shepherd 1: buys 18 white_wool 16, buys 18 brown_wool 16, buys 18 black_wool 16, buys 18 gray_wool 16
        shepherd 1: sells 1 shears 12 2
        shepherd 2: buys 12 white_dye 16, buys 12 gray_dye 16, buys 12 black_dye 16, buys 12 light_blue_dye 16
        shepherd 2: buys 12 lime_dye 16, sells 1 white_wool 16 1, sells 4 white_carpet 16 1
        fletcher 1: buys 32 stick 16, sells 16 arrow 12 1
        fletcher 2: buys 26 flint 12, sells 1 bow 12 2
        librarian 1: buys 24 paper 16, sells 1 bookshelf 12 9
        librarian 2: buys 4 book 12, sells 1 lantern 12 1
        cartographer 1: buys 24 paper 16, sells 1 map 12 7
        cartographer 2: buys 11 glass_pane 16
        cleric 1: buys 32 rotten_flesh 16, sells 2 redstone 12 1
        cleric 2: buys 3 gold_ingot 12, sells 1 lapis_lazuli 12 1
        armorer 1: buys 15 coal 16, sells 1 iron_leggings 12 7, sells 1 iron_boots 12 4, sells 1 iron_helmet 12 5
        armorer 1: sells 1 iron_chestplate 12 9
        armorer 2: buys 4 iron_ingot 12, sells 1 bell 12 36, sells 1 chainmail_boots 12 1
        armorer 2: sells 1 chainmail_leggings 12 3
        weaponsmith 1: buys 15 coal 16, sells 1 iron_axe 12 3
        weaponsmith 2: buys 4 iron_ingot 12, sells 1 bell 12 36
        toolsmith 1: buys 15 coal 16, sells 1 stone_axe 12 1, sells 1 stone_shovel 12 1, sells 1 stone_pickaxe 12 1
        toolsmith 1: sells 1 stone_hoe 12 1
        toolsmith 2: buys 4 iron_ingot 12, sells 1 bell 12 36
        butcher 1: buys 14 chicken 16, buys 7 porkchop 16, buys 4 rabbit 16, sells 1 rabbit_stew 12 1
        butcher 2: buys 15 coal 16, sells 5 cooked_porkchop 16 1, sells 8 cooked_chicken 16 1
        leatherworker 1: buys 6 leather 16
        leatherworker 2: buys 26 flint 12
        mason 1: buys 10 clay_ball 16, sells 10 brick 16 1
        mason 2: buys 20 stone 16, sells 4 chiseled_stone_bricks 16 1
        """;

    private Professions() { }

    /** None for a profession that has none, such as a nitwit's. */
    static List<Offer> offers(String profession, int level, Random random) {
        List<Offer> offers = new ArrayList<>();
        for (int reached = 1; reached <= level; reached++) {
            String head = profession.replace("minecraft:", "") + " " + reached + ": ";
            List<Offer> pool = TABLE.lines().filter(line -> line.startsWith(head))
                .flatMap(line -> Stream.of(line.substring(head.length()).split(", "))).map(Professions::read)
                .collect(Collectors.toCollection(ArrayList::new));
            Collections.shuffle(pool, random);
            offers.addAll(pool.subList(0, Math.min(OFFERS_PER_LEVEL, pool.size())));
        }
        return offers;
    }

    private static Offer read(String trade) {
        String[] words = trade.split(" ");
        ItemStack goods = new ItemStack(Ids.full(words[2]), Integer.parseInt(words[1]));
        int uses = Integer.parseInt(words[3]);
        return words[0].equals("buys") ? new Offer(goods, ItemStack.EMPTY, new ItemStack(EMERALD, 1), uses)
            : new Offer(new ItemStack(EMERALD, Integer.parseInt(words[4])), ItemStack.EMPTY, goods, uses);
    }
}
