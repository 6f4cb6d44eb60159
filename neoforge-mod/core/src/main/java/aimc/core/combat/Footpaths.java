package aimc.core.combat;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.perception.Surroundings;
import aimc.core.port.Body;
import aimc.core.steps.Actor;
import aimc.core.steps.SafeGround;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * The ways on foot, or on the water's surface, within a few blocks of a body. A search is as small as a mob's own, and
 * is made only in a fight, which cannot wait for the host's pathfinder.
 */
final class Footpaths {
    static final double SWIM_COST = 2.6;
    /** A way that is this many times the distance is a long one. */
    static final double DETOUR = 1.5;

    private static final int MAX_SPOTS = 320;
    private static final double JUMP_COST = 0.7;
    private static final double DROP_COST = 3;
    private static final double JUMP_HEIGHT = 1.2;
    /** How far above the top cell of water a swimmer's feet are. */
    private static final double AFLOAT = 0.4;
    private static final int MAX_DEPTH = 8;
    private static final List<Face> SIDES = List.of(Face.NORTH, Face.SOUTH, Face.WEST, Face.EAST);

    /** {@code length} is in blocks of walking. {@code cost} adds the tolls on the way. */
    record Spot(Vec feet, boolean afloat, Spot before, double length, double cost) {
        /** From the start to here. */
        List<Spot> way() {
            Deque<Spot> way = new ArrayDeque<>();
            for (Spot spot = this; spot != null; spot = spot.before) {
                way.push(spot);
            }
            return List.copyOf(way);
        }
    }

    private record Candidate(Spot spot, double rank) { }

    private final Surroundings around;
    private final Vec start;
    private final int maxDrop;
    private final Map<Pos, Optional<Vec>> footings = new HashMap<>();

    /** With a {@code maxDrop} of 1, it could come back by any way that it finds. */
    Footpaths(Actor actor, int maxDrop) {
        around = actor.around();
        this.maxDrop = maxDrop;
        Vec feet = actor.motion().position();
        for (int up = 0; up < MAX_DEPTH && isWater(feet.plus(0, 1, 0).cell()); up++) {
            feet = feet.plus(0, 1, 0);
        }
        start = actor.motion().inWater() ? feet : new SafeGround(actor, false).toward(feet);
    }

    /** The nearest places, cheapest first. The first is where the body is. */
    List<Spot> nearby(ToDoubleFunction<Vec> toll) {
        return search(toll, feet -> 0, feet -> false);
    }

    Optional<Spot> toward(Vec goal, Predicate<Vec> isThere) {
        List<Spot> seen = search(feet -> 0, feet -> 2 * feet.distance(goal), isThere);
        return Optional.of(seen.get(seen.size() - 1)).filter(last -> isThere.test(last.feet()));
    }

    private List<Spot> search(ToDoubleFunction<Vec> toll, ToDoubleFunction<Vec> estimate, Predicate<Vec> isThere) {
        Queue<Candidate> open = new PriorityQueue<>(Comparator.comparingDouble(Candidate::rank));
        Map<Pos, Spot> seen = new LinkedHashMap<>();
        open.add(new Candidate(new Spot(start, isAfloat(start), null, 0, 0), 0));
        while (!open.isEmpty() && seen.size() < MAX_SPOTS) {
            Spot spot = open.remove().spot();
            if (seen.putIfAbsent(cellOf(spot.feet()), spot) != null) {
                continue;
            }
            if (isThere.test(spot.feet())) {
                break;
            }
            for (Face side : SIDES) {
                Vec to = step(spot.feet(), side);
                if (to != null && !seen.containsKey(cellOf(to))) {
                    double rise = to.y() - spot.feet().y();
                    boolean afloat = isAfloat(to);
                    double length = (afloat ? SWIM_COST : 1) + (rise > 0.6 ? JUMP_COST : 0);
                    double cost = spot.cost() + length + toll.applyAsDouble(to) + (rise < -JUMP_HEIGHT ? DROP_COST : 0);
                    open.add(new Candidate(new Spot(to, afloat, spot, spot.length() + length, cost),
                        cost + estimate.applyAsDouble(to)));
                }
            }
        }
        return List.copyOf(seen.values());
    }

    /** Where it stands after a step to that side, or null if it cannot go there. */
    private Vec step(Vec from, Face side) {
        Pos beside = cellOf(from).beyond(side);
        for (int rise = 1; rise >= -maxDrop; rise--) {
            Pos cell = beside.offset(0, rise, 0);
            Vec to = footings.computeIfAbsent(cell, this::footing).orElse(null);
            if (to != null && to.y() - from.y() <= JUMP_HEIGHT) {
                Vec over = new Vec(to.x(), Math.max(to.y(), from.y()), to.z());
                // Between the two cells, which is where a door or a pane would be.
                boolean open = around.hasRoom(over.plus(-0.5 * side.dx(), 0, -0.5 * side.dz()));
                return open && (rise >= 0 || !SafeGround.isPerilous(around, over)) ? to : null;
            }
            StateFacts facts = around.facts(cell);
            if (rise <= 0 && (!facts.collision().isEmpty() || facts.fluid() != Fluid.NONE || facts.has(Trait.HURTS)
                || facts.has(Trait.ENTANGLES))) {
                break;
            }
        }
        return null;
    }

    private Optional<Vec> footing(Pos cell) {
        StateFacts facts = around.facts(cell);
        StateFacts below = around.facts(cell.beyond(Face.DOWN));
        if (facts.covers() == StateFacts.ALL_FACES || facts.has(Trait.AIR) && below.collision().isEmpty()
            || around.facts(cell.beyond(Face.UP)).fluid() != Fluid.NONE) {
            return Optional.empty();
        }
        Box underfoot = Box.standing(new Vec(0.5, 0, 0.5), Body.WIDTH, 1);
        double top = facts.collision().stream().filter(underfoot::overlaps).mapToDouble(Box::y1).max().orElse(0);
        Vec feet = cell.centre().plus(0, top - 0.5, 0);
        boolean stands = around.hasFloor(feet);
        return Optional.of(stands ? feet : feet.plus(0, AFLOAT, 0)).filter(at -> top < 0.8
            && (stands || isWater(cell)) && around.hasRoom(at) && !SafeGround.isPerilous(around, at));
    }

    private boolean isAfloat(Vec feet) {
        return isWater(feet.cell()) && !around.hasFloor(feet);
    }

    private boolean isWater(Pos cell) {
        return around.facts(cell).fluid() == Fluid.WATER;
    }

    /** On a path, mud or the like, a body's feet are a little inside the block that it stands on. */
    private static Pos cellOf(Vec feet) {
        return feet.plus(0, 0.2, 0).cell();
    }
}
