package aimc.core.combat;

import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hostility;
import aimc.core.port.Inventory;
import aimc.core.port.Sighting;
import aimc.core.port.Stack;
import aimc.core.steps.Actor;
import aimc.core.steps.Equipment;
import aimc.core.steps.MoveStep;
import aimc.core.steps.Reflex;
import aimc.core.steps.Step;
import aimc.core.wire.Json;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/** Decides, tick by tick, whether to fight or to run from the monsters that are after a body, and strikes the blows. */
public final class FightOrFlee {
    private static final double ALERT = 6;
    private static final double ENGAGED = 9;
    private static final double BOW_RANGE = 17;
    /** Far enough to eat, and far enough for a zombie to lose interest. */
    private static final double BREATHER = 12;
    private static final double ESCAPE = 40;
    /** Wardens and the like. */
    private static final float TOO_STRONG = 150;
    private static final int STALEMATE_TICKS = 60;
    private static final int SHUN_TICKS = 300;
    private static final int MAX_FLIGHT_TICKS = 300;
    private static final int LAST_STAND_TICKS = 1200;
    private static final int RESPITE_TICKS = 100;
    /** Between looks, while no monster is near. Asking the game for entities is costly. */
    private static final int CALM_TICKS = 4;

    private final Consumer<JsonObject> deeds;
    /** Those that it could not get at, and when to try again. */
    private final Map<UUID, Long> shunned = new HashMap<>();
    /** Those of them that its blows do not harm, as in a claim. */
    private final Set<UUID> refused = new HashSet<>();
    private long now;
    private FightStep order;
    private UUID target;
    private double closest;
    private long gainedAt;
    private int flightTicks;
    private long mayFleeAt;
    private long calmUntil;

    public FightOrFlee(Consumer<JsonObject> deeds) {
        this.deeds = deeds;
    }

    /** Null if it leaves the body alone. {@code step} is the one that would run otherwise, if any. */
    public Reflex tick(Actor actor, Step step, boolean hurt) {
        if (++now < calmUntil && !hurt && !(step instanceof FightStep)) {
            return null;
        }
        shunned.values().removeIf(until -> until <= now);
        refused.retainAll(shunned.keySet());
        if (step instanceof FightStep fight && fight != order) {
            shunned.remove(fight.entity());
        }
        order = step instanceof FightStep fight && actor.rules().allowAttacking() ? fight : null;
        List<Sighting> foes = actor.motion().eyesInWater() ? List.of() : foes(actor);
        List<Sighting> open = foes.stream().filter(foe -> !shunned.containsKey(foe.id()) || canStrike(actor, foe))
            .toList();
        boolean outmatched = !actor.rules().allowAttacking() || actor.body().health() <= Equipment.WEAK
            || open.stream().anyMatch(foe -> (foe.health() > TOO_STRONG || isSpared(foe)) && !isOrdered(foe));
        // Under fire that it cannot answer, a walk that is under way is as good as a flight.
        boolean walking = step instanceof MoveStep;
        boolean runs = outmatched ? flightTicks > 0 || hurt || !walking || actor.rules().allowAttacking()
            : open.isEmpty() && (flightTicks > 0 || hurt && !walking);
        if (runs && !foes.isEmpty() && now >= mayFleeAt && flightTicks++ < MAX_FLIGHT_TICKS) {
            return flee(actor, foes, Reflex.FLEEING);
        }
        endFlight(actor);
        if (foes.stream().anyMatch(foe -> foe.hostility().style() == Hostility.Style.PRIMED)) {
            gainedAt = now;
            return flee(actor, foes, Reflex.DODGING);
        }
        if (open.isEmpty() || !actor.rules().allowAttacking()) {
            target = null;
            return null;
        }
        noteHeadway(actor, open.get(0));
        strike(actor, open);
        new CombatMovement(actor, foes).duel(open.get(0));
        return Reflex.FIGHTING;
    }

    private Reflex flee(Actor actor, List<Sighting> foes, Reflex as) {
        strike(actor, foes.stream().filter(foe -> !isSpared(foe)).toList());
        new CombatMovement(actor, foes).flee();
        return as;
    }

    /** An angry bee or golem may be somebody's, so it is fought only when running has failed. */
    private static boolean isSpared(Sighting foe) {
        return !foe.hostility().monster();
    }

    /** One that is cornered, or that is still followed with nothing to eat, turns and fights. */
    private void endFlight(Actor actor) {
        boolean weak = actor.body().health() <= Equipment.WEAK && actor.rules().allowAttacking();
        if (flightTicks > MAX_FLIGHT_TICKS || flightTicks > 0 && weak && actor.equipment().meal().isEmpty()) {
            mayFleeAt = now + (weak ? LAST_STAND_TICKS : RESPITE_TICKS);
        }
        flightTicks = 0;
    }

    private List<Sighting> foes(Actor actor) {
        Vec feet = actor.motion().position();
        boolean toEat = flightTicks > 0 && actor.body().health() <= Equipment.WEAK
            && actor.equipment().meal().isPresent();
        double near = flightTicks == 0 ? target == null ? ALERT : ENGAGED : toEat ? BREATHER : ESCAPE;
        List<Sighting> monsters =
            Threats.monsters(actor, Math.max(near, order == null ? BOW_RANGE : Threats.RANGE));
        calmUntil = monsters.isEmpty() ? now + CALM_TICKS : 0;
        return monsters.stream()
            .filter(mob -> isOrdered(mob) || mob.position().distance(feet) <= switch (mob.hostility().style()) {
                case PRIMED -> Math.max(near, ENGAGED);
                case RANGED -> isAfter(actor, mob) ? Math.max(near, BOW_RANGE) : -1;
                case MELEE, EXPLOSIVE -> isAfter(actor, mob) ? near : -1;
            })
            .filter(mob -> mob.id().equals(target) || AttackStep.aim(actor, mob).isPresent()).toList();
    }

    private static boolean isAfter(Actor actor, Sighting mob) {
        return actor.body().id().equals(mob.hostility().target());
    }

    private boolean isOrdered(Sighting mob) {
        return order != null && order.entity().equals(mob.id());
    }

    private void noteHeadway(Actor actor, Sighting foe) {
        double distance = foe.position().distance(actor.motion().position());
        if (target == null || distance < closest - 0.5) {
            closest = distance;
            gainedAt = now;
        }
        target = foe.id();
        if (now - gainedAt > STALEMATE_TICKS) {
            shunned.put(target, now + SHUN_TICKS);
            target = null;
        }
    }

    private boolean canStrike(Actor actor, Sighting foe) {
        return AttackStep.isInReach(actor, foe) && AttackStep.aim(actor, foe).isPresent()
            && !refused.contains(foe.id());
    }

    private void strike(Actor actor, List<Sighting> foes) {
        if (!actor.rules().allowAttacking()) {
            return;
        }
        Body body = actor.body();
        int slot = actor.equipment().weapon();
        if (body.inventory().held() != slot) {
            body.inventory().hold(slot);
        } else if (body.attackCharge() >= 1) {
            foes.stream().filter(foe -> canStrike(actor, foe)).findFirst().ifPresent(foe -> land(actor, foe, slot));
        }
    }

    private void land(Actor actor, Sighting foe, int slot) {
        Body body = actor.body();
        Stack weapon = slot == Inventory.BARE_HAND ? Stack.EMPTY : body.inventory().get(slot);
        body.attack(foe.id());
        float left = Threats.living(actor, Threats.RANGE).filter(mob -> mob.id().equals(foe.id()))
            .map(Sighting::health).findFirst().orElse(0f);
        if (left < foe.health()) {
            gainedAt = now;
            closest = Double.MAX_VALUE;
        } else if (shunned.containsKey(foe.id())) {
            refused.add(foe.id());
        }
        if (left == 0) {
            deeds.accept(Json.object("slain", foe.type(), "entity", foe.id()));
        }
        if (!weapon.isEmpty() && body.inventory().get(slot).isEmpty()) {
            deeds.accept(Json.object("wornOut", weapon.item()));
        }
    }
}
