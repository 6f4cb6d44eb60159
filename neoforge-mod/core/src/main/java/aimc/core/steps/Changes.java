package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds out what a click did by comparing before and after, which works for any mod's item. */
final class Changes {
    private static final int RANGE = 3;
    private static final int MAX_BLOCKS = 64;

    private final Pos centre;
    private final Map<String, Integer> carried;
    private final Map<Pos, Integer> blocks = new LinkedHashMap<>();
    private final Set<UUID> lying;

    Changes(Actor actor, Pos centre) {
        this.centre = centre;
        carried = carried(actor);
        lying = items(actor).map(Sighting::id).collect(Collectors.toSet());
        blocks.put(centre, actor.view().state(centre));
        for (int y = -RANGE; y <= RANGE; y++) {
            for (int z = -RANGE; z <= RANGE; z++) {
                for (int x = -RANGE; x <= RANGE; x++) {
                    blocks.computeIfAbsent(centre.offset(x, y, z), actor.view()::state);
                }
            }
        }
    }

    /** It tells only of cells that the agent can see, so that nothing is learnt of what is behind a wall. */
    JsonObject since(Actor actor) {
        List<JsonObject> changed = new ArrayList<>();
        blocks.forEach((pos, was) -> {
            int now = actor.view().state(pos);
            if (was >= 0 && now >= 0 && now != was && changed.size() < MAX_BLOCKS) {
                changed.add(Json.object("at", List.of(pos.x(), pos.y(), pos.z()), "was", was, "now", now));
            }
        });
        Map<String, Integer> now = carried(actor);
        return Json.object("changed", changed, "gained", more(now, carried), "spent", more(carried, now),
            "fell", items(actor).filter(item -> !lying.contains(item.id())).map(Sighting::stack).toList());
    }

    private Stream<Sighting> items(Actor actor) {
        // A hive's honeycomb begins inside it.
        return actor.body().dimension().entities(centre.box().grown(RANGE, RANGE, RANGE)).stream()
            .filter(entity -> !entity.stack().isEmpty()
                && (entity.position().cell().equals(centre) || actor.view().shows(entity)));
    }

    private static Map<String, Integer> carried(Actor actor) {
        return InventorySearch.all(actor.body().inventory()).stream().filter(stack -> !stack.isEmpty())
            .collect(Collectors.toMap(Stack::item, Stack::count, Integer::sum, LinkedHashMap::new));
    }

    private static List<JsonObject> more(Map<String, Integer> these, Map<String, Integer> than) {
        return these.keySet().stream().filter(item -> these.get(item) > than.getOrDefault(item, 0))
            .map(item -> Json.object("item", item, "count", these.get(item) - than.getOrDefault(item, 0))).toList();
    }
}
