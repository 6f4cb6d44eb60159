package aimc.core.content;

import aimc.core.geometry.Box;
import aimc.core.wire.Json;
import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;

/** The registries as one JSON document for a host, with a hash to tell one version of them from another. */
public record Catalog(String json, String hash) {
    private static final int VERSION = 1;
    private static final Gson GSON = new Gson();

    public static Catalog of(Content content) {
        Map<StateFacts, Integer> facts = new LinkedHashMap<>();
        JsonArray blocks = new JsonArray();
        for (BlockType block : content.blocks()) {
            List<Integer> indexes = IntStream.range(0, block.stateCount())
                .mapToObj(i -> facts.computeIfAbsent(content.facts(block.firstState() + i), key -> facts.size()))
                .toList();
            boolean alike = indexes.stream().distinct().count() == 1;
            blocks.add(Json.with(GSON.toJsonTree(block).getAsJsonObject(), "facts", alike ? indexes.get(0) : indexes));
        }
        Map<List<Box>, Integer> shapes = new LinkedHashMap<>();
        JsonArray factList = new JsonArray();
        for (StateFacts each : facts.keySet()) {
            factList.add(describe(each, shapes.computeIfAbsent(each.collision(), key -> shapes.size())));
        }
        String body = Json.object("version", VERSION,
            "shapes", shapes.keySet().stream().map(boxes -> boxes.stream().map(Catalog::corners).toList()).toList(),
            "facts", factList, "blocks", blocks, "items", content.items(),
            "blockTags", new TreeMap<>(content.blockTags()), "itemTags", new TreeMap<>(content.itemTags()),
            "recipes", content.recipes()).toString();
        String hash = UUID.nameUUIDFromBytes(body.getBytes(StandardCharsets.UTF_8)).toString();
        return new Catalog("{\"hash\":\"" + hash + "\"," + body.substring(1), hash);
    }

    private static JsonObject describe(StateFacts facts, int shape) {
        return Json.object("shape", shape, "covers", facts.covers(), "hardness", facts.hardness(),
            "fluid", lower(facts.fluid()), "fluidLevel", facts.fluidLevel(), "friction", facts.friction(),
            "speedFactor", facts.speedFactor(), "jumpFactor", facts.jumpFactor(),
            "traits", facts.traits().stream().sorted().map(Catalog::lower).toList());
    }

    private static List<Double> corners(Box box) {
        return List.of(box.x0(), box.y0(), box.z0(), box.x1(), box.y1(), box.z1());
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }
}
