package aimc.core.server;

import aimc.core.content.Content;
import aimc.core.geometry.Pos;
import aimc.core.perception.Crosshair;
import aimc.core.port.Player;
import aimc.core.port.Stack;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Locale;

/** Where a player stands, faces and looks, and what they hold. Only their own host is told. */
final class Gaze {
    /** By quarters of yaw. */
    private static final List<String> DIRECTIONS = List.of("south", "west", "north", "east");

    private Gaze() { }

    static JsonObject describe(Content content, Player player) {
        Crosshair crosshair = new Crosshair(player);
        Stack held = player.held();
        return Json.at(Json.object("level", player.dimension().id(),
            "facing", DIRECTIONS.get(Math.floorMod(Math.round(player.yaw() / 90), DIRECTIONS.size())),
            "held", held.isEmpty() ? null : held.item(),
            "block", crosshair.block().map(hit -> describe(content, player, hit)).orElse(null),
            "entity", crosshair.entity()
                .map(entity -> Json.at(Json.object("id", entity.id(), "type", entity.type()), entity.position()))
                .orElse(null)), player.position());
    }

    private static JsonObject describe(Content content, Player player, Crosshair.Hit hit) {
        Pos cell = hit.cell();
        return Json.object("x", cell.x(), "y", cell.y(), "z", cell.z(),
            "block", content.blockOf(player.dimension().state(cell)).id(),
            "face", hit.face().name().toLowerCase(Locale.ROOT));
    }
}
