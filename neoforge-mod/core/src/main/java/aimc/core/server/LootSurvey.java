package aimc.core.server;

import aimc.core.content.BlockType;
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
import java.util.List;
import java.util.function.LongSupplier;

/** The table of what everything drops. It is begun when a host first asks, built a slice a tick, and shared by all. */
final class LootSurvey {
    private static final long SLICE_NANOS = 10_000_000;
    /** Blocks, mobs and their drops on a page, which makes it about 30 KB. */
    private static final int PAGE_LINES = 600;

    private final Game game;
    private final LongSupplier clock;
    private final TokenBucket slices = new TokenBucket(1, 1);
    private final List<JsonObject> pages = new ArrayList<>();
    private LootTables tables;
    private List<BlockType> blocks = List.of();
    private List<String> mobs = List.of();
    private int edition;
    private int done;
    private int lines;

    LootSurvey(Game game, LongSupplier clock) {
        this.game = game;
        this.clock = clock;
    }

    Reply page(Field number, Moment now) {
        int wanted = number.natural();
        if (tables != game.loot()) {
            begin();
        }
        // A paused game has no ticks to do it in.
        work(now);
        if (done < total()) {
            return Reply.of("not ready", "edition", edition, "done", done, "total", total());
        }
        return Reply.of("ok", "edition", edition, "pages", pages.size(), "page",
            wanted < pages.size() ? pages.get(wanted) : null);
    }

    void work(Moment now) {
        if (done == total() || tables != game.loot() || !slices.take(1, now)) {
            return;
        }
        long start = clock.getAsLong();
        do {
            survey(done++);
        } while (done < total() && clock.getAsLong() - start < SLICE_NANOS);
    }

    private void begin() {
        tables = game.loot();
        blocks = game.content().blocks();
        mobs = tables.livingTypes();
        edition++;
        done = 0;
        pages.clear();
    }

    private int total() {
        return blocks.size() + mobs.size();
    }

    private void survey(int index) {
        boolean isBlock = index < blocks.size();
        String id = isBlock ? blocks.get(index).id() : mobs.get(index - blocks.size());
        try {
            if (isBlock) {
                List<BlockYields.Yield> yields = BlockYields.of(tables, blocks.get(index));
                if (!yields.isEmpty()) {
                    add("blocks", Json.object("id", id, "yields", yields), yields.size());
                }
            } else {
                tables.mob(id, BlockYields.ROLLS).ifPresent(mob ->
                    add("mobs", Json.object("mob", mob).getAsJsonObject("mob"), mob.drops().size()));
            }
        } catch (Refusal why) {
            game.log("Agents will not know what " + id + " drops: " + why.getMessage());
        }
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
