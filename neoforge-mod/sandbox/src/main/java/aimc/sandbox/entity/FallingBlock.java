package aimc.sandbox.entity;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.Fluids;
import aimc.sandbox.blocks.Grid;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.blocks.States;
import aimc.sandbox.blocks.Support;
import aimc.sandbox.blocks.Updates;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.physics.Mover;
import aimc.sandbox.terrain.Terrain;

/** Sand, gravel or the like on its way down. */
public final class FallingBlock extends MovingEntity {
    public static final String TYPE = "minecraft:falling_block";

    private static final float SIZE = 0.98f;
    private static final float MOST_DAMAGE = 40;
    private static final int LIFETIME = 600;
    private static final int LIFETIME_IN_VOID = 100;

    private final BlockState state;
    private final float damagePerBlock;
    private int age;

    public FallingBlock(Habitat habitat, BlockState state, Vec feet, float damagePerBlock) {
        super(habitat, habitat.newId(), TYPE, Mover.Build.BLOCK, feet, SIZE, SIZE);
        this.state = state;
        this.damagePerBlock = damagePerBlock;
    }

    public BlockState state() {
        return state;
    }

    @Override
    public boolean obstructs() {
        return true;
    }

    @Override
    public void tick() {
        Grid grid = habitat.grid();
        age++;
        mover.setVelocity(mover.velocity().plus(0, -0.04, 0));
        mover.move();
        mover.scaleVelocity(0.98, 0.98, 0.98);
        Pos cell = position().cell();
        BlockState there = grid.get(cell);
        if (Kind.of(state) == Kind.CONCRETE_POWDER && Fluids.isWater(there) && States.isReplaceable(there)) {
            remove();
            grid.set(cell, Updates.concrete(grid, state));
        } else if (mover.onGround()) {
            settle(grid, cell, there);
        } else if (age > (cell.y() <= Terrain.MIN_Y ? LIFETIME_IN_VOID : LIFETIME)) {
            shatter();
        }
    }

    @Override
    public void landed(float distance) {
        float damage = Math.min((float) Math.ceil(distance - 1) * damagePerBlock, MOST_DAMAGE);
        String cause = Kind.of(state) == Kind.ANVIL ? "minecraft:falling_anvil" : "minecraft:falling_stalactite";
        if (damage > 0) {
            habitat.within(box()).stream().filter(entity -> entity.health() > 0)
                .forEach(entity -> entity.hurt(damage, cause));
        }
    }

    private void settle(Grid grid, Pos cell, BlockState there) {
        remove();
        if (Kind.nameOf(state).startsWith("suspicious_")) {
            return;
        }
        boolean fits = States.isReplaceable(there) && !States.givesWay(grid.get(cell.beyond(Face.DOWN)))
            && Support.holds(grid, cell, state);
        if (!fits || !grid.set(cell, Fluids.soaked(state, there))) {
            shatter();
        }
    }

    private void shatter() {
        remove();
        habitat.drop(new ItemStack(state.block(), 1), position());
    }
}
