package aimc.core.combat;

import aimc.core.geometry.Vec;
import aimc.core.port.Hostility;
import aimc.core.port.Sighting;
import aimc.core.steps.Actor;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Watches for what is about to hit the body, in time to raise a shield or step aside. */
final class Incoming {
    /** A bow is loosed after 20 ticks and a fuse burns for 30. A shield takes 5 to come up. */
    private static final int BOW_WARNING = 13;
    private static final int FUSE_WARNING = 21;
    private static final double BLAST_RANGE = 6.5;
    private static final double ARROW_PACE = 1.4;
    private static final double BLOW_RANGE = 2.1;
    static final int THROW_INTERVAL = 40;
    private static final int THROW_WARNING = 8;
    /** A trident this near a drowned has just left its hand. */
    private static final double JUST_THROWN = 1.7;

    /** Until when each archer's arrow may be on its way. */
    private final Map<UUID, Long> flights = new HashMap<>();
    private final Map<UUID, Long> thrownAt = new HashMap<>();
    private final Set<UUID> tridents = new HashSet<>();

    /** The archers who are about to shoot, or whose arrows are in the air. Call it in each tick of a fight. */
    List<Sighting> arrows(Actor actor, List<Sighting> foes, long now) {
        flights.values().removeIf(until -> until < now);
        if (foes.isEmpty()) {
            thrownAt.clear();
            tridents.clear();
        }
        for (Sighting foe : foes) {
            boolean due = Foes.throwsTridents(foe) ? isAboutToThrow(actor, foe, now)
                : Foes.shoots(foe) && foe.hostility().attack().windUp() >= BOW_WARNING;
            if (due && Threats.sees(actor, foe)) {
                double distance = foe.position().distance(actor.motion().position());
                flights.put(foe.id(), now + 2 + (int) (distance / ARROW_PACE));
            }
        }
        return foes.stream().filter(foe -> flights.containsKey(foe.id())).toList();
    }

    /** A throw has no wind-up, but keeps time. Until it has seen one, the next may come at any moment. */
    private boolean isAboutToThrow(Actor actor, Sighting foe, long now) {
        for (Sighting entity : actor.view().entities(foe.box().grown(JUST_THROWN, JUST_THROWN, JUST_THROWN))) {
            if (entity.type().equals("minecraft:trident") && tridents.add(entity.id())) {
                thrownAt.put(foe.id(), now);
            }
        }
        Long last = thrownAt.get(foe.id());
        return last == null || (now - last) % THROW_INTERVAL >= THROW_INTERVAL - THROW_WARNING;
    }

    /** The creepers that it is too late to run from. */
    static List<Sighting> blasts(Actor actor, List<Sighting> foes) {
        return foes.stream().filter(foe -> Foes.isPrimed(foe) && foe.hostility().attack().windUp() >= FUSE_WARNING
            && foe.position().distance(actor.motion().position()) < BLAST_RANGE).toList();
    }

    static List<Sighting> blows(Actor actor, List<Sighting> foes) {
        return foes.stream().filter(foe -> foe.hostility().style() == Hostility.Style.MELEE
            && CombatMovement.gap(actor.motion().position(), foe) < BLOW_RANGE).toList();
    }

    /** A shield covers half of the compass. This is the way to face so that it covers the first, and all it can. */
    static Vec facing(Actor actor, List<Sighting> sources) {
        List<Vec> ways = sources.stream().map(foe -> foe.position().minus(actor.motion().position()).flat().unit())
            .toList();
        Vec middle = ways.stream().reduce(Vec.ZERO, Vec::plus).unit();
        return middle.dot(ways.get(0)) > 0.3 ? middle : ways.get(0);
    }
}
