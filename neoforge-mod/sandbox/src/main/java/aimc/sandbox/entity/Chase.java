package aimc.sandbox.entity;

import aimc.core.content.Fluid;
import aimc.core.content.StateFacts;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Fluids;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.data.BlockState;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;

/** A mob's way to a place, or as near as it can get. It jumps up one block, drops three, and opens nothing. */
final class Chase {
    private static final int MAX_NODES = 400;
    private static final int REPLAN_TICKS = 8;
    private static final int MAX_DROP = 3;

    private record Node(Pos cell, Node before, double cost, double left) { }

    private final Grid grid;
    private final Deque<Pos> path = new ArrayDeque<>();
    private int age;

    Chase(Grid grid) {
        this.grid = grid;
    }

    /** The next call plans afresh. */
    void forget() {
        age = 0;
    }

    /** Where to head in this tick. */
    Vec next(Vec feet, Vec prey) {
        if (age++ % REPLAN_TICKS == 0) {
            plan(feet.plus(0, 0.5, 0).cell(), prey);
        }
        if (!path.isEmpty() && floorOf(path.peek()).minus(feet).flat().length() < 0.45) {
            path.pop();
        }
        return !path.isEmpty() ? floorOf(path.peek()) : feet.distance(prey) < 2 ? prey : feet;
    }

    private static Vec floorOf(Pos cell) {
        return cell.centre().plus(0, -0.5, 0);
    }

    private void plan(Pos start, Vec prey) {
        Queue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(node -> node.cost() + node.left()));
        Set<Pos> closed = new HashSet<>();
        Node best = new Node(start, null, 0, floorOf(start).distance(prey));
        open.add(best);
        while (!open.isEmpty() && closed.size() < MAX_NODES && best.left() > 0.75) {
            Node node = open.remove();
            if (closed.add(node.cell())) {
                best = node.left() < best.left() ? node : best;
                IntStream.range(0, 9).mapToObj(i -> step(node.cell(), i % 3 - 1, i / 3 - 1)).flatMap(Optional::stream)
                    .forEach(to -> open.add(new Node(to, node, node.cost() + to.centre().distance(node.cell().centre()),
                        floorOf(to).distance(prey))));
            }
        }
        path.clear();
        for (Node node = best; node.before() != null; node = node.before()) {
            path.push(node.cell());
        }
    }

    private Optional<Pos> step(Pos from, int dx, int dz) {
        if (dx != 0 && dz != 0 && !(fits(from.offset(dx, 0, 0)) && fits(from.offset(0, 0, dz)))) {
            return Optional.empty();
        }
        Pos to = from.offset(dx, 0, dz);
        if (!fits(to)) {
            return Optional.of(to.offset(0, 1, 0))
                .filter(up -> top(to) > 0.5 && top(to) <= 1 && fits(up) && fits(from.offset(0, 1, 0)));
        }
        for (int drop = 0; drop <= MAX_DROP && fits(to.offset(0, -drop, 0)); drop++) {
            if (top(to.offset(0, -drop - 1, 0)) > 0.5 || Fluids.isWater(grid.get(to.offset(0, -drop, 0)))) {
                return Optional.of(to.offset(0, -drop, 0));
            }
        }
        return Optional.empty();
    }

    private boolean fits(Pos feet) {
        StateFacts facts = grid.get(feet).facts();
        return top(feet) <= 0.5 && top(feet.offset(0, 1, 0)) == 0 && facts.fluid() != Fluid.LAVA
            && !facts.has(Trait.HURTS);
    }

    private double top(Pos cell) {
        BlockState block = grid.get(cell);
        return "true".equals(block.get("open")) && block.in("minecraft:doors") ? 0
            : block.facts().collision().stream().mapToDouble(Box::y1).max().orElse(0);
    }
}
