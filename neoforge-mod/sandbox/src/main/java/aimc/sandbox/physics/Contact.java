package aimc.sandbox.physics;

import aimc.core.content.Fluid;
import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.blocks.Timers;
import aimc.sandbox.data.BlockState;

/** What blocks do to a mover that lands on them, stands on them or is inside them. */
final class Contact {
    private static final float SAFE_FALL = 3;
    private static final int FIRE_BURN_TICKS = 160;
    private static final double INSET = 1e-7;
    private static final double RAY_STEP = 0.05;
    private static final Vec IN_COBWEB = new Vec(0.25, 0.05f, 0.25);
    private static final Vec IN_BUSH = new Vec(0.8f, 0.75, 0.8f);
    private static final Vec IN_POWDER_SNOW = new Vec(0.9f, 1.5, 0.9f);

    private Contact() { }

    /** Whether a fast move passes through something that would have ended the fall had it stopped there. */
    static boolean breaksFall(Grid grid, Vec from, Vec moved) {
        int steps = (int) Math.ceil(moved.length() / RAY_STEP);
        for (int step = 0; step <= steps; step++) {
            Vec point = from.plus(moved.times((double) step / steps));
            Pos cell = point.cell();
            BlockState state = grid.get(cell);
            if (state.facts().has(Trait.CLIMBABLE) || Kind.of(state) == Kind.COBWEB
                || Kind.of(state) == Kind.BERRY_BUSH || Walker.isUnderWater(grid, point)) {
                return true;
            }
        }
        return false;
    }

    static void land(Mover mover, BlockState floor) {
        float distance = mover.fallDistance;
        mover.subject.landed(distance);
        float excess = distance - SAFE_FALL;
        boolean spike = "up".equals(floor.get("vertical_direction")) && "tip".equals(floor.get("thickness"));
        float damage = switch (Kind.of(floor)) {
            case HAY, HONEY -> excess * 0.2f;
            case BED -> distance * 0.5f - SAFE_FALL;
            case SLIME -> mover.sneaking ? excess : 0;
            case POWDER_SNOW -> 0;
            default -> spike ? (excess + 2) * 2 : excess;
        };
        if (damage > 0 && mover.build == Mover.Build.LIVING) {
            mover.subject.hurt((float) Math.ceil(damage), spike ? "minecraft:stalagmite" : "minecraft:fall");
        }
    }

    /** The upward speed after hitting a floor or a ceiling. */
    static double rebound(Mover mover, BlockState floor) {
        Kind kind = Kind.of(floor);
        if (mover.sneaking || kind != Kind.SLIME && kind != Kind.BED) {
            return 0;
        }
        double rise = mover.velocity.y();
        double spring = (kind == Kind.BED ? 0.66f : 1) * (mover.build == Mover.Build.LIVING ? 1 : 0.8);
        return rise >= 0 ? rise : -rise * spring;
    }

    static void tread(Mover mover, BlockState floor) {
        double bounce = Math.abs(mover.velocity.y());
        if (mover.sneaking) {
            return;
        }
        if (Kind.of(floor) == Kind.SLIME && bounce < 0.1) {
            double grip = 0.4 + bounce * 0.2;
            mover.scaleVelocity(grip, 1, grip);
        } else if (Kind.of(floor) == Kind.MAGMA && mover.build == Mover.Build.LIVING) {
            mover.subject.hurt(1, "minecraft:hot_floor");
        }
    }

    /** Applies every cell that the mover reaches into, and returns whether one of them is fire or lava. */
    static boolean touchAll(Mover mover, Vec moved) {
        Box box = mover.box().grown(-INSET, -INSET, -INSET);
        boolean flames = false;
        for (int x = Mover.floor(box.x0()); x <= box.x1(); x++) {
            for (int y = Mover.floor(box.y0()); y <= box.y1(); y++) {
                for (int z = Mover.floor(box.z0()); z <= box.z1(); z++) {
                    BlockState state = mover.grid.get(x, y, z);
                    if (Kind.of(state) != Kind.AIR) {
                        touch(mover, new Pos(x, y, z), state, moved);
                        flames |= Kind.of(state) == Kind.FIRE || state.facts().fluid() == Fluid.LAVA;
                    }
                }
            }
        }
        return flames;
    }

    private static void touch(Mover mover, Pos pos, BlockState state, Vec moved) {
        switch (Kind.of(state)) {
            case COBWEB -> {
                if (!mover.spider) {
                    entangle(mover, IN_COBWEB);
                }
            }
            case CACTUS -> mover.subject.hurt(1, "minecraft:cactus");
            case FIRE -> {
                mover.fireTicks++;
                if (mover.fireTicks == 0) {
                    mover.fireTicks = FIRE_BURN_TICKS;
                }
                mover.subject.hurt(state.is("minecraft:soul_fire") ? 2 : 1, "minecraft:in_fire");
            }
            case LAVA_CAULDRON -> {
                if (mover.position().y() < pos.y() + 0.9375) {
                    mover.scorch();
                }
            }
            case POWDER_SNOW -> sinkInSnow(mover, pos);
            case BUBBLE_COLUMN -> bubble(mover, pos, States.flag(state, "drag"));
            case HONEY -> slideDownHoney(mover, pos);
            case DRIPLEAF -> {
                if (mover.onGround && mover.position().y() > pos.y() + 0.6875 && state.get("tilt").equals("none")) {
                    Timers.tilt(mover.grid, pos, state);
                }
            }
            default -> {
                if (mover.build == Mover.Build.LIVING) {
                    touchLiving(mover, state, moved);
                }
            }
        }
    }

    private static void touchLiving(Mover mover, BlockState state, Vec moved) {
        switch (Kind.of(state)) {
            case BERRY_BUSH -> {
                entangle(mover, IN_BUSH);
                if (!state.get("age").equals("0") && Math.max(Math.abs(moved.x()), Math.abs(moved.z())) >= 0.003f) {
                    mover.subject.hurt(1, "minecraft:sweet_berry_bush");
                }
            }
            case CAMPFIRE -> {
                if (States.flag(state, "lit")) {
                    mover.subject.hurt(state.is("minecraft:soul_campfire") ? 2 : 1, "minecraft:campfire");
                }
            }
            case WITHER_ROSE -> mover.subject.hurt(1, "minecraft:wither");
            default -> { }
        }
    }

    private static void entangle(Mover mover, Vec factors) {
        mover.fallDistance = 0;
        mover.entangled = factors;
    }

    private static void sinkInSnow(Mover mover, Pos pos) {
        if (mover.build != Mover.Build.LIVING || Kind.of(mover.blockAtFeet()) == Kind.POWDER_SNOW) {
            entangle(mover, IN_POWDER_SNOW);
        }
        mover.inPowderSnow = true;
        if (mover.fireTicks > 0) {
            mover.grid.set(pos, mover.grid.block("air"));
        }
    }

    private static void bubble(Mover mover, Pos pos, boolean sinks) {
        double rise = mover.velocity.y();
        if (Kind.of(mover.grid.get(pos.beyond(Face.UP))) == Kind.AIR) {
            mover.setRise(sinks ? Math.max(-0.9, rise - 0.03) : Math.min(1.8, rise + 0.1));
        } else {
            mover.setRise(sinks ? Math.max(-0.3, rise - 0.03) : Math.min(0.7, rise + 0.06));
            mover.fallDistance = 0;
        }
    }

    private static void slideDownHoney(Mover mover, Pos pos) {
        Vec offset = mover.position().minus(pos.centre());
        double rise = mover.velocity.y();
        boolean atSide = Math.max(Math.abs(offset.x()), Math.abs(offset.z())) + INSET > 0.4375 + mover.width / 2;
        if (atSide && !mover.onGround && offset.y() <= 0.4375 - INSET && rise < -0.08) {
            double kept = rise < -0.13 ? -0.05 / rise : 1;
            mover.scaleVelocity(kept, 1, kept);
            mover.setRise(-0.05);
            mover.fallDistance = 0;
        }
    }
}
