package aimc.core.perception;

import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Click;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reach and sight. A face of a cell can be clicked if one of 16 points on it is within reach of the eyes, with no
 * collision box on the way. The host's planner holds the same definition, and shared test vectors keep the two equal.
 */
public record Sight(Function<Pos, List<Box>> obstacles, Vec eye, double reach) {
    private static final double INSET = 0.05;
    /** A ray that grazes a box is stopped, so that nothing is seen through the seam between two blocks. */
    private static final double GRAZE = 1e-4;

    public static Sight from(Surroundings surroundings, Vec feet, double reach) {
        return new Sight(pos -> surroundings.facts(pos).collision(), feet.plus(0, Body.EYE_HEIGHT, 0), reach);
    }

    public boolean isInReach(Pos cell) {
        return cell.box().nearest(eye).distance(eye) <= reach;
    }

    public Optional<Click> aim(Pos cell) {
        if (cell.equals(eye.cell())) {
            return Optional.of(new Click(cell, Face.UP, eye));
        }
        return Face.ALL.stream().map(face -> aim(cell, face)).flatMap(Optional::stream).findFirst();
    }

    public Optional<Click> aim(Pos cell, Face face) {
        return aims(cell, face).findFirst();
    }

    /** The point of a face that is nearest to {@code near}, if that can be clicked. The face must be in view. */
    public Optional<Click> aim(Pos cell, Face face, Vec near) {
        Vec offset = near.minus(cell.centre());
        Vec point = cell.centre()
            .plus(onFace(offset.x(), face.dx()), onFace(offset.y(), face.dy()), onFace(offset.z(), face.dz()));
        return Optional.of(new Click(cell, face, point))
            .filter(click -> point.distance(eye) <= reach && isClear(point, cell));
    }

    private static double onFace(double offset, int normal) {
        return normal != 0 ? normal * 0.5 : Math.max(-0.45, Math.min(0.45, offset));
    }

    /** Each point of the face that can be clicked. */
    public Stream<Click> aims(Pos cell, Face face) {
        Vec normal = new Vec(face.dx(), face.dy(), face.dz());
        Vec middle = cell.centre().plus(normal.times(0.5));
        if (eye.minus(middle).dot(normal) <= 0) {
            return Stream.empty();
        }
        Stream.Builder<Vec> points = Stream.builder();
        for (double x : samples(face.dx(), middle.x(), eye.x(), cell.x())) {
            for (double y : samples(face.dy(), middle.y(), eye.y(), cell.y())) {
                for (double z : samples(face.dz(), middle.z(), eye.z(), cell.z())) {
                    points.add(new Vec(x, y, z));
                }
            }
        }
        return points.build().filter(point -> point.distance(eye) <= reach && isClear(point, cell))
            .map(point -> new Click(cell, face, point));
    }

    /** Whether the way from the eyes to a point in or on {@code target} is free of other cells' boxes. */
    public boolean isClear(Vec point, Pos target) {
        Vec ray = point.minus(eye);
        Pos cell = eye.cell();
        while (!cell.equals(target)) {
            Vec origin = eye.plus(-cell.x(), -cell.y(), -cell.z());
            for (Box box : obstacles.apply(cell)) {
                if (hits(origin, ray, box)) {
                    return false;
                }
            }
            double x = exit(origin.x(), ray.x(), 0, 1);
            double y = exit(origin.y(), ray.y(), 0, 1);
            double z = exit(origin.z(), ray.z(), 0, 1);
            double first = Math.min(x, Math.min(y, z));
            if (first >= 1) {
                break;
            }
            cell = first == x ? cell.offset((int) Math.signum(ray.x()), 0, 0)
                : first == y ? cell.offset(0, (int) Math.signum(ray.y()), 0)
                : cell.offset(0, 0, (int) Math.signum(ray.z()));
        }
        return true;
    }

    private static boolean hits(Vec origin, Vec ray, Box shape) {
        // A fence is 1.5 high to walk into, but 1 high to look over.
        Box box = new Box(shape.x0(), shape.y0(), shape.z0(), shape.x1(), Math.min(shape.y1(), 1), shape.z1())
            .grown(GRAZE, GRAZE, GRAZE);
        double enter = Math.max(-exit(origin.x(), -ray.x(), box.x0(), box.x1()), Math.max(
            -exit(origin.y(), -ray.y(), box.y0(), box.y1()), -exit(origin.z(), -ray.z(), box.z0(), box.z1())));
        double leave = Math.min(exit(origin.x(), ray.x(), box.x0(), box.x1()), Math.min(
            exit(origin.y(), ray.y(), box.y0(), box.y1()), exit(origin.z(), ray.z(), box.z0(), box.z1())));
        return Math.max(enter, 0) <= Math.min(leave, 1);
    }

    /** How far along a ray it leaves the span from {@code low} to {@code high} of one axis. */
    private static double exit(double origin, double step, double low, double high) {
        if (step == 0) {
            return origin >= low && origin <= high ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return ((step > 0 ? high : low) - origin) / step;
    }

    private static double[] samples(int normal, double middle, double eye, int low) {
        int high = low + 1;
        return normal != 0 ? new double[] {middle}
            : new double[] {middle, Math.max(low + INSET, Math.min(high - INSET, eye)), low + INSET, high - INSET};
    }
}
