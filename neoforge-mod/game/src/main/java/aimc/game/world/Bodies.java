package aimc.game.world;

import aimc.core.port.Hooks;
import aimc.game.entity.AgentEntity;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import net.minecraft.world.entity.Entity;

/**
 * One {@link Body} for each agent's entity, and news of them for the core. The news waits for {@link #report},
 * since the core may drop items and remove entities on hearing it, and may itself be what caused it.
 */
final class Bodies {
    private final LiveGame game;
    private final Map<AgentEntity, LiveBody> all = new IdentityHashMap<>();
    private final Set<LiveBody> reported = new LinkedHashSet<>();
    private final Queue<Consumer<Hooks>> news = new ArrayDeque<>();

    Bodies(LiveGame game) {
        this.game = game;
    }

    LiveBody of(AgentEntity entity) {
        return all.computeIfAbsent(entity, key -> new LiveBody(game, key));
    }

    /** The core knows of one that it asked for. */
    LiveBody spawned(AgentEntity entity) {
        reported.add(of(entity));
        return of(entity);
    }

    void forget(AgentEntity entity) {
        reported.remove(all.remove(entity));
    }

    void forgetFakePlayers(UUID owner) {
        all.values().stream().filter(body -> owner.equals(body.owner())).forEach(LiveBody::forgetFakePlayer);
    }

    void tell(Consumer<Hooks> item) {
        news.add(item);
    }

    /** An entity can also be hidden with its chunk and come back as the same object, for which there is no event. */
    void report(Hooks hooks) {
        while (!news.isEmpty()) {
            news.remove().accept(hooks);
        }
        // Departures come first: one that was sent to another dimension is two entities with one id.
        for (LiveBody body : List.copyOf(reported)) {
            if (!body.isPresent()) {
                reported.remove(body);
                body.park();
                hooks.bodyUnloaded(body);
            }
        }
        all.keySet().removeIf(Entity::isRemoved);
        for (LiveBody body : List.copyOf(all.values())) {
            if (body.isPresent() && body.health() > 0 && reported.add(body)) {
                hooks.bodyLoaded(body);
            }
        }
    }
}
