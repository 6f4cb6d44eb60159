package aimc.sandbox.physics;

import aimc.core.content.Trait;
import aimc.core.geometry.Box;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Input;
import aimc.core.port.Motion;
import aimc.sandbox.blocks.Faces;
import aimc.sandbox.blocks.Fluids;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.data.BlockState;

/** Turns a player's inputs into the movement of a living body. The constants are floats where the game's are. */
public final class Walker {
    static final double LEAST_SPEED = 0.003;

    private static final double GRAVITY = 0.08;
    private static final float WALK_SPEED = 0.1f;
    private static final float SPRINT_FACTOR = 1.3f;
    private static final float SNEAK_FACTOR = 0.3f;
    private static final float DRIFT_ACCELERATION = 0.02f;
    private static final float SPRINTING_DRIFT = 0.026f;
    private static final float AIR_DRAG = 0.91f;
    private static final float WATER_DRAG = 0.8f;
    private static final float SPRINTING_WATER_DRAG = 0.9f;
    private static final float JUMP_SPEED = 0.42f;
    private static final float SWIM_ACCELERATION = 0.04f;
    private static final double CLIMB_SPEED = 0.2;
    private static final float LADDER_LIMIT = 0.15f;
    private static final double WADING_DEPTH = 0.4;
    private static final int JUMP_INTERVAL = 10;
    private static final int FREEZING_TICKS = 140;

    private final Mover mover;
    private Input input = Input.still(0, 0);
    private Vec ahead = new Vec(0, 0, 1);
    private double speedMultiple = 1;
    private double eyeHeight = Body.EYE_HEIGHT;
    private boolean swimming;
    /** In the swimming pose, which it keeps for as long as there is no room to stand. */
    private boolean prone;
    private int jumpWait;
    private int chill;

    public Walker(Mover mover) {
        this.mover = mover;
    }

    public Input input() {
        return input;
    }

    public void control(Input next) {
        if (!Float.isFinite(next.yaw() + next.pitch() + next.forward() + next.left())) {
            throw new IllegalArgumentException("a body's input must be finite: " + next);
        }
        if (next.yaw() != input.yaw()) {
            double turn = Math.toRadians(next.yaw());
            ahead = new Vec(-StrictMath.sin(turn), 0, StrictMath.cos(turn));
        }
        input = next;
    }

    /** The way that it looks, level and of length 1. */
    public Vec facing() {
        return ahead;
    }

    public void setSpeed(double multiple) {
        speedMultiple = multiple;
    }

    public void setEyeHeight(double height) {
        eyeHeight = height;
    }

    public Motion motion() {
        return new Motion(mover.position(), mover.velocity, input.yaw(), input.pitch(), mover.onGround, mover.blocked,
            isClimbing(), mover.immersion().inWater(), eyesInWater(), mover.immersion().inLava(), swimming);
    }

    public boolean eyesInWater() {
        return isUnderWater(mover.grid, eyes());
    }

    public Vec eyes() {
        return mover.position().plus(0, prone ? Body.SWIMMING_EYE_HEIGHT : eyeHeight, 0);
    }

    /** Whether powder snow has chilled it enough to hurt. */
    public boolean isFrozen() {
        return chill == FREEZING_TICKS;
    }

    static boolean isUnderWater(Grid grid, Vec point) {
        Pos cell = point.cell();
        return Fluids.isWater(grid.get(cell))
            && cell.y() + Fluids.height(grid, cell.x(), cell.y(), cell.z()) > point.y();
    }

    public void step() {
        Vec velocity = mover.velocity;
        mover.velocity = new Vec(settled(velocity.x()), settled(velocity.y()), settled(velocity.z()));
        mover.sneaking = input.sneak();
        Immersion immersion = mover.immersion();
        swimming = wantsToSprint() && immersion.inWater() && (swimming || eyesInWater());
        if (swimming != prone && mover.tryHeight(swimming ? Body.SWIMMING_HEIGHT : Body.HEIGHT)) {
            prone = swimming;
        }
        if (input.sneak() && immersion.inWater()) {
            mover.velocity = mover.velocity.plus(0, -SWIM_ACCELERATION, 0);
        }
        jumpWait = input.jump() ? Math.max(0, jumpWait - 1) : 0;
        if (input.jump()) {
            jump();
        }
        if (immersion.inWater() || immersion.inLava()) {
            swim(immersion.inWater());
        } else {
            walk();
        }
        chill = mover.inPowderSnow ? Math.min(FREEZING_TICKS, chill + 1) : Math.max(0, chill - 2);
    }

    private static double settled(double speed) {
        return Math.abs(speed) < LEAST_SPEED ? 0 : speed;
    }

    private boolean wantsToSprint() {
        return input.sprint() && input.forward() > 0 && !input.sneak();
    }

    private boolean isSprinting() {
        return wantsToSprint() && (swimming || !mover.immersion().inWater());
    }

    private void jump() {
        double depth = mover.immersion().depth();
        if (depth > (mover.onGround ? WADING_DEPTH : 0)) {
            mover.velocity = mover.velocity.plus(0, SWIM_ACCELERATION, 0);
        } else if (mover.onGround && jumpWait == 0) {
            float factor = mover.blockAtFeet().facts().jumpFactor();
            mover.setRise(JUMP_SPEED * (factor == 1 ? mover.footing().facts().jumpFactor() : factor));
            if (isSprinting()) {
                mover.velocity = mover.velocity.plus(ahead.times(0.2));
            }
            jumpWait = JUMP_INTERVAL;
        }
    }

    private void walk() {
        float friction = mover.footing().facts().friction();
        float drag = mover.onGround ? friction * AIR_DRAG : AIR_DRAG;
        float grip = 0.21600002f / (friction * friction * friction);
        accelerate(mover.onGround ? groundSpeed() * grip : isSprinting() ? SPRINTING_DRIFT : DRIFT_ACCELERATION);
        if (isClimbing()) {
            Vec velocity = mover.velocity;
            boolean holdsOn = input.sneak() && Kind.of(mover.blockAtFeet()) != Kind.SCAFFOLDING;
            mover.velocity = new Vec(clamp(velocity.x(), LADDER_LIMIT),
                Math.max(velocity.y(), holdsOn ? 0 : -LADDER_LIMIT), clamp(velocity.z(), LADDER_LIMIT));
            mover.fallDistance = 0;
        }
        mover.move();
        boolean climbs = (mover.blocked || input.jump()) && isClimbing();
        mover.setRise((climbs ? CLIMB_SPEED : mover.velocity.y()) - GRAVITY);
        mover.scaleVelocity(drag, 0.98f, drag);
    }

    private float groundSpeed() {
        double speed = Math.max(0, WALK_SPEED * speedMultiple - 0.05 * chill / FREEZING_TICKS);
        return (float) (isSprinting() ? speed * SPRINT_FACTOR : speed);
    }

    private void swim(boolean water) {
        double startY = mover.position().y();
        if (swimming) {
            followGaze();
        }
        accelerate(DRIFT_ACCELERATION);
        mover.move();
        if (water && mover.blocked && isClimbing()) {
            mover.setRise(CLIMB_SPEED);
        }
        boolean deepLava = !water && mover.immersion().depth() > WADING_DEPTH;
        double drag = swimming ? SPRINTING_WATER_DRAG : water ? WATER_DRAG : 0.5;
        mover.scaleVelocity(drag, deepLava ? 0.5 : WATER_DRAG, drag);
        mover.setRise(mover.velocity.y() - (deepLava || swimming ? 0 : GRAVITY / 16) - (water ? 0 : GRAVITY / 4));
        if (mover.blocked) {
            Vec velocity = mover.velocity;
            double lift = velocity.y() + 0.6f + startY - mover.position().y();
            Box bank = mover.box().moved(velocity.x(), lift, velocity.z());
            if (mover.isFree(bank) && !mover.immersion().touchesFluid(bank)) {
                mover.setRise(0.3f);
            }
        }
    }

    /** Looking up lifts a swimmer only while there is water overhead. */
    private void followGaze() {
        double gaze = -StrictMath.sin(Math.toRadians(input.pitch()));
        if (gaze <= 0 || input.jump() || Fluids.isWater(mover.grid.get(mover.position().plus(0, 0.9, 0).cell()))) {
            mover.setRise(mover.velocity.y() + (gaze - mover.velocity.y()) * (gaze < -0.2 ? 0.085 : 0.06));
        }
    }

    private void accelerate(float acceleration) {
        boolean crawls = prone && !mover.immersion().inWater();
        float scale = (input.sneak() || crawls ? SNEAK_FACTOR : 1) * 0.98f;
        Vec left = new Vec(ahead.z(), 0, -ahead.x());
        Vec push = ahead.times(clamp(input.forward(), 1) * scale).plus(left.times(clamp(input.left(), 1) * scale));
        mover.velocity = mover.velocity.plus((push.dot(push) > 1 ? push.unit() : push).times(acceleration));
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }

    private boolean isClimbing() {
        if (mover.spider) {
            return mover.blocked;
        }
        BlockState state = mover.blockAtFeet();
        if (Kind.of(state) != Kind.TRAPDOOR) {
            return state.facts().has(Trait.CLIMBABLE);
        }
        BlockState below = mover.grid.get(mover.position().cell().beyond(Face.DOWN));
        return States.flag(state, "open") && below.is("minecraft:ladder") && Faces.facing(below) == Faces.facing(state);
    }
}
