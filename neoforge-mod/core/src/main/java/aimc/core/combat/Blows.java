package aimc.core.combat;

import aimc.core.content.Weapon;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Inventory;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.steps.Actor;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** Strikes with the best weapon, and jumps for a critical hit when that is safe. */
final class Blows {
    /** From leaving the ground to starting to fall, after which a blow is critical. */
    private static final int RISE_TICKS = 7;
    private static final double TALL = 1.7;
    private static final double ELBOW_ROOM = 5;
    private static final double TOO_NEAR_TO_WAIT = 2.2;
    private static final int REFUSED_TICKS = 300;
    private static final int MAX_MISSES = 5;

    private final Consumer<JsonObject> deeds;
    /** Those that its blows do not harm, as in a claim, and when to try again. */
    private final Map<UUID, Long> refused = new HashMap<>();
    private int misses;
    private long jumpedAt = Long.MIN_VALUE;

    Blows(Consumer<JsonObject> deeds) {
        this.deeds = deeds;
    }

    boolean canStrike(Actor actor, Sighting foe) {
        return AttackStep.isInReach(actor, foe) && AttackStep.aim(actor, foe).isPresent()
            && !refused.containsKey(foe.id());
    }

    void forgive(long now) {
        refused.values().removeIf(until -> until <= now);
    }

    /** Takes the weapon in hand, and says whom it could strike at full strength in this tick. */
    Optional<Sighting> ready(Actor actor, List<Sighting> foes, long now) {
        Body body = actor.body();
        int slot = actor.equipment().weapon();
        if (body.inventory().held() != slot) {
            body.inventory().hold(slot);
            return Optional.empty();
        }
        return body.attackCharge() < 1 ? Optional.empty() : foes.stream().filter(foe -> canStrike(actor, foe))
            .findFirst().filter(foe -> now >= jumpedAt + RISE_TICKS
                || !Foes.shoots(foe) && CombatMovement.gap(actor.motion().position(), foe) < TOO_NEAR_TO_WAIT);
    }

    /** Whether to jump now, so as to come down on the target. In the air it cannot back away from anything quick. */
    boolean jumps(Actor actor, Sighting target, List<Sighting> foes, long now) {
        Vec feet = actor.motion().position();
        Weapon weapon = actor.equipment().heldWeapon();
        double gap = CombatMovement.gap(feet, target);
        float charge = actor.body().attackCharge();
        // An archer is run down. Any other is left to walk into reach during the jump.
        boolean placed = Foes.shoots(target) ? gap < 3.6 && !canStrike(actor, target) || gap < 3 && charge < 1
            : gap > 3.1 && gap < 3.7 && Foes.isAfter(actor, target);
        boolean timely = placed && charge + RISE_TICKS * weapon.perSecond() / 20 >= 1;
        boolean jumps = timely && actor.motion().onGround() && !actor.motion().inWater() && !actor.motion().climbing()
            && target.health() > weapon.damage() && !Foes.explodes(target) && !Odds.isQuick(actor, target)
            && target.box().y1() - feet.y() > TALL && target.position().y() - feet.y() < 1.1
            && foes.stream().allMatch(foe -> foe == target || CombatMovement.gap(feet, foe) > ELBOW_ROOM)
            && actor.around().hasRoom(feet.plus(0, 1.25, 0)) && new Brinks(actor).nearness(feet) == 0;
        jumpedAt = jumps ? now : jumpedAt;
        return jumps;
    }

    /** Whether the blow did harm. */
    boolean strike(Actor actor, Sighting foe, long now) {
        Body body = actor.body();
        int slot = body.inventory().held();
        Stack weapon = slot == Inventory.BARE_HAND ? Stack.EMPTY : body.inventory().get(slot);
        body.attack(foe.id());
        float left = Threats.healthNow(body, foe);
        misses = left < foe.health() ? 0 : misses + 1;
        if (misses >= MAX_MISSES) {
            refused.put(foe.id(), now + REFUSED_TICKS);
        }
        if (left == 0) {
            deeds.accept(Json.object("slain", foe.type(), "entity", foe.id()));
        }
        if (!weapon.isEmpty() && body.inventory().get(slot).isEmpty()) {
            deeds.accept(Json.object("wornOut", weapon.item()));
        }
        return left < foe.health();
    }
}
