package aimc.core.geometry;

/** An axis-aligned box, from its low corner to its high one. */
public record Box(double x0, double y0, double z0, double x1, double y1, double z1) {
    /** The box of something that stands with the middle of its feet at {@code feet}. */
    public static Box standing(Vec feet, double width, double height) {
        double half = width / 2;
        return new Box(feet.x() - half, feet.y(), feet.z() - half, feet.x() + half, feet.y() + height, feet.z() + half);
    }

    public Box moved(double dx, double dy, double dz) {
        return new Box(x0 + dx, y0 + dy, z0 + dz, x1 + dx, y1 + dy, z1 + dz);
    }

    public Box grown(double dx, double dy, double dz) {
        return new Box(x0 - dx, y0 - dy, z0 - dz, x1 + dx, y1 + dy, z1 + dz);
    }

    /** Boxes that only touch do not overlap. */
    public boolean overlaps(Box other) {
        return x0 < other.x1 && x1 > other.x0 && y0 < other.y1 && y1 > other.y0 && z0 < other.z1 && z1 > other.z0;
    }

    public Vec nearest(Vec point) {
        return new Vec(Math.max(x0, Math.min(x1, point.x())), Math.max(y0, Math.min(y1, point.y())),
            Math.max(z0, Math.min(z1, point.z())));
    }

    public boolean contains(Vec point) {
        return point.x() >= x0 && point.x() < x1 && point.y() >= y0 && point.y() < y1
            && point.z() >= z0 && point.z() < z1;
    }
}
