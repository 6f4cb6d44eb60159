package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Harvest;
import aimc.core.port.Inventory;
import aimc.core.port.Verdict;
import java.util.List;
import java.util.stream.Stream;

/** Breaking blocks. */
public final class DiggingCases extends Scene {
    public void onlyABlockWithinTheBuildLimitsCanBeStarted() {
        set(ahead, "stone");
        set(at(2, 0, 0), "lava");
        expect("stone, lava, air and the sky",
            List.of(Verdict.DONE, Verdict.NO_EFFECT, Verdict.NO_EFFECT, Verdict.PROTECTED),
            Stream.of(ahead, at(2, 0, 0), at(0, 3, 0), new Pos(ahead.x(), 320, ahead.z()))
                .map(pos -> body.startDigging(click(pos, Face.UP))).toList());
    }

    public void theRateDependsOnTheTool() {
        set(ahead, "stone");
        give(0, "iron_pickaxe");
        give(1, "iron_pickaxe[enchantments={levels:{efficiency:3}}]");
        expectTicks("by hand", 150, Inventory.BARE_HAND);
        expectTicks("with Efficiency III", 45 / 16.0, 1);
        expectTicks("with an iron pickaxe", 7.5, 0);
        set(ahead, "bedrock");
        expectNear("the rate for bedrock", 0, 0, body.digRate(ahead, 0));
    }

    public void takesFiveTimesAsLongInTheAir() {
        set(ahead, "dirt");
        expectTicks("on the ground", 15, Inventory.BARE_HAND);
        body.teleport(feet(0, 2, 0));
        after(2, () -> expectTicks("in the air", 75, Inventory.BARE_HAND));
    }

    public void takesFiveTimesAsLongUnderWater() {
        set(ahead, "dirt");
        fill(at(-1, 0, -1), at(1, 2, 1), "glass");
        fill(at(0, 0, 0), at(0, 2, 0), "water");
        after(5, () -> expectTicks("under water", 75, Inventory.BARE_HAND));
    }

    public void anOreNeedsAGoodEnoughPickaxe() {
        set(ahead, "iron_ore");
        give(0, "wooden_pickaxe");
        give(1, "stone_pickaxe");
        expect("harvesting by hand, wood and stone", List.of(false, false, true),
            Stream.of(Inventory.BARE_HAND, 0, 1).map(slot -> body.harvests(ahead, slot)).toList());
    }

    public void cracksBreakNothing() {
        set(ahead, "dirt");
        body.showDigging(ahead, 9);
        after(5, () -> {
            body.showDigging(ahead, -1);
            expectBlock(ahead, "dirt");
        });
    }

    public void dropsGoIntoTheInventoryAndTheToolWears() {
        set(ahead, "stone");
        hold("iron_pickaxe");
        expect("the harvest", gained(stack("cobblestone", 1)), body.finishDigging(ahead));
        expectBlock(ahead, "air");
        expect("the next slot", stack("cobblestone", 1), inventory.get(1));
        expect("the cobblestone on the ground", 0, dropped("cobblestone"));
        expect("the wear", 1, inventory.get(0).damage());
    }

    public void stoneGivesNothingToABareHand() {
        set(ahead, "stone");
        expect("the harvest", gained(), body.finishDigging(ahead));
        expectBlock(ahead, "air");
    }

    public void aToolsLastUseStillHarvests() {
        set(ahead, "stone");
        hold("iron_pickaxe[damage=249]");
        expect("the harvest", gained(stack("cobblestone", 1)), body.finishDigging(ahead));
        expect("the slot that it left", stack("cobblestone", 1), inventory.get(0));
    }

    public void whatDoesNotFitLiesOnTheGround() {
        set(ahead, "dirt");
        fillInventory(0);
        expect("the harvest", new Harvest(Verdict.DONE, List.of(), List.of(stack("dirt", 1))),
            body.finishDigging(ahead));
        expect("the dirt on the ground", 1, dropped("dirt"));
    }

    public void gravelFallsIntoTheHole() {
        set(ahead, "dirt");
        set(at(0, 1, 2), "gravel");
        after(5, () -> body.finishDigging(ahead));
        after(4, () -> expect("the falling blocks", 1, entities("falling_block").size()));
        after(15, () -> expectBlock(ahead, "gravel"));
    }

    private void expectTicks(String how, double ticks, int slot) {
        expectNear("the ticks " + how, ticks, 1 / body.digRate(ahead, slot));
    }
}
