package aimc.sandbox.blocks;

import aimc.core.geometry.Face;
import aimc.core.geometry.Vec;
import aimc.sandbox.data.BlockState;
import java.util.List;

/** Turning faces, and reading and writing them as block properties. */
public final class Faces {
    /** Clockwise, seen from above. */
    public static final List<Face> SIDES = List.of(Face.NORTH, Face.EAST, Face.SOUTH, Face.WEST);

    private static final List<String> NAMES = List.of("down", "up", "north", "south", "west", "east");

    private Faces() { }

    public static String name(Face face) {
        return NAMES.get(face.ordinal());
    }

    public static Face named(String name) {
        return Face.ALL.get(NAMES.indexOf(name));
    }

    public static Face facing(BlockState state) {
        return named(state.get("facing"));
    }

    /** The side that something with this yaw looks towards. */
    public static Face ofYaw(float yaw) {
        return SIDES.get((int) Math.floor(yaw / 90.0 + 2.5) & 3);
    }

    static BlockState turned(BlockState state, Face facing) {
        return state.with("facing", name(facing));
    }

    static Face clockwise(Face side) {
        return SIDES.get((SIDES.indexOf(side) + 1) % SIDES.size());
    }

    static boolean isSide(Face face) {
        return face.dy() == 0;
    }

    static boolean sameAxis(Face one, Face other) {
        return one == other || one == other.opposite();
    }

    static Vec normal(Face face) {
        return new Vec(face.dx(), face.dy(), face.dz());
    }
}
