package aimc.sandbox.blocks;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.sandbox.data.BlockState;

/** Levers and buttons. Their power reaches what is next to them or to the block that they are on, and no wire. */
public final class Switches {
    private static final int STONE_BUTTON_TICKS = 20;
    private static final int WOODEN_BUTTON_TICKS = 30;

    private Switches() { }

    /** A button that is down already takes the click too. */
    public static boolean press(Grid grid, Pos pos) {
        BlockState state = grid.get(pos);
        if (state.is("minecraft:lever")) {
            power(grid, pos, !States.flag(state, "powered"));
        } else if (!States.flag(state, "powered")) {
            power(grid, pos, true);
            grid.schedule(pos, Grid.Timer.BLOCK,
                state.in("minecraft:wooden_buttons") ? WOODEN_BUTTON_TICKS : STONE_BUTTON_TICKS);
        }
        return true;
    }

    static void power(Grid grid, Pos pos, boolean on) {
        BlockState state = States.with(grid.get(pos), "powered", on);
        grid.set(pos, state);
        for (Face face : Face.ALL) {
            update(grid, pos.beyond(face));
            update(grid, pos.beyond(Support.anchor(state)).beyond(face));
        }
    }

    private static void update(Grid grid, Pos pos) {
        BlockState state = grid.get(pos);
        Kind kind = Kind.of(state);
        if (kind == Kind.DOOR || kind == Kind.TRAPDOOR || kind == Kind.GATE) {
            boolean on = isPowered(grid, pos)
                || kind == Kind.DOOR && isPowered(grid, pos.beyond(Support.otherHalf(state)));
            if (on != States.flag(state, "powered")) {
                grid.set(pos, States.with(States.with(state, "powered", on), "open", on));
            }
        } else if (state.is("minecraft:redstone_lamp")) {
            grid.set(pos, States.with(state, "lit", isPowered(grid, pos)));
        }
    }

    private static boolean isPowered(Grid grid, Pos pos) {
        return Face.ALL.stream().map(pos::beyond).anyMatch(next -> isOn(grid.get(next))
            || States.conducts(grid.get(next)) && Face.ALL.stream().anyMatch(side -> isOn(grid.get(next.beyond(side)))
                && Support.anchor(grid.get(next.beyond(side))) == side.opposite()));
    }

    private static boolean isOn(BlockState state) {
        return Kind.of(state) == Kind.SWITCH && States.flag(state, "powered");
    }
}
