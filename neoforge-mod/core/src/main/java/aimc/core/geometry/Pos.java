package aimc.core.geometry;

/** A block's cell. */
public record Pos(int x, int y, int z) {
    public Pos offset(int dx, int dy, int dz) {
        return new Pos(x + dx, y + dy, z + dz);
    }

    public Pos beyond(Face face) {
        return offset(face.dx(), face.dy(), face.dz());
    }

    public Vec centre() {
        return new Vec(x + 0.5, y + 0.5, z + 0.5);
    }

    public Box box() {
        return new Box(x, y, z, x + 1, y + 1, z + 1);
    }

    /** Written out, as a record's own are slow until fully compiled, and cells are the keys of most maps. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Pos pos && x == pos.x && y == pos.y && z == pos.z;
    }

    @Override
    public int hashCode() {
        return (x * 31 + y) * 31 + z;
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
