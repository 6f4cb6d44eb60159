package aimc.core.server;

import aimc.core.content.BlockType;
import aimc.core.content.MobType;
import aimc.core.port.Game;
import aimc.core.port.LootTables;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Moment;
import aimc.core.wire.Refusal;
import aimc.core.wire.TokenBucket;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The table of what everything drops. It is begun when a host connects, built a slice a tick, and shared by all. */
final class LootSurvey {
    private static final long SLICE_NANOS = 10_000_000;
    /** While no host is waiting for it. */
    private static final long IDLE_SLICE_NANOS = 2_000_000;
    /** These are found in the wild even if a recipe makes them too, and may have a rare drop, as gravel does. */
    private static final List<String> WILD_TAGS = List.of("aimc:terrain", "minecraft:overworld_carver_replaceables",
        "minecraft:nether_carver_replaceables", "minecraft:leaves", "c:ores", "c:stones", "c:gravels", "c:sands");
    /** Blocks, mobs and their drops on a page, which makes it about 30 KB. */
    private static final int PAGE_LINES = 600;
    private static final int STATE_ROLLS = 256;
    /** What fishing gives is listed as its drops. */
    private static final String BOBBER = "minecraft:fishing_bobber";

    private final Game game;
    private final LongSupplier clock;
    private final TokenBucket slices = new TokenBucket(1, 1);
    private final List<JsonObject> pages = new ArrayList<>();
    private final Map<Integer, Map<String, Double>> byState = new HashMap<>();
    private LootTables tables;
    private Set<String> crafted = Set.of();
    private boolean awaited;
    private List<BlockType> blocks = List.of();
    private List<String> mobs = List.of();
    private int edition;
    private int done;
    private int lines;

    LootSurvey(Game game, LongSupplier clock) {
        this.game = game;
        this.clock = clock;
    }

    /** Begins it, or begins again after a data-pack reload. */
    void start() {
        if (tables != game.loot()) {
            begin();
        }
    }

    /** What one state drops for an ordinary correct tool. It does not wait for the table. */
    Reply drops(Field state) {
        start();
        BlockType last = blocks.get(blocks.size() - 1);
        return Reply.of("ok", "drops", byState.computeIfAbsent(
            state.whole(0, last.firstState() + last.stateCount() - 1),
            id -> LootSampler.mean(tables.block(id, null), STATE_ROLLS)));
    }

    Reply page(Field number, Moment now) {
        int wanted = number.natural();
        start();
        awaited = true;
        // A paused game has no ticks to do it in.
        work(now);
        if (done < total()) {
            return Reply.of("not ready", "edition", edition, "done", done, "total", total());
        }
        return Reply.of("ok", "edition", edition, "pages", pages.size(), "page",
            wanted < pages.size() ? pages.get(wanted) : null);
    }

    void work(Moment now) {
        if (tables != null) {
            start();
        }
        if (done == total() || !slices.take(1, now)) {
            return;
        }
        long start = clock.getAsLong();
        do {
            survey(done++);
        } while (done < total() && clock.getAsLong() - start < (awaited ? SLICE_NANOS : IDLE_SLICE_NANOS));
    }

    private void begin() {
        tables = game.loot();
        crafted = new HashSet<>();
        game.content().recipes().forEach(recipe -> crafted.add(recipe.result()));
        WILD_TAGS.forEach(tag -> game.content().blockTags().getOrDefault(tag, List.of()).forEach(crafted::remove));
        blocks = game.content().blocks();
        mobs = Stream.concat(tables.livingTypes().stream(), Stream.of(BOBBER)).toList();
        edition++;
        done = 0;
        awaited = false;
        pages.clear();
        byState.clear();
    }

    private int total() {
        return blocks.size() + mobs.size();
    }

    private void survey(int index) {
        boolean isBlock = index < blocks.size();
        String id = isBlock ? blocks.get(index).id() : mobs.get(index - blocks.size());
        try {
            if (isBlock) {
                List<BlockYields.Yield> yields = BlockYields.of(tables, blocks.get(index), crafted.contains(id));
                if (!yields.isEmpty()) {
                    add("blocks", Json.object("id", id, "yields", yields), yields.size());
                }
            } else {
                lootOf(id).map(mob -> new MobType(id, mob.health(), mob.hostile(), mob.livestock(),
                    LootSampler.mean(mob.drops()))).ifPresent(mob ->
                        add("mobs", Json.object("mob", mob).getAsJsonObject("mob"), mob.drops().size()));
            }
        } catch (Refusal why) {
            game.log("Agents will not know what " + id + " drops: " + why.getMessage());
        }
    }

    private Optional<LootTables.MobLoot> lootOf(String type) {
        return type.equals(BOBBER) ? Optional.of(new LootTables.MobLoot(0, false, false, tables.fishing()))
            : tables.mob(type);
    }

    private void add(String list, JsonObject entry, int drops) {
        if (pages.isEmpty() || lines >= PAGE_LINES) {
            pages.add(Json.object("blocks", new JsonArray(), "mobs", new JsonArray()));
            lines = 0;
        }
        pages.get(pages.size() - 1).getAsJsonArray(list).add(entry);
        lines += 1 + drops;
    }
}
