package aimc.contract.cases;

import aimc.contract.Scene;
import aimc.core.geometry.Face;
import aimc.core.geometry.Pos;
import aimc.core.port.Click;
import aimc.core.port.Input;
import aimc.core.port.Verdict;

/** Placing blocks, and clicking them with a bare hand. */
public final class PlacingCases extends Scene {
    public void aPreviewChangesNothingAndComesTrue() {
        hold("furnace 2");
        int previewed = body.preview(ahead, floorOf(ahead));
        expectBlock(ahead, "air");
        expect("the verdict", Verdict.DONE, body.place(ahead, floorOf(ahead)));
        expectBlock(ahead, "furnace[facing=north]");
        expect("the preview", dimension.state(ahead), previewed);
        expect("what is left", stack("furnace", 1), inventory.get(0));
    }

    public void theHeadAndTheClickChooseTheState() {
        set(at(0, 0, 3), "stone");
        hold("oak_stairs");
        body.control(Input.still(-90, 0));
        body.place(ahead, new Click(at(0, 0, 3), Face.NORTH, ahead.centre().plus(0, 0.25, 0.5)));
        expectBlock(ahead, "oak_stairs[facing=east,half=top]");
    }

    public void aSecondCandleNeedsAnUprightClick() {
        set(ahead, "candle");
        hold("candle");
        expect("a sneaking click's preview", -1, body.preview(ahead, click(ahead, Face.UP)));
        expect("the verdict", Verdict.DONE, body.place(ahead, click(ahead, Face.UP).standingUp()));
        expectBlock(ahead, "candle[candles=2]");
    }

    public void aHangingSignSticksOutFromAWall() {
        set(at(0, 0, 3), "stone");
        hold("oak_hanging_sign");
        body.control(Input.still(-90, 0));
        body.place(ahead, click(at(0, 0, 3), Face.NORTH));
        expectBlock(ahead, "oak_wall_hanging_sign[facing=west]");
    }

    public void aTorchHangsOnAWall() {
        set(at(0, 0, 3), "stone");
        hold("torch");
        body.place(ahead, click(at(0, 0, 3), Face.NORTH));
        expectBlock(ahead, "wall_torch[facing=north]");
    }

    public void sneaksSoAsToPlaceOnAChest() {
        set(ahead, "chest");
        hold("dirt");
        body.place(at(0, 1, 2), click(ahead, Face.UP));
        expectBlock(at(0, 1, 2), "dirt");
    }

    public void nothingIsPlacedWhereItCouldNotStay() {
        hold("poppy");
        expectNothingPlaced(ahead, floorOf(ahead));
    }

    public void nothingIsPlacedInALivingThing() {
        hold("dirt");
        expectNothingPlaced(at(0, 0, 0), floorOf(at(0, 0, 0)));
    }

    public void nothingIsPlacedInAnotherCell() {
        hold("dirt");
        expectNothingPlaced(ahead, floorOf(at(2, 0, 2)));
        expectBlock(at(2, 0, 2), "air");
    }

    public void anItemThatIsNoBlockIsNotPlaced() {
        hold("stick");
        expectNothingPlaced(ahead, floorOf(ahead));
    }

    public void aDoorHasTwoHalvesThatOpenTogether() {
        hold("oak_door");
        body.place(ahead, floorOf(ahead));
        expectBlock(at(0, 1, 2), "oak_door[half=upper,facing=south,open=false]");
        expect("the verdict", Verdict.DONE, body.use(click(ahead, Face.NORTH)));
        expectBlock(ahead, "oak_door[open=true]");
        expectBlock(at(0, 1, 2), "oak_door[open=true]");
    }

    public void aGateOpensAwayFromItAndShuts() {
        set(ahead, "oak_fence_gate[facing=north]");
        body.use(click(ahead, Face.NORTH));
        expectBlock(ahead, "oak_fence_gate[open=true,facing=south]");
        body.use(click(ahead, Face.NORTH));
        expectBlock(ahead, "oak_fence_gate[open=false]");
    }

    public void ironDoesNotOpenByHand() {
        set(ahead, "iron_trapdoor");
        expect("the verdict", Verdict.NO_EFFECT, body.use(click(ahead, Face.UP)));
        expectBlock(ahead, "iron_trapdoor[open=false]");
    }

    private void expectNothingPlaced(Pos target, Click click) {
        expect("the preview", -1, body.preview(target, click));
        expect("the verdict", Verdict.NO_EFFECT, body.place(target, click));
        expectBlock(target, "air");
        expect("what is left", 1, inventory.get(0).count());
    }
}
