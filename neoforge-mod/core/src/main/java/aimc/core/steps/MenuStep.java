package aimc.core.steps;

import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import aimc.core.port.Inventory;
import aimc.core.port.Menu;
import aimc.core.port.Stack;
import aimc.core.port.Verdict;
import aimc.core.wire.Field;
import aimc.core.wire.Json;
import aimc.core.wire.Reason;
import aimc.core.wire.Refusal;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Opens a block's or an entity's menu, acts in it, reports what it then shows and closes it, all in one tick. */
public final class MenuStep implements Step {
    private static final int MAX_ACTIONS = 64;
    private static final int MAX_SLOTS = 1024;
    private static final int MAX_ENTRIES = 256;
    /** In a larger menu every slot takes anything, as a rule. */
    private static final int MAX_SLOTS_TRIED = 16;

    private final Pos at;
    private final UUID entity;
    private final List<MenuAction> actions;
    private JsonObject result;

    public MenuStep(Field step) {
        entity = step.get("entity").optional(Field::id);
        at = entity == null ? step.get("at").cell() : null;
        actions = !step.get("actions").isPresent() ? List.of()
            : step.get("actions").list(0, MAX_ACTIONS).stream().map(MenuAction::read).toList();
    }

    @Override
    public State tick(Actor actor) {
        Click click = at == null ? null : actor.aim(at);
        Vec point = click == null ? actor.aim(entity).point() : click.point();
        if (!actor.cooldowns().canUse()) {
            return State.RUNNING;
        }
        actor.lookAt(point);
        actor.cooldowns().used();
        Body body = actor.body();
        Pos where = at == null ? point.cell() : at;
        Changes changes = new Changes(actor, where);
        Consumer<Menu> work = menu -> result = work(menu, body.inventory());
        Verdict verdict = click == null ? body.menus().ofEntity(entity, work) : body.menus().ofBlock(click, work);
        if (verdict == Verdict.NO_EFFECT) {
            throw new Refusal(Reason.NO_EFFECT, "no menu opens at " + where);
        }
        Actor.require(verdict, "open", where);
        actor.log("opened the menu at " + where + " in " + body.dimension().id());
        changes.since(actor).asMap().forEach(result::add);
        return State.DONE;
    }

    /** It stops at an action that does nothing, as the later ones count on it. */
    private JsonObject work(Menu menu, Inventory inventory) {
        List<Integer> done = new ArrayList<>();
        for (MenuAction action : actions) {
            int count = action.perform(menu, inventory);
            if (count == 0) {
                break;
            }
            done.add(count);
        }
        List<Stack> stacks = IntStream.range(0, Math.min(menu.size(), MAX_SLOTS)).mapToObj(menu::get).toList();
        return Json.object("menu", menu.type(), "done", done, "size", menu.size(),
            "slots", InventorySearch.describe(stacks), "accepts", accepted(menu, inventory),
            "numbers", menu.numbers().stream().limit(MAX_ENTRIES).toList(),
            "buttons", menu.buttons().stream().limit(MAX_ENTRIES).toList());
    }

    /** For each slot, the carried items that it would take. A player learns that by trying. */
    private static List<List<String>> accepted(Menu menu, Inventory inventory) {
        return IntStream.range(0, menu.size() > MAX_SLOTS_TRIED ? 0 : menu.size())
            .mapToObj(slot -> IntStream.range(0, Inventory.SIZE)
                .filter(own -> !inventory.get(own).isEmpty() && menu.accepts(slot, own))
                .mapToObj(own -> inventory.get(own).key()).distinct().toList())
            .toList();
    }

    @Override
    public JsonObject result() {
        return result;
    }

    @Override
    public Pos focus(Actor actor) {
        return at == null ? actor.motion().position().cell() : at;
    }
}
