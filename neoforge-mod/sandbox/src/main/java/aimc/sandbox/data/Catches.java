package aimc.sandbox.data;

import aimc.core.port.Stack;
import java.util.List;
import java.util.Random;

/** The game's loot table for fishing, outside a jungle and with no luck. Each name is followed by its weight. */
public final class Catches {
    private static final String FISH = "cod 60 salmon 25 pufferfish 13 tropical_fish 2";
    private static final String JUNK = "lily_pad 17 leather_boots 10 leather 10 bone 10 potion 10 string 5 "
        + "fishing_rod 2 bowl 10 stick 5 ink_sac 1 tripwire_hook 10 rotten_flesh 10";
    private static final String TREASURE = "name_tag 1 saddle 1 bow 1 fishing_rod 1 enchanted_book 1 nautilus_shell 1";
    private static final int INK_SACS = 10;

    private Catches() { }

    /** There is treasure only in open water. */
    public static Stack roll(Random random, boolean openWater) {
        int kind = random.nextInt(openWater ? 100 : 95);
        List<String> words = List.of((kind < 85 ? FISH : kind < 95 ? JUNK : TREASURE).split(" "));
        int left = random.nextInt(words.stream().filter(word -> word.matches("\\d+"))
            .mapToInt(Integer::parseInt).sum());
        int index = 0;
        while (left >= Integer.parseInt(words.get(index + 1))) {
            left -= Integer.parseInt(words.get(index + 1));
            index += 2;
        }
        return new Stack(Ids.full(words.get(index)), words.get(index).equals("ink_sac") ? INK_SACS : 1, 0);
    }
}
