package aimc.sandbox.physics;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.data.BlockState;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The block boxes around one mover, and how far they let it go. */
final class Collider {
    private static final double EPSILON = 1e-7;
    private static final double ABOVE = 1e-5;
    private static final List<Box> SCAFFOLD_TOP = List.of(new Box(0, 0.875, 0, 1, 1, 1));
    private static final List<Box> SCAFFOLD_FLOOR = List.of(new Box(0, 0, 0, 1, 0.125, 1));
    private static final List<Box> SNOW_CUSHION = List.of(new Box(0, 0, 0, 1, 0.9f, 1));
    private static final List<Box> CUBE = List.of(new Box(0, 0, 0, 1, 1, 1));

    private final Mover mover;
    private final List<Box> boxes = new ArrayList<>();
    private final List<Pos> cells = new ArrayList<>();

    Collider(Mover mover) {
        this.mover = mover;
    }

    boolean isFree(Box area) {
        gather(area);
        return boxes.isEmpty();
    }

    /** Of the blocks that reach into an area, the one nearest to the mover, or null. */
    Pos nearestBlock(Box area) {
        gather(area);
        Pos nearest = null;
        double least = Double.MAX_VALUE;
        for (Pos cell : cells) {
            double distance = cell.centre().distance(mover.position());
            if (distance <= least) {
                nearest = cell;
                least = distance;
            }
        }
        return nearest;
    }

    /** The part of a wanted move that blocks allow, going up a step where that gets further. */
    Vec allow(Box box, Vec wanted, float stepHeight) {
        gather(swept(box, wanted.x(), wanted.y(), wanted.z()));
        Vec plain = slide(box, wanted);
        boolean lands = wanted.y() < 0 && plain.y() != wanted.y();
        if (stepHeight == 0 || !lands && !mover.onGround || plain.x() == wanted.x() && plain.z() == wanted.z()) {
            return plain;
        }
        double drop = lands ? plain.y() : 0;
        Box standing = box.moved(0, drop, 0);
        gather(swept(swept(standing, wanted.x(), stepHeight, wanted.z()), 0, lands ? 0 : -ABOVE, 0));
        Set<Float> rises = new TreeSet<>();
        for (Box obstacle : boxes) {
            rises.add((float) (obstacle.y0() - standing.y0()));
            rises.add((float) (obstacle.y1() - standing.y0()));
        }
        for (float rise : rises) {
            if (rise >= 0 && rise <= stepHeight && rise != (float) plain.y()) {
                Vec stepped = slide(standing, new Vec(wanted.x(), rise, wanted.z()));
                if (stepped.flat().length() > plain.flat().length()) {
                    return stepped.plus(0, drop, 0);
                }
            }
        }
        return plain;
    }

    /** Height is settled first, then the longer of the two level parts. */
    private Vec slide(Box start, Vec wanted) {
        if (boxes.isEmpty()) {
            return wanted;
        }
        double dy = clip(start, Face.UP, wanted.y());
        Box box = start.moved(0, dy, 0);
        if (Math.abs(wanted.x()) < Math.abs(wanted.z())) {
            double dz = clip(box, Face.SOUTH, wanted.z());
            return new Vec(clip(box.moved(0, 0, dz), Face.EAST, wanted.x()), dy, dz);
        }
        double dx = clip(box, Face.EAST, wanted.x());
        return new Vec(dx, dy, clip(box.moved(dx, 0, 0), Face.SOUTH, wanted.z()));
    }

    /** A box that the mover is already inside does not stop it. */
    private double clip(Box box, Face axis, double wanted) {
        double allowed = wanted;
        Box core = box.grown(-EPSILON, -EPSILON, -EPSILON);
        for (Box other : boxes) {
            if (Math.abs(allowed) < EPSILON) {
                return 0;
            }
            boolean inLine = (axis.dx() != 0 || core.x0() < other.x1() && core.x1() > other.x0())
                && (axis.dy() != 0 || core.y0() < other.y1() && core.y1() > other.y0())
                && (axis.dz() != 0 || core.z0() < other.z1() && core.z1() > other.z0());
            double gap = wanted > 0 ? gap(box, other, axis) : gap(other, box, axis);
            if (inLine && gap >= -EPSILON) {
                allowed = wanted > 0 ? Math.min(allowed, gap) : Math.max(allowed, -gap);
            }
        }
        return allowed;
    }

    private static double gap(Box low, Box high, Face axis) {
        return axis.dx() != 0 ? high.x0() - low.x1() : axis.dy() != 0 ? high.y0() - low.y1() : high.z0() - low.z1();
    }

    private static Box swept(Box box, double dx, double dy, double dz) {
        return new Box(box.x0() + Math.min(dx, 0), box.y0() + Math.min(dy, 0), box.z0() + Math.min(dz, 0),
            box.x1() + Math.max(dx, 0), box.y1() + Math.max(dy, 0), box.z1() + Math.max(dz, 0));
    }

    private void gather(Box area) {
        boxes.clear();
        cells.clear();
        // Fences reach half a block into the cell above them.
        for (int y = Mover.floor(area.y0() - 0.5); y < area.y1(); y++) {
            for (int z = Mover.floor(area.z0()); z < area.z1(); z++) {
                for (int x = Mover.floor(area.x0()); x < area.x1(); x++) {
                    for (Box local : shape(mover.grid.get(x, y, z), x, y, z)) {
                        Box box = local.moved(x, y, z);
                        if (box.overlaps(area)) {
                            boxes.add(box);
                            cells.add(new Pos(x, y, z));
                        }
                    }
                }
            }
        }
    }

    private List<Box> shape(BlockState state, int x, int y, int z) {
        Kind kind = Kind.of(state);
        if (kind == Kind.SCAFFOLDING) {
            double height = mover.position().y() - y + ABOVE;
            if (height > 1 && !mover.sneaking) {
                return SCAFFOLD_TOP;
            }
            return height > 0 && States.flag(state, "bottom") ? SCAFFOLD_FLOOR : List.of();
        }
        if (kind == Kind.POWDER_SNOW) {
            return mover.fallDistance > 2.5f ? SNOW_CUSHION : mover.build == Mover.Build.BLOCK ? CUBE : List.of();
        }
        return state.collisionAt(x, z);
    }
}
