package aimc.game.gametest;

import aimc.contract.Case;
import aimc.contract.Contract;
import aimc.contract.Mismatch;
import aimc.contract.Scene;
import aimc.contract.Timeline;
import aimc.game.common.Aimc;
import java.util.List;
import net.minecraft.gametest.framework.GameTestGenerator;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.TestFunction;
import net.minecraft.world.level.block.Rotation;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;

/** Runs each case of the port's contract against the adapter. The sandbox's tests run the same cases. */
@GameTestHolder(Aimc.ID)
@PrefixGameTestTemplate(false)
public final class ContractTests {
    /** A case fails by itself long before this. */
    private static final int MAX_TICKS = 10 * Scene.PATIENCE;

    @GameTestGenerator
    public static List<TestFunction> cases() {
        return Contract.cases().stream().map(ContractTests::asGameTest).toList();
    }

    /** Each is a batch of its own, so that it runs alone: it takes the core's place, and sets the time. */
    private static TestFunction asGameTest(Case test) {
        boolean required = true;
        boolean manualOnly = false;
        boolean openSky = true;
        return new TestFunction(test.name(), "contracttests." + test.name(), Aimc.id(Room.TEMPLATE).toString(),
            Rotation.NONE, MAX_TICKS, 0, required, manualOnly, 1, 1, openSky, helper -> run(test, helper));
    }

    private static void run(Case test, GameTestHelper helper) {
        Timeline timeline = test.start(new GameStage(helper));
        helper.startSequence().thenWaitUntil(() -> {
            try {
                helper.assertTrue(timeline.advance(), "it has not finished");
            } catch (Mismatch mismatch) {
                helper.testInfo.fail(mismatch);
            }
        }).thenSucceed();
    }
}
