package aimc.core.geometry;

/** A point or a displacement, in blocks. */
public record Vec(double x, double y, double z) {
    public static final Vec ZERO = new Vec(0, 0, 0);

    /** The direction of a gaze, of length 1. */
    public static Vec along(float yaw, float pitch) {
        double turn = Math.toRadians(yaw);
        double dip = Math.toRadians(pitch);
        return new Vec(-Math.sin(turn) * Math.cos(dip), -Math.sin(dip), Math.cos(turn) * Math.cos(dip));
    }

    public Vec plus(double dx, double dy, double dz) {
        return new Vec(x + dx, y + dy, z + dz);
    }

    public Vec plus(Vec other) {
        return plus(other.x, other.y, other.z);
    }

    public Vec minus(Vec other) {
        return plus(-other.x, -other.y, -other.z);
    }

    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    public Vec flat() {
        return new Vec(x, 0, z);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    /** The same direction with length 1, or zero for a vector too short to have one. */
    public Vec unit() {
        double length = length();
        return length < 1e-9 ? ZERO : times(1 / length);
    }

    public double distance(Vec other) {
        return minus(other).length();
    }

    public Pos cell() {
        return new Pos((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z));
    }

    /** The game's yaw for this direction, in degrees: 0 is south (+z), 90 is west (-x). */
    public float yaw() {
        return (float) Math.toDegrees(Math.atan2(-x, z));
    }

    /** The game's pitch for this direction, in degrees: 90 is straight down. */
    public float pitch() {
        return (float) Math.toDegrees(Math.atan2(-y, Math.sqrt(x * x + z * z)));
    }
}
