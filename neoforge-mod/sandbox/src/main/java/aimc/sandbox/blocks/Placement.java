package aimc.sandbox.blocks;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Click;
import aimc.sandbox.data.BlockState;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A player's click with a block in hand, and the blocks that come of it. */
public final class Placement {
    private static final Pattern POINTS_FROM_FACE = Pattern.compile(".*shulker_box|lightning_rod|end_rod");
    private static final Pattern POINTS_AT_PLACER =
        Pattern.compile("barrel|dispenser|dropper|(sticky_)?piston|.*command_block");
    private static final Pattern FACES_AWAY =
        Pattern.compile("(soul_)?campfire|decorated_pot|calibrated_sculk_sensor");
    private static final Pattern HAS_WALL_FORM =
        Pattern.compile("(.*?)(torch|hanging_sign|sign|banner|skull|head|fan)");
    private static final Set<String> NEEDS_WATER = Set.of("minecraft:kelp", "minecraft:seagrass");
    private static final List<String> COUNTS = List.of("candles", "pickles", "eggs", "flower_amount");
    private static final int MOST_IN_A_CELL = 4;

    private final Grid grid;
    private final BlockState block;
    private final Click click;
    private final float yaw;
    private final Vec gaze;
    private final Face heading;
    private final boolean intoClicked;
    private final Pos pos;

    /** {@code block} is the default state of what the held item places. */
    public Placement(Grid grid, BlockState block, Click click, float yaw, float pitch) {
        this.grid = grid;
        this.block = block;
        this.click = click;
        this.yaw = yaw;
        gaze = Vec.along(yaw, pitch);
        heading = Faces.ofYaw(yaw);
        intoClicked = takes(grid.get(click.block()), true);
        pos = intoClicked ? click.block() : click.block().beyond(click.face());
    }

    /** The cell that the click puts the block in. */
    public Pos cell() {
        return pos;
    }

    /** The cells to set, in order. Empty if the block cannot go there. Entities are not considered. */
    public Map<Pos, BlockState> blocks() {
        BlockState replaced = grid.get(pos);
        Kind clicked = Kind.of(grid.get(click.block()));
        boolean dry = !Fluids.isWater(replaced) || replaced.facts().fluidLevel() < 8;
        // A crosshair passes through air and fluids, and lily pads are not placed by a click on a block.
        if (clicked == Kind.AIR || clicked == Kind.LIQUID || block.is("minecraft:lily_pad")
            || !intoClicked && !takes(replaced, false) || dry && NEEDS_WATER.contains(block.block())) {
            return Map.of();
        }
        BlockState state = candidates().filter(each -> Support.holds(grid, pos, each)).findFirst().orElse(null);
        if (state == null) {
            return Map.of();
        }
        Map<Pos, BlockState> blocks = new LinkedHashMap<>();
        BlockState wet = "double".equals(state.get("type")) ? state : Fluids.soaked(state, replaced);
        blocks.put(pos, Updates.fitted(grid, pos, wet));
        if (Support.otherHalf(state) != null) {
            Pos other = pos.beyond(Support.otherHalf(state));
            if (!States.isReplaceable(grid.get(other))) {
                return Map.of();
            }
            BlockState half = Kind.of(state) == Kind.BED ? state.with("part", "head") : state.with("half", "upper");
            blocks.put(other, Fluids.soaked(half, grid.get(other)));
        }
        return blocks;
    }

    private boolean takes(BlockState there, boolean clicked) {
        if (!there.is(block.block())) {
            return States.isReplaceable(there);
        }
        if (count() != null) {
            return click.upright() && States.number(there, count()) < MOST_IN_A_CELL;
        }
        if (Kind.of(block) == Kind.VINE || Kind.of(block) == Kind.LICHEN) {
            return Face.ALL.stream().anyMatch(face -> "false".equals(there.get(Faces.name(face))));
        }
        if (Kind.of(block) == Kind.SNOW) {
            return States.number(there, "layers") < 8 && (!clicked || click.face() == Face.UP);
        }
        if (Kind.of(block) != Kind.SLAB || there.get("type").equals("double")) {
            return false;
        }
        boolean onUpperHalf = Faces.isSide(click.face()) ? isHigh() : click.face() == Face.UP;
        return !clicked || onUpperHalf == there.get("type").equals("bottom");
    }

    /** The property that says how many of it share a cell, or null. */
    private String count() {
        return COUNTS.stream().filter(name -> block.get(name) != null).findAny().orElse(null);
    }

    /** The states to try, best first. */
    private Stream<BlockState> candidates() {
        BlockState there = grid.get(pos);
        BlockState begun = there.is(block.block()) ? there : block;
        if (there.is(block.block()) && count() != null) {
            return Stream.of(States.with(there, count(), States.number(there, count()) + 1));
        }
        if (block.is("minecraft:bell")) {
            return bell();
        }
        var wallForm = HAS_WALL_FORM.matcher(Kind.nameOf(block));
        if (wallForm.matches()) {
            BlockState form = grid.block(wallForm.group(1) + "wall_" + wallForm.group(2));
            // The wall form picks its own wall, and any side that comes before the floor stands for it.
            BlockState onWall = onWalls(form).filter(each -> Kind.of(block) == Kind.HANGING ? sticksOut(each)
                : Support.holds(grid, pos, each)).findFirst().orElse(null);
            Face upright = Kind.of(block) == Kind.HANGING ? Face.UP : Face.DOWN;
            return anchors().filter(face -> face != upright.opposite())
                .map(face -> face == upright ? rotated() : onWall).filter(Objects::nonNull);
        }
        return switch (block.is("minecraft:grindstone") ? Kind.SWITCH : Kind.of(block)) {
            case ON_STURDY_WALL -> block.is("minecraft:ladder") && isOnItsOwnTip() ? Stream.empty() : onWalls(block);
            case COCOA -> anchors().filter(Faces::isSide).map(face -> Faces.turned(block, face));
            case LANTERN -> anchors().filter(face -> !Faces.isSide(face))
                .map(face -> States.with(block, "hanging", face == Face.UP));
            case SWITCH -> anchors().map(face -> Faces.isSide(face)
                ? Faces.turned(block, face.opposite()).with("face", "wall")
                : Faces.turned(block, heading).with("face", face == Face.UP ? "ceiling" : "floor"));
            case VINE, LICHEN -> anchors()
                .filter(face -> "false".equals(begun.get(Faces.name(face))) && Support.clings(grid, pos, begun, face))
                .map(face -> begun.with(Faces.name(face), "true"));
            case DRIPSTONE -> (gaze.y() > 0 ? Stream.of("down", "up") : Stream.of("up", "down"))
                .map(direction -> block.with("vertical_direction", direction));
            default -> Stream.of(oriented());
        };
    }

    private Stream<BlockState> onWalls(BlockState form) {
        return anchors().filter(Faces::isSide).map(face -> Faces.turned(form, face.opposite()));
    }

    /** A hanging sign on a wall is held by one of its ends. */
    private boolean sticksOut(BlockState sign) {
        Face end = Faces.clockwise(Faces.facing(sign));
        return !Faces.sameAxis(Faces.facing(sign), click.face()) && (isSturdy(end) || isSturdy(end.opposite()));
    }

    private boolean isSturdy(Face side) {
        return States.isSturdy(grid.get(pos.beyond(side)), side.opposite());
    }

    private Stream<BlockState> bell() {
        Face holder = click.face().opposite();
        String attachment = holder == Face.DOWN ? "floor" : holder == Face.UP ? "ceiling"
            : isSturdy(click.face()) ? "double_wall" : "single_wall";
        BlockState bell = Faces.turned(block, Faces.isSide(holder) ? holder : heading).with("attachment", attachment);
        return isSturdy(holder) ? Stream.of(bell) : Stream.empty();
    }

    /** Whether the click is on the front of a block of the same kind. */
    private boolean isOnItsOwnTip() {
        BlockState clicked = grid.get(click.block());
        return clicked.is(block.block()) && Faces.facing(clicked) == click.face();
    }

    /** The sides that a block may be fixed on: the clicked one first, then those most nearly looked at. */
    private Stream<Face> anchors() {
        return intoClicked ? byGaze() : Stream.concat(Stream.of(click.face().opposite()), byGaze());
    }

    private Stream<Face> byGaze() {
        return Face.ALL.stream().sorted(Comparator.comparingDouble(face -> -gaze.dot(Faces.normal(face))));
    }

    private BlockState rotated() {
        if (block.get("rotation") == null) {
            return block;
        }
        float front = Kind.of(block) == Kind.PLAIN ? yaw : yaw + 180;
        if (block.get("attached") != null && click.upright() && isSturdy(Face.UP)) {
            return States.with(block, "rotation", Math.round(front / 90) * 4 & 15).with("attached", "false");
        }
        // A sneaking player hangs a sign from one point, whatever is above it.
        BlockState upright = block.get("attached") == null ? block : block.with("attached", "true");
        return States.with(upright, "rotation", Math.round(front / 22.5f) & 15);
    }

    private BlockState oriented() {
        BlockState there = grid.get(pos);
        boolean adds = there.is(block.block());
        Face face = click.face();
        if (Kind.nameOf(block).endsWith("rail")) {
            return block.with("shape", heading.dx() == 0 ? "north_south" : "east_west");
        }
        if (block.is("minecraft:crafter")) {
            Face front = byGaze().findFirst().orElseThrow().opposite();
            Face top = front == Face.UP ? heading : front == Face.DOWN ? heading.opposite() : Face.UP;
            return block.with("orientation", Faces.name(front) + "_" + Faces.name(top));
        }
        String half = face == Face.DOWN || face != Face.UP && isHigh() ? "top" : "bottom";
        return switch (Kind.of(block)) {
            case SLAB -> block.with("type", adds ? "double" : half);
            case SNOW -> adds ? States.with(there, "layers", States.number(there, "layers") + 1) : block;
            case STAIRS -> Faces.turned(block, heading).with("half", half);
            case TRAPDOOR -> Faces.isSide(face) && !intoClicked ? Faces.turned(block, face).with("half", half)
                : Faces.turned(block, heading.opposite()).with("half", face == Face.UP ? "bottom" : "top");
            case DOOR -> Faces.turned(block, heading).with("hinge", hingesRight() ? "right" : "left");
            case BED, GATE -> Faces.turned(block, heading);
            case ANVIL -> Faces.turned(block, Faces.clockwise(heading));
            case CLUSTER -> Faces.turned(block, face);
            case CHEST -> chest();
            case LEAVES -> States.with(block, "distance", Timers.leafDistance(grid, pos)).with("persistent", "true");
            case SCAFFOLDING -> Timers.measuredScaffolding(grid, pos, block);
            case BAMBOO ->
                Kind.of(grid.get(pos.beyond(Face.DOWN))) == Kind.BAMBOO ? block : grid.block("bamboo_sapling");
            case TRODDEN_SOIL -> Support.holds(grid, pos, block) ? block : grid.block("dirt");
            default -> block.get("axis") != null ? block.with("axis", face.dx() != 0 ? "x" : face.dy() != 0 ? "y" : "z")
                : block.get("facing") != null ? Faces.turned(block, facing()) : block;
        };
    }

    private Face facing() {
        String name = Kind.nameOf(block);
        Face lookedAt = byGaze().findFirst().orElseThrow();
        if (name.equals("hopper")) {
            return Faces.isSide(click.face()) ? click.face().opposite() : Face.DOWN;
        }
        if (name.equals("observer")) {
            return lookedAt;
        }
        if (POINTS_FROM_FACE.matcher(name).matches()) {
            return name.equals("end_rod") && isOnItsOwnTip() ? click.face().opposite() : click.face();
        }
        if (POINTS_AT_PLACER.matcher(name).matches()) {
            return lookedAt.opposite();
        }
        return FACES_AWAY.matcher(name).matches() ? heading : heading.opposite();
    }

    /** A sneaking player makes a double chest only by clicking on the side of a single one. */
    private BlockState chest() {
        Face towards = click.face().opposite();
        BlockState partner = grid.get(pos.beyond(towards));
        if (!Faces.isSide(towards) || !partner.is(block.block()) || !partner.get("type").equals("single")
            || Faces.sameAxis(Faces.facing(partner), towards)) {
            return Faces.turned(block, heading.opposite());
        }
        return partner.with("type", Faces.clockwise(Faces.facing(partner)) == towards ? "left" : "right");
    }

    /** The hinge goes away from a door beside it, else towards the fuller wall, else on the half that was clicked. */
    private boolean hingesRight() {
        Face right = Faces.clockwise(heading);
        int walls = cubesBeside(right) - cubesBeside(right.opposite());
        boolean doorLeft = isDoorBeside(right.opposite());
        boolean doorRight = isDoorBeside(right);
        if (doorLeft && !doorRight || walls > 0) {
            return true;
        }
        return doorLeft == doorRight && walls == 0 && click.point().minus(pos.centre()).dot(Faces.normal(right)) > 0;
    }

    private int cubesBeside(Face side) {
        Pos lower = pos.beyond(side);
        return (int) Stream.of(lower, lower.beyond(Face.UP)).map(grid::get).filter(States::isCube).count();
    }

    private boolean isDoorBeside(Face side) {
        BlockState next = grid.get(pos.beyond(side));
        return Kind.of(next) == Kind.DOOR && next.get("half").equals("lower");
    }

    private boolean isHigh() {
        return click.point().y() - click.block().y() > 0.5;
    }
}
