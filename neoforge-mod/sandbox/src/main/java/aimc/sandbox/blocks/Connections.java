package aimc.sandbox.blocks;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;
import java.util.List;
import java.util.regex.Pattern;

/** The properties that a block takes from its neighbours: fence arms, stair corners and the like. */
final class Connections {
    private static final Pattern NEVER_JOINED =
        Pattern.compile(".*_leaves|barrier|(carved_)?pumpkin|jack_o_lantern|melon|.*shulker_box");

    private Connections() { }

    /** The state after a change beyond one face. It is always of the same block. */
    static BlockState joined(Grid grid, Pos pos, BlockState state, Face face) {
        boolean sideways = Faces.isSide(face);
        BlockState next = grid.get(pos.beyond(face));
        return switch (Kind.of(state)) {
            case FENCE, PANE -> sideways ? States.with(state, Faces.name(face), joins(state, face, next)) : state;
            case WALL -> face == Face.DOWN ? state : wall(grid, pos, state);
            case STAIRS -> sideways ? state.with("shape", stairShape(grid, pos, state)) : state;
            case GATE -> sideways && !Faces.sameAxis(face, Faces.facing(state)) ? States.with(state, "in_wall",
                Kind.of(next) == Kind.WALL || Kind.of(grid.get(pos.beyond(face.opposite()))) == Kind.WALL) : state;
            case CHEST -> sideways ? chest(state, face, next) : state;
            case DRIPSTONE -> sideways ? state : state.with("thickness", thickness(grid, pos, state));
            case SNOWY_SOIL -> face != Face.UP ? state
                : States.with(state, "snowy", Kind.nameOf(next).matches("snow|snow_block|powder_snow"));
            default -> state;
        };
    }

    private static boolean joins(BlockState state, Face side, BlockState next) {
        Kind own = Kind.of(state);
        return switch (Kind.of(next)) {
            case FENCE -> own == Kind.FENCE
                && state.is("minecraft:nether_brick_fence") == next.is("minecraft:nether_brick_fence");
            case GATE -> own != Kind.PANE && !Faces.sameAxis(side, Faces.facing(next));
            case WALL, PANE -> own != Kind.FENCE;
            default -> States.isSturdy(next, side.opposite()) && !NEVER_JOINED.matcher(Kind.nameOf(next)).matches();
        };
    }

    private static BlockState wall(Grid grid, Pos pos, BlockState state) {
        BlockState above = grid.get(pos.beyond(Face.UP));
        BlockState wall = state;
        for (Face side : Faces.SIDES) {
            boolean covered = States.reaches(above, Face.DOWN, 7 + 7 * side.dx(), 7 + 7 * side.dz());
            boolean arm = joins(state, side, grid.get(pos.beyond(side)));
            wall = wall.with(Faces.name(side), !arm ? "none" : covered ? "tall" : "low");
        }
        return States.with(wall, "up", hasPost(wall, above));
    }

    private static boolean hasPost(BlockState wall, BlockState above) {
        List<String> itemActions = Faces.SIDES.stream().map(side -> wall.get(Faces.name(side))).toList();
        List<Boolean> bare = itemActions.stream().map("none"::equals).toList();
        boolean straight = bare.contains(false) && bare.subList(0, 2).equals(bare.subList(2, 4));
        if (!straight || Kind.of(above) == Kind.WALL && States.flag(above, "up")) {
            return true;
        }
        boolean tall = itemActions.get(0).equals("tall") && itemActions.get(2).equals("tall")
            || itemActions.get(1).equals("tall") && itemActions.get(3).equals("tall");
        return !tall && (Kind.of(above) == Kind.ON_POST || Kind.of(above) == Kind.ON_SOLID_FLOOR
            || States.reaches(above, Face.DOWN, 7, 7));
    }

    private static String stairShape(Grid grid, Pos pos, BlockState stairs) {
        Face facing = Faces.facing(stairs);
        for (Face towards : List.of(facing, facing.opposite())) {
            Face turn = stairFacing(grid.get(pos.beyond(towards)), stairs);
            if (turn == null || Faces.sameAxis(turn, facing)) {
                continue;
            }
            boolean outer = towards == facing;
            boolean inRow = stairFacing(grid.get(pos.beyond(outer ? turn.opposite() : turn)), stairs) == facing;
            if (!inRow) {
                return (outer ? "outer_" : "inner_") + (turn == Faces.clockwise(facing) ? "right" : "left");
            }
        }
        return "straight";
    }

    /** Null unless the neighbour is stairs that are the same way up. */
    private static Face stairFacing(BlockState next, BlockState stairs) {
        return Kind.of(next) == Kind.STAIRS && next.get("half").equals(stairs.get("half")) ? Faces.facing(next) : null;
    }

    private static BlockState chest(BlockState chest, Face side, BlockState next) {
        if (!next.is(chest.block())) {
            return partnerSide(chest) == side ? chest.with("type", "single") : chest;
        }
        boolean claimed = partnerSide(chest) == null && partnerSide(next) == side.opposite()
            && Faces.facing(next) == Faces.facing(chest);
        return claimed ? chest.with("type", next.get("type").equals("left") ? "right" : "left") : chest;
    }

    private static Face partnerSide(BlockState chest) {
        return switch (chest.get("type")) {
            case "left" -> Faces.clockwise(Faces.facing(chest));
            case "right" -> Faces.clockwise(Faces.facing(chest)).opposite();
            default -> null;
        };
    }

    private static String thickness(Grid grid, Pos pos, BlockState spike) {
        String direction = spike.get("vertical_direction");
        Face points = Faces.named(direction);
        BlockState ahead = grid.get(pos.beyond(points));
        if (Kind.of(ahead) != Kind.DRIPSTONE) {
            return "tip";
        }
        if (!direction.equals(ahead.get("vertical_direction"))) {
            boolean merged = spike.get("thickness").equals("tip_merge") || ahead.get("thickness").equals("tip_merge");
            return merged ? "tip_merge" : "tip";
        }
        if (ahead.get("thickness").startsWith("tip")) {
            return "frustum";
        }
        BlockState behind = grid.get(pos.beyond(points.opposite()));
        return direction.equals(behind.get("vertical_direction")) ? "middle" : "base";
    }
}
