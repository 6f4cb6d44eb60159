package aimc.sandbox.agent;

import aimc.core.geometry.Cast;
import aimc.core.geometry.Pos;
import aimc.core.geometry.Vec;
import aimc.core.port.Body;
import aimc.core.port.Hands.Line;
import aimc.core.port.Input;
import aimc.sandbox.blocks.Fluids;
import aimc.sandbox.blocks.Kind;
import aimc.sandbox.data.BlockState;
import aimc.sandbox.data.Catches;
import aimc.sandbox.entity.Agent;
import aimc.sandbox.entity.ItemEntity;
import aimc.sandbox.items.ItemStack;
import aimc.sandbox.world.Cells;
import aimc.sandbox.world.Dimension;
import java.util.Random;
import java.util.stream.IntStream;

/** An agent's bobber. It is a point that neither drifts nor hooks anything, and enchantments are ignored. */
final class FishingLine {
    private static final double LONGEST = 32;
    private static final int FULL_SKYLIGHT = 15;

    private final Dimension dimension;
    private final Cells cells;
    private final Agent agent;
    private Line state = Line.IN;
    private Cast bobber;
    private boolean grounded;
    private int ticksLeft;

    FishingLine(Dimension dimension, Agent agent) {
        this.dimension = dimension;
        this.agent = agent;
        cells = dimension.cells();
    }

    Line state() {
        return state;
    }

    void withdraw() {
        state = Line.IN;
    }

    /** Casts, or reels in. Returns the wear on the rod. */
    int click() {
        if (state == Line.IN) {
            Input look = agent.walker().input();
            bobber = new Cast(agent.position().plus(0, Body.EYE_HEIGHT, 0), look.yaw(), look.pitch());
            grounded = false;
            state = Line.DRY;
            return 0;
        }
        int wear = grounded ? 2 : state == Line.BITE ? 1 : 0;
        if (state == Line.BITE) {
            landCatch();
        }
        withdraw();
        return wear;
    }

    void tick(boolean holdsRod) {
        if (state == Line.IN || !holdsRod || bobber.position().distance(agent.position()) > LONGEST) {
            withdraw();
        } else if (state == Line.DRY) {
            fly();
        } else if ((state == Line.BITE || isUnderSky() || cells.random().nextBoolean()) && --ticksLeft <= 0) {
            await(state == Line.AFLOAT ? Line.BITE : Line.AFLOAT);
        }
    }

    private void fly() {
        Vec from = bobber.position();
        if (grounded) {
            return;
        }
        bobber.fly();
        for (int part = 1; part <= 8 && state == Line.DRY && !grounded; part++) {
            Pos cell = from.plus(bobber.position().minus(from).times(part / 8.0)).cell();
            grounded = cells.get(cell).blocksMotion();
            if (Fluids.isWater(cells.get(cell))) {
                bobber = new Cast(cell.centre().plus(0, 0.3, -0.3), 0, 0);
                await(Line.AFLOAT);
            }
        }
    }

    /** A fish is lured for 100 to 600 ticks, swims up in 20 to 80, and nibbles for 20 to 40. */
    private void await(Line next) {
        Random random = cells.random();
        state = next;
        ticksLeft = next == Line.BITE ? 20 + random.nextInt(21) : 120 + random.nextInt(501) + random.nextInt(61);
    }

    private boolean isUnderSky() {
        return cells.light().sky(bobber.position().cell().offset(0, 1, 0)) == FULL_SKYLIGHT;
    }

    private void landCatch() {
        ItemStack caught = ItemStack.of(Catches.roll(cells.random(), isOpenWater()));
        Vec way = agent.position().minus(bobber.position());
        dimension.entities().add(new ItemEntity(dimension.entities(),
            caught.item().equals("minecraft:potion") ? caught.withPotion("water") : caught, bobber.position(),
            way.times(0.1).plus(0, Math.sqrt(way.length()) * 0.08, 0), 0));
    }

    /** Five cells square, with two layers of still water under two of air. */
    private boolean isOpenWater() {
        return IntStream.range(0, 100).allMatch(i -> {
            BlockState there = cells.get(bobber.position().cell().offset(i % 5 - 2, i / 25 - 1, i / 5 % 5 - 2));
            return i < 50 ? Fluids.isWater(there) && Fluids.isSource(there) && there.facts().collision().isEmpty()
                : Kind.of(there) == Kind.AIR || there.is("minecraft:lily_pad");
        });
    }
}
