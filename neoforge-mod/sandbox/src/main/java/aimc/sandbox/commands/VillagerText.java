package aimc.sandbox.commands;

import aimc.sandbox.data.GameData;
import aimc.sandbox.entity.Offer;
import aimc.sandbox.entity.Villager;
import aimc.sandbox.items.ItemStack;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A villager's trades as {@code /summon} gives them: listed in {@code Offers}, or by {@code VillagerData}. */
final class VillagerText {
    static final List<String> TAGS = List.of("Offers", "VillagerData");
    private static final List<String> OFFER_TAGS = List.of("buy", "buyB", "sell", "uses", "maxUses", "xp");
    private static final String EXAMPLE = "{buy:{id:stick,count:32},sell:{id:emerald}}";
    private static final int MAX_LEVEL = 5;

    private VillagerText() { }

    /** It reads the tags at once, so that a bad one is refused before anything is summoned. */
    static Consumer<Villager> trades(Map<String, String> tags, GameData data) {
        Map<String, String> job =
            Nbt.compound(tags.getOrDefault("VillagerData", "{}"), List.of("profession", "level", "type"));
        String profession = Nbt.string(job.getOrDefault("profession", "none"));
        int level = Math.min(MAX_LEVEL, Nbt.integer(job.getOrDefault("level", "1")));
        if (!tags.containsKey("Offers")) {
            return villager -> villager.takeUp(profession, level);
        }
        String recipes = Nbt.compound(tags.get("Offers"), List.of("Recipes")).getOrDefault("Recipes", "[]");
        List<Offer> offers = Nbt.list(recipes).stream()
            .map(text -> offer(Nbt.compound(text, OFFER_TAGS), data)).toList();
        return villager -> villager.offers().addAll(offers);
    }

    private static Offer offer(Map<String, String> tags, GameData data) {
        return new Offer(ItemText.fromNbt(Nbt.required(tags, "buy", EXAMPLE), data),
            tags.containsKey("buyB") ? ItemText.fromNbt(tags.get("buyB"), data) : ItemStack.EMPTY,
            ItemText.fromNbt(Nbt.required(tags, "sell", EXAMPLE), data),
            Math.max(0, Nbt.integer(tags.getOrDefault("maxUses", "4")) - Nbt.integer(tags.getOrDefault("uses", "0"))));
    }
}
