package aimc.sandbox.entity;

import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.sandbox.blocks.States;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.items.Slots;
import aimc.sandbox.physics.Mover;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** A dropped stack. */
public final class ItemEntity extends MovingEntity {
    public static final String TYPE = "minecraft:item";

    private static final float SIZE = 0.25f;
    private static final int LIFETIME = 6000;
    private static final Set<String> BURNS = Set.of("minecraft:lava", "minecraft:in_fire", "minecraft:on_fire");
    private static final List<Face> WAYS_OUT = List.of(Face.NORTH, Face.SOUTH, Face.WEST, Face.EAST, Face.UP);

    private ItemStack stack;
    private int pickupDelay;
    private UUID droppedBy;
    private int age;
    private float toughness = 5;

    public ItemEntity(Habitat habitat, ItemStack stack, Vec at, Vec velocity, int pickupDelay) {
        super(habitat, habitat.newId(), TYPE, Mover.Build.ITEM, at, SIZE, SIZE);
        this.stack = stack;
        this.pickupDelay = pickupDelay;
        mover.setVelocity(velocity);
    }

    @Override
    public ItemStack stack() {
        return stack;
    }

    public void setDroppedBy(UUID player) {
        droppedBy = player;
    }

    public boolean isAnothers(UUID player) {
        return droppedBy != null && !droppedBy.equals(player);
    }

    /** Moves what fits into the slots and returns that, which is nothing until the pickup delay has run. */
    public ItemStack collectInto(Slots slots) {
        return pickupDelay > 0 ? ItemStack.EMPTY : pourInto(slots);
    }

    /** A hopper does not wait for the pickup delay. */
    public ItemStack pourInto(Slots slots) {
        if (isRemoved()) {
            return ItemStack.EMPTY;
        }
        ItemStack taken = stack.withCount(slots.add(stack));
        stack = stack.withCount(stack.count() - taken.count());
        if (stack.isEmpty()) {
            remove();
        }
        return taken;
    }

    @Override
    public void hurt(float amount, String cause) {
        boolean fireproof = stack.item().contains("netherite_") && !stack.item().endsWith("_template")
            || stack.item().equals("minecraft:ancient_debris");
        toughness -= fireproof && BURNS.contains(cause) ? 0 : amount;
        if (toughness <= 0) {
            remove();
        }
    }

    @Override
    public void tick() {
        Pos before = position().cell();
        mover.endure();
        pickupDelay = Math.max(0, pickupDelay - 1);
        age++;
        sinkOrFloat();
        boolean buried = !mover.isFree(box().grown(-1e-7, -1e-7, -1e-7));
        if (buried) {
            headForOpenSpace();
        }
        // The game moves a resting item only in every fourth tick.
        if (!mover.onGround() || mover.velocity().flat().length() > 0.003 || age % 4 == 0) {
            move(buried);
        }
        if (age % (position().cell().equals(before) ? 40 : 2) == 0) {
            mergeWithNeighbours();
        }
        mover.immersion().soak();
        if (age >= LIFETIME) {
            remove();
        }
    }

    private void sinkOrFloat() {
        boolean floats = mover.immersion().depth() > 0.1f;
        if (floats) {
            float drag = mover.immersion().inWater() ? 0.99f : 0.95f;
            mover.scaleVelocity(drag, 1, drag);
        }
        double lift = mover.velocity().y() < 0.06f ? 0.0005f : 0;
        mover.setVelocity(mover.velocity().plus(0, floats ? lift : -0.04, 0));
    }

    private void move(boolean buried) {
        if (buried) {
            mover.glide();
        } else {
            mover.move();
        }
        float drag = mover.onGround() ? mover.footing().facts().friction() * 0.98f : 0.98f;
        mover.scaleVelocity(drag, mover.onGround() && mover.velocity().y() < 0 ? -0.49 : 0.98, drag);
    }

    private void headForOpenSpace() {
        Vec middle = position().plus(0, SIZE / 2, 0);
        Pos cell = middle.cell();
        Face way = WAYS_OUT.stream().filter(face -> !States.isCube(habitat.grid().get(cell.beyond(face))))
            .min(Comparator.comparingDouble(face -> cell.beyond(face).centre().distance(middle))).orElse(Face.UP);
        Vec out = new Vec(way.dx(), way.dy(), way.dz());
        Vec slowed = mover.velocity().times(0.75);
        double speed = 0.1 + 0.2 * habitat.grid().random().nextFloat();
        mover.setVelocity(slowed.plus(out.times(speed - slowed.dot(out))));
    }

    private void mergeWithNeighbours() {
        for (Entity entity : habitat.within(box().grown(0.5, 0, 0.5))) {
            if (entity != this && !isRemoved() && entity instanceof ItemEntity other && stack.stacksWith(other.stack)
                && stack.count() + other.stack.count() <= stack.type(habitat.data()).stackSize()) {
                if (other.stack.count() < stack.count()) {
                    absorb(other);
                } else {
                    other.absorb(this);
                }
            }
        }
    }

    private void absorb(ItemEntity other) {
        stack = stack.withCount(stack.count() + other.stack.count());
        pickupDelay = Math.max(pickupDelay, other.pickupDelay);
        age = Math.min(age, other.age);
        other.remove();
    }
}
